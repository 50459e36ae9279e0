//! Laying one true colour over another. The loops over many pixels give what [`blend`] gives, but work on halves of
//! pixels, which every processor can multiply a whole vector at a time.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

/// XRGB8888.
pub type Colour = u32;

/// Full opacity, and full brightness.
pub const FULL: u32 = 256;

/// `over` laid on `under` with an opacity out of [`FULL`].
#[inline]
pub fn blend(under: Colour, over: Colour, opacity: u32) -> Colour {
    let mix = |mask: u32| (((under & mask) * (FULL - opacity) + (over & mask) * opacity) >> 8) & mask;
    mix(0xff_00ff) | mix(0x00_ff00)
}

/// Four pixels, as the eight halves that fill the narrowest vector.
type Halves = [u16; 8];

#[inline(always)]
fn blend_halves(under: Halves, over: Halves, opacities: Halves) -> Halves {
    std::array::from_fn(|lane| {
        let (under, over, opacity) = (under[lane], over[lane], opacities[lane]);
        let mix = |under: u16, over: u16| {
            under.wrapping_mul((FULL as u16).wrapping_sub(opacity)).wrapping_add(over.wrapping_mul(opacity))
        };
        mix(under & 0xff, over & 0xff) >> 8 | mix(under >> 8, over >> 8) & 0xff00
    })
}

/// Lays one colour over all of `pixels`.
pub fn tint(pixels: &mut [Colour], colour: Colour, opacity: u32) {
    if opacity == FULL {
        return pixels.fill(colour);
    }
    let rest = dispatch!(Level::new(), simd => tint_whole_vectors(simd, pixels, colour, opacity));
    rest.iter_mut().for_each(|pixel| *pixel = blend(*pixel, colour, opacity));
}

/// Gives the pixels that are left over.
#[inline(always)]
fn tint_whole_vectors<S: Simd>(simd: S, pixels: &mut [Colour], colour: Colour, opacity: u32) -> &mut [Colour] {
    let kept = (FULL - opacity) as u16;
    let low = S::u32s::splat(simd, (colour & 0xff_00ff) * opacity).bitcast::<S::u16s>();
    let high = S::u32s::splat(simd, (colour >> 8 & 0xff_00ff) * opacity).bitcast::<S::u16s>();
    let mut groups = pixels.chunks_exact_mut(S::u32s::LEN);
    for group in &mut groups {
        let halves = S::u32s::from_slice(simd, group).bitcast::<S::u16s>();
        let mixed = (((halves & 0xff) * kept + low) >> 8) | (((halves >> 8) * kept + high) & 0xff00);
        mixed.bitcast::<S::u32s>().store_slice(group);
    }
    groups.into_remainder()
}

/// Lays one colour over `pixels`, each with an opacity of its own. That is given twice, once for each half.
#[inline]
pub fn tint_each(pixels: &mut [Colour], colour: Colour, opacities: &[[u16; 2]]) {
    let (over, length) = (bytemuck::cast([colour; 4]), pixels.len().min(opacities.len()));
    let ((groups, rest), (opacities, other_opacities)) =
        (pixels[..length].as_chunks_mut::<4>(), opacities[..length].as_chunks::<4>());
    for (group, &opacities) in groups.iter_mut().zip(opacities) {
        *group = bytemuck::cast(blend_halves(bytemuck::cast(*group), over, bytemuck::cast(opacities)));
    }
    rest.iter_mut()
        .zip(other_opacities)
        .for_each(|(pixel, &[opacity, _])| *pixel = blend(*pixel, colour, opacity.into()));
}

/// Half of each, rounded down.
#[inline(always)]
pub fn mean(first: Colour, second: Colour) -> Colour {
    (first & second) + ((first ^ second) >> 1 & 0x7f_7f7f)
}

#[cfg(test)]
mod tests {
    use openrf_data::math::Random;

    use super::*;

    #[test]
    fn the_fast_loops_agree_with_one_blend_at_a_time() {
        let mut random = Random(1);
        let mut colour = || (random.draw() << 12 ^ random.draw()) & 0xff_ffff;
        for opacity in 0..=FULL {
            let (under, over): ([Colour; 37], _) = (std::array::from_fn(|_| colour()), colour());
            let (expected, mut evenly, mut each) = (under.map(|under| blend(under, over, opacity)), under, under);
            tint(&mut evenly, over, opacity);
            tint_each(&mut each, over, &[[opacity as u16; 2]; 37]);
            assert_eq!([evenly, each], [expected; 2]);
            assert_eq!(mean(under[0], over), blend(under[0], over, FULL / 2));
        }
    }
}
