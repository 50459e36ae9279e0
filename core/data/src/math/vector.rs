use std::ops::{Add, AddAssign, Mul, Sub};

use bytemuck::{Pod, Zeroable};
use minicbor::{Decode, Encode};
use serde::Serialize;

use super::{Angle, Fix, trig};

/// A point or a displacement: x east, y south, z up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable, Encode, Decode, Serialize)]
#[repr(C)]
pub struct Vec3 {
    #[n(0)]
    pub x: Fix,
    #[n(1)]
    pub y: Fix,
    #[n(2)]
    pub z: Fix,
}

impl Vec3 {
    pub const ZERO: Vec3 = Vec3::pixels(0, 0, 0);

    #[inline]
    pub const fn new(x: Fix, y: Fix, z: Fix) -> Vec3 {
        Vec3 { x, y, z }
    }

    #[inline]
    pub const fn pixels(x: i32, y: i32, z: i32) -> Vec3 {
        Vec3::new(Fix::from_int(x), Fix::from_int(y), Fix::from_int(z))
    }

    #[inline]
    #[must_use]
    pub const fn with_z(self, z: Fix) -> Vec3 {
        Vec3::new(self.x, self.y, z)
    }

    #[inline]
    #[must_use]
    pub const fn on_ground(self) -> Vec3 {
        self.with_z(Fix::ZERO)
    }

    #[inline]
    #[must_use]
    pub fn map(self, change: impl Fn(Fix) -> Fix) -> Vec3 {
        Vec3::new(change(self.x), change(self.y), change(self.z))
    }

    /// The squared length in whole pixels.
    #[inline]
    fn pixels_squared(self) -> i32 {
        [self.x, self.y, self.z].iter().fold(0, |sum: i32, axis| sum.wrapping_add(axis.int() * axis.int()))
    }

    /// The length, with each axis and the result rounded down to whole pixels.
    #[inline]
    pub fn length(self) -> Fix {
        Fix::from_int(self.pixels_squared().checked_isqrt().unwrap_or(0))
    }

    /// The distance over the ground. Because of the rounding, the way back can be a pixel longer.
    #[inline]
    pub fn distance(self, to: Vec3) -> Fix {
        (to - self).on_ground().length()
    }

    /// The squared distance over the ground, in whole pixels. It rounds the opposite way to [`Vec3::distance`].
    #[inline]
    pub fn distance_squared(self, to: Vec3) -> i32 {
        (self - to).on_ground().pixels_squared()
    }

    /// The heading towards a point; west if it is the same point.
    #[inline]
    pub fn bearing(self, to: Vec3) -> Angle {
        (Angle::of_slope(self.x - to.x, self.y - to.y) - Angle::QUARTER).wrapped()
    }

    /// The same as multiplying by [`Matrix::yaw`].
    #[inline]
    #[must_use]
    pub fn turned(self, heading: Angle) -> Vec3 {
        let (cos, sin) = heading.stepped_cos_sin();
        Vec3::new(self.x * cos + self.y * -sin, self.x * sin + self.y * cos, self.z)
    }
}

