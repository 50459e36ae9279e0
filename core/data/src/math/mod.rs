//! The game's arithmetic. All of it is integer and wraps at 32 bits, so every platform agrees.

mod angle;
mod fix;
mod fixed_width;
mod random;
pub mod trig;
mod vector;

pub use angle::Angle;
pub use fix::Fix;
pub use fixed_width::fixed_width;
pub use random::Random;
pub use vector::{Matrix, Vec3};

/// Wrapping `+`, `-`, and `*` by a plain integer, for a newtype of `i32`.
macro_rules! wrapping_operators {
    ($name:ident) => {
        impl std::ops::Add for $name {
            type Output = Self;
            #[inline]
            fn add(self, other: Self) -> Self {
                Self(self.0.wrapping_add(other.0))
            }
        }
        impl std::ops::Sub for $name {
            type Output = Self;
            #[inline]
            fn sub(self, other: Self) -> Self {
                Self(self.0.wrapping_sub(other.0))
            }
        }
        impl std::ops::Neg for $name {
            type Output = Self;
            #[inline]
            fn neg(self) -> Self {
                Self(self.0.wrapping_neg())
            }
        }
        impl std::ops::Mul<i32> for $name {
            type Output = Self;
            #[inline]
            fn mul(self, factor: i32) -> Self {
                Self(self.0.wrapping_mul(factor))
            }
        }
        impl std::ops::Mul<$crate::math::Fix> for $name {
            type Output = Self;
            /// The fixed-point product. It rounds down, so negating a factor can change the last bit.
            #[inline]
            fn mul(self, factor: $crate::math::Fix) -> Self {
                Self(((i64::from(self.0) * i64::from(factor.0)) >> 16) as i32)
            }
        }
        impl std::ops::AddAssign for $name {
            #[inline]
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }
        impl std::ops::SubAssign for $name {
            #[inline]
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }
        impl $name {
            /// Moves by `step` towards `target` and stops there.
            #[inline]
            #[must_use]
            pub fn approach(self, target: Self, step: Self) -> Self {
                match self.cmp(&target) {
                    std::cmp::Ordering::Less => (self + step).min(target),
                    std::cmp::Ordering::Greater => (self - step).max(target),
                    std::cmp::Ordering::Equal => self,
                }
            }
        }
    };
}
use wrapping_operators;
