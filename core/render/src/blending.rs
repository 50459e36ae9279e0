//! Laying one true colour over another. The loops over many pixels give what [`blend`] gives, but work on halves of
//! pixels, which every processor can multiply a whole vector at a time.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x8, i32x8, u16x16, u32x8};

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

/// So many pixels of a shape are worked out at once.
const RUN: usize = 8;

/// Paints one row of a shape with a rim, both smoothly edged. `distance` says for a pixel's number how many pixels its
/// middle is outside the shape, or less. It should have no branches, so that it runs in vectors.
#[inline(always)]
pub fn paint_shape(pixels: &mut [Colour], [rim, fill]: [Colour; 2], rim_width: f32, distance: impl Fn(i32) -> f32) {
    dispatch!(Level::new(), simd => {
        let (runs, rest) = pixels.as_chunks_mut::<RUN>();
        let mut last = [0; RUN];
        last[..rest.len()].copy_from_slice(rest);
        for (first, run) in (0..).step_by(RUN).zip(runs.iter_mut().chain([&mut last])) {
            let mut distances = [0.0; RUN];
            for (number, found) in (first..).zip(&mut distances) {
                *found = distance(number);
            }
            let inside = f32x8::splat(simd, 0.5) - f32x8::load_array(simd, distances);
            if (inside + rim_width).simd_gt(0.0).any_true() {
                let rimmed = lay(simd, u32x8::load_array(simd, *run), rim, inside + rim_width);
                lay(simd, rimmed, fill, inside).store_array(run);
            }
        }
        let length = rest.len();
        rest.copy_from_slice(&last[..length]);
    })
}

/// [`blend`], with the share of each pixel that is covered.
#[inline(always)]
fn lay<S: Simd>(simd: S, under: u32x8<S>, colour: Colour, shares: f32x8<S>) -> u32x8<S> {
    let opacities = (shares.max(0.0).min(1.0) * FULL as f32 + 0.5).to_int::<i32x8<S>>();
    let opacities = (opacities | opacities << 16).bitcast::<u16x16<S>>();
    let kept = u16x16::splat(simd, FULL as u16) - opacities;
    let (under, over) = (under.bitcast::<u16x16<S>>(), u32x8::splat(simd, colour).bitcast::<u16x16<S>>());
    let low = (under & 0xff) * kept + (over & 0xff) * opacities;
    let high = (under >> 8) * kept + (over >> 8) * opacities;
    ((low >> 8) | (high & 0xff00)).bitcast()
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
            let mut shaped = under;
            paint_shape(&mut shaped, [over, 0], 2.0, |_| 2.5 - opacity as f32 / FULL as f32);
            assert_eq!([evenly, each, shaped], [expected; 3]);
            assert_eq!(mean(under[0], over), blend(under[0], over, FULL / 2));
        }
    }
}
