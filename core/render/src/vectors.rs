//! Which vector instructions the processor has, and table look-ups made of byte shuffles.

use fearless_simd::Level;
use fearless_simd::prelude::*;

/// A set of vector instructions that this processor has, with a byte shuffle among them.
#[derive(Clone, Copy, Debug)]
pub struct Vectors(pub Level);

impl Vectors {
    pub fn widest() -> Option<Self> {
        let level = Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        level.as_sse4_2()?;
        (!level.is_fallback() && cfg!(target_endian = "little")).then_some(Vectors(level))
    }

    /// Every set that this processor has.
    #[cfg(test)]
    pub fn all() -> impl Iterator<Item = Self> {
        let level = Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let levels = [
            level.as_sse4_2().map(Level::Sse4_2),
            level.as_avx2().map(Level::Avx2),
            level.as_avx512().map(Level::Avx512),
        ];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let levels = [Some(level)];
        levels.into_iter().flatten().map(Vectors)
    }
}

/// As much of the start of `table` as one shuffle can choose from.
#[inline(always)]
pub fn window<S: Simd>(simd: S, table: &[u8]) -> (S::u8s, S::u8s) {
    let (low, high) = table[..2 * S::u8s::LEN].split_at(S::u8s::LEN);
    (S::u8s::from_slice(simd, low), S::u8s::from_slice(simd, high))
}

#[inline(always)]
pub fn look_up<S: Simd>(simd: S, table: &[u8; 256], indices: S::u8s) -> S::u8s {
    let mut found = S::u8s::splat(simd, 0);
    for first in (0..table.len()).step_by(2 * S::u8s::LEN) {
        let (low, high) = window(simd, &table[first..]);
        found |= low.concat_swizzle_dyn_precise(high, indices - first as u8);
    }
    found
}
