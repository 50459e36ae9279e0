//! Sine, cosine and arctangent by 62-bit integer series, on *fine* angles: [`CIRCLE`] to a full turn.
//!
//! They give what double precision gives after truncation, without depending on any C library.

use super::Fix;

pub const CIRCLE: i32 = 0x100_0000;
const QUARTER: i32 = CIRCLE / 4;
const STEP: i32 = CIRCLE / 64;

const UNIT: u64 = 1 << 62;
/// π/2, scaled by `UNIT`.
const HALF_PI: u128 = 0x6487_ed51_10b4_611a;
/// 2/π, scaled by `UNIT`.
const TWO_OVER_PI: u128 = 0x28be_60db_9391_054a;

const fn times(a: u64, b: u64) -> u64 {
    ((a as u128 * b as u128) >> 62) as u64
}

const fn quarter_wave(angle: i32) -> i32 {
    if angle == QUARTER {
        return Fix::ONE.0;
    }
    let radians = ((angle as u128 * HALF_PI) >> 22) as u64;
    let square = times(radians, radians);
    let mut series = UNIT;
    let mut term = 11;
    while term > 0 {
        series = UNIT - times(square, series) / (2 * term * (2 * term + 1));
        term -= 1;
    }
    (times(radians, series) >> 46) as i32
}

#[inline]
pub const fn sin(angle: i32) -> Fix {
    // The camera's pitch is nearly always a whole step.
    if angle % STEP == 0 { STEP_SINES[(angle / STEP) as usize % 64] } else { sin_by_series(angle) }
}

const fn sin_by_series(angle: i32) -> Fix {
    let within = angle & (QUARTER - 1);
    let size = quarter_wave(if angle & QUARTER == 0 { within } else { QUARTER - within });
    Fix(if angle & (2 * QUARTER) == 0 { size } else { -size })
}

pub const fn cos(angle: i32) -> Fix {
    sin(angle.wrapping_add(QUARTER))
}

const STEP_SINES: [Fix; 64] = {
    let mut sines = [Fix::ZERO; 64];
    let mut step = 0;
    while step < 64 {
        sines[step] = sin_by_series(step as i32 * STEP);
        step += 1;
    }
    sines
};

#[inline]
pub(super) fn step_cos_sin(step: usize) -> (Fix, Fix) {
    (STEP_SINES[(step + 16) & 63], STEP_SINES[step & 63])
}

/// The angle of (x, y), from +x towards +y, rounded down. It is 0 for (0, 0).
pub fn atan(x: i32, y: i32) -> i32 {
    let (across, down) = (x.unsigned_abs(), y.unsigned_abs());
    let (long, short) = (across.max(down), across.min(down));
    // Mirroring an angle that was rounded down must round down again.
    let (mut angle, inexact) = match short {
        0 => (0, 0),
        _ if short == long => (QUARTER / 2, 0),
        _ => (first_octant(long.into(), short.into()), 1),
    };
    for (mirrored, axis) in [(down > across, QUARTER), (x < 0, 2 * QUARTER), (y < 0, CIRCLE)] {
        if mirrored {
            angle = axis - inexact - angle;
        }
    }
    angle
}

/// 1, 2/3, (2·4)/(3·5) and so on, scaled by `UNIT`.
const EULER: [u64; 41] = {
    let (mut coefficients, mut term) = ([UNIT; 41], 1);
    while term < coefficients.len() {
        coefficients[term] = (coefficients[term - 1] as u128 * (2 * term as u128) / (2 * term as u128 + 1)) as u64;
        term += 1;
    }
    coefficients
};

/// Euler's series for the arctangent of `short / long`.
fn first_octant(long: u128, short: u128) -> i32 {
    let norm = long * long + short * short;
    let ratio = (((short * short) << 62) / norm) as u64;
    let factor = (((long * short) << 62) / norm) as u64;
    let angle = |series| ((u128::from(times(factor, series)) * TWO_OVER_PI) >> 102) as i32;
    // The ratio is under a half, and each term is smaller by at least that factor. So these give 40 bits or more.
    let terms = &EULER[..=(EULER.len() - 1).div_ceil(ratio.leading_zeros() as usize - 2)];
    let estimate = terms.iter().rev().fold(0, |series, &coefficient| coefficient + times(ratio, series));
    let [least, most] = [estimate - (UNIT >> 38), estimate + (UNIT >> 38)].map(angle);
    if least == most { least } else { angle(full_series(ratio)) }
}

/// This defines the result, down to its rounding errors, but takes many times as long as the estimate.
fn full_series(ratio: u64) -> u64 {
    (1..=56).rev().fold(UNIT, |series, term| UNIT + times(ratio, series) / (2 * term + 1) * (2 * term))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn checksum(values: impl Iterator<Item = i32>) -> u32 {
        crc32fast::hash(&values.flat_map(i32::to_le_bytes).collect::<Vec<_>>())
    }

    #[test]
    fn sines_and_cosines() {
        let quarter = [
            0, 6423, 12785, 19024, 25079, 30893, 36409, 41575, 46340, 50660, 54491, 57797, 60547, 62714, 64276, 65220,
            65536,
        ];
        assert_eq!(STEP_SINES[..17], quarter.map(Fix));
        let cases = [
            (1, 0, 65535),
            (0x15_5555, 32767, 56755),
            (0x15_5556, 32768, 56755),
            (0x3f_ffff, 65535, 0),
            (-0x18_0000, -36409, 54491),
            (0xee_38e4, -27696, 59395),
        ];
        for (angle, sine, cosine) in cases {
            assert_eq!((sin(angle), cos(angle)), (Fix(sine), Fix(cosine)));
        }
    }

    #[test]
    fn every_sine_of_the_circle() {
        assert_eq!(checksum((0..CIRCLE).step_by(256).map(|angle| sin(angle).0)), 0xd5c9_7279);
        assert_eq!(checksum((0..CIRCLE).map(|angle| sin(angle).0)), 0xd18d_a670);
    }

    #[test]
    fn arctangents() {
        let cases = [
            (1, 1, 0x20_0000),
            (-1, 0, 0x80_0000),
            (0, -1, 0xc0_0000),
            (3, 4, 0x25_c80a),
            (4, 3, 0x1a_37f5),
            (-3, 4, 0x5a_37f5),
            (3, -4, 0xda_37f5),
            (i32::MAX, -1, 0xff_ffff),
            (-137_594, -632_061, 0xb7_4447),
            (266_440_655, 164_626_023, 0x16_8cc2),
        ];
        for (x, y, angle) in cases {
            assert_eq!(atan(x, y), angle, "({x}, {y})");
        }
        assert_eq!(checksum((-256..=256).flat_map(|y| (-256..=256).map(move |x| atan(x, y)))), 0x5e87_524e);
    }
}