impl Add for Vec3 {
    type Output = Vec3;
    #[inline]
    fn add(self, other: Vec3) -> Vec3 {
        Vec3::new(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl AddAssign for Vec3 {
    #[inline]
    fn add_assign(&mut self, other: Vec3) {
        *self = *self + other;
    }
}

impl Sub for Vec3 {
    type Output = Vec3;
    #[inline]
    fn sub(self, other: Vec3) -> Vec3 {
        Vec3::new(self.x - other.x, self.y - other.y, self.z - other.z)
    }
}

impl Mul<i32> for Vec3 {
    type Output = Vec3;
    #[inline]
    fn mul(self, factor: i32) -> Vec3 {
        self.map(|axis| axis * factor)
    }
}

impl Mul<Fix> for Vec3 {
    type Output = Vec3;
    #[inline]
    fn mul(self, factor: Fix) -> Vec3 {
        self.map(|axis| axis * factor)
    }
}

/// Three rows, applied to row vectors. Each term is rounded on its own, so products are not associative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Matrix(pub [Vec3; 3]);

impl Matrix {
    pub const IDENTITY: Matrix = Matrix::scale(Vec3::pixels(1, 1, 1));

    pub const fn scale(by: Vec3) -> Matrix {
        let o = Fix::ZERO;
        Matrix([Vec3::new(by.x, o, o), Vec3::new(o, by.y, o), Vec3::new(o, o, by.z)])
    }

    /// Turns clockwise, seen from above, in 64ths of a circle.
    #[inline]
    pub fn yaw(heading: Angle) -> Matrix {
        let (cos, sin) = heading.stepped_cos_sin();
        Matrix([Vec3::new(cos, sin, Fix::ZERO), Vec3::new(-sin, cos, Fix::ZERO), Vec3::pixels(0, 0, 1)])
    }

    /// Lowers the nose, in 64ths of a circle.
    #[inline]
    pub fn pitch(pitch: Angle) -> Matrix {
        let (cos, sin) = pitch.stepped_cos_sin();
        Matrix::about_x(cos, sin)
    }

    /// [`Matrix::pitch`], then [`Matrix::yaw`].
    #[inline]
    pub fn pose(pitch: Angle, heading: Angle) -> Matrix {
        Matrix::pitch(pitch) * Matrix::yaw(heading)
    }

    /// Lowers the nose, at full precision.
    pub fn exact_pitch(pitch: Angle) -> Matrix {
        Matrix::about_x(trig::cos(pitch.fine()), trig::sin(pitch.fine()))
    }

    /// Rolls about the y axis, at full precision.
    pub fn exact_roll(roll: Angle) -> Matrix {
        let (cos, sin) = (trig::cos(roll.fine()), trig::sin(roll.fine()));
        Matrix([Vec3::new(cos, Fix::ZERO, sin), Vec3::pixels(0, 1, 0), Vec3::new(-sin, Fix::ZERO, cos)])
    }

    #[inline]
    pub fn about_x(cos: Fix, sin: Fix) -> Matrix {
        Matrix([Vec3::pixels(1, 0, 0), Vec3::new(Fix::ZERO, cos, sin), Vec3::new(Fix::ZERO, -sin, cos)])
    }
}

impl Mul<Matrix> for Vec3 {
    type Output = Vec3;
    #[inline]
    fn mul(self, Matrix([x, y, z]): Matrix) -> Vec3 {
        x * self.x + y * self.y + z * self.z
    }
}

impl Mul for Matrix {
    type Output = Matrix;
    #[inline]
    fn mul(self, other: Matrix) -> Matrix {
        let [x, y, z] = self.0;
        Matrix([x * other, y * other, z * other])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bearings_run_clockwise_from_north() {
        for (x, y, heading) in [(1, 0, 0x10_0000), (1, -1, 0x8_0000), (30, -40, 0x6_8dfd), (-30, -40, 0x39_7202)] {
            assert_eq!(Vec3::ZERO.bearing(Vec3::pixels(x, y, 0)), Angle(heading));
        }
        assert_eq!(Vec3::ZERO.bearing(Vec3::ZERO), Angle::WEST);
    }

    #[test]
    fn turning_a_vector() {
        let (vector, heading) = (Vec3::pixels(8, -12, 0), Angle::from_steps(8));
        assert_eq!(vector * Matrix::yaw(heading), Vec3::new(Fix(926_800), Fix(-185_360), Fix::ZERO));
        assert_eq!(vector.turned(heading), vector * Matrix::yaw(heading));
    }

    #[test]
    fn distance_depends_on_the_direction() {
        let point = Vec3::new(Fix(0x2_8000), Fix::ZERO, Fix::ONE * 50);
        assert_eq!((Vec3::ZERO.distance(point).int(), point.distance(Vec3::ZERO).int()), (2, 3));
    }
}
