//! Values that lie in the program just as their types describe them.

use super::image::At;
use crate::math::{Angle, Fix, Vec3};
use crate::program::EasingRates;
use crate::program::effect::Sprite;
use crate::program::hud::{Bay, BlipPoint, Point, Tally};
use crate::program::model::Face;
use crate::program::shape::Bounds;
use crate::program::vehicle::Mount;

pub(super) trait Stored {
    /// The distance from one to the next in a table.
    const SIZE: usize;

    fn read(at: At) -> Self;
}

impl<T: Stored, const N: usize> Stored for [T; N] {
    const SIZE: usize = N * T::SIZE;

    fn read(at: At) -> Self {
        at.table(T::SIZE, T::read)
    }
}

impl<T: Stored> Stored for (T, T) {
    const SIZE: usize = 2 * T::SIZE;

    fn read(at: At) -> Self {
        (at.get(0), at.get(T::SIZE))
    }
}

macro_rules! stored {
    ($($name:ty, $size:literal, |$at:ident| $value:expr;)*) => {$(
        impl Stored for $name {
            const SIZE: usize = $size;

            fn read($at: At) -> Self {
                $value
            }
        }
    )*};
}

stored! {
    u8, 1, |at| u8::from_le_bytes(at.bytes());
    i8, 1, |at| i8::from_le_bytes(at.bytes());
    u16, 2, |at| u16::from_le_bytes(at.bytes());
    u32, 4, |at| u32::from_le_bytes(at.bytes());
    i32, 4, |at| {
        at.expect_marked(false);
        i32::from_le_bytes(at.bytes())
    };
    Fix, 4, |at| Fix(at.get(0));
    Angle, 4, |at| Angle(at.get(0));
    Vec3, 12, |at| Vec3::new(at.get(0), at.get(4), at.get(8));
    Point, 8, |at| Point { x: at.get(0), y: at.get(4) };
    Bounds, 16, |at| Bounds { west: at.get(0), north: at.get(4), east: at.get(8), south: at.get(12) };
    Mount, 24, |at| Mount { muzzle: at.get(0), flash: at.get(12) };
    EasingRates, 12, |at| EasingRates { acceleration: at.get(0), braking: at.get(4), top_speed: at.get(8) };
    BlipPoint, 4, |at| BlipPoint { dx: at.get(0), dy: at.get(1), colours: at.get(2) };
    Bay, 0x28, |at| Bay { picture: at.get(0), pointer: at.get(8), light: at.get(0x10), bay: at.get(0x18) };
    Tally, 0x1c, |at| Tally {
        cel: at.get(0),
        dy: at.get(8),
        column_step: at.get(0x0c),
        row_step: at.get(0x10),
        cross_offset: at.get(0x14),
    };
    // Vertex numbers take a word each, of which only the low byte counts.
    Face, 0x20, |at| Face {
        cel: at.get(0),
        test_x: at.u8(4) & 1 != 0,
        test_y: at.u8(4) & 2 != 0,
        adds_variant: at.u8(4) & 8 != 0,
        debris_class: at.u8(5) & 3,
        test_vertices: at.plus(8).table(4, i8::read),
        corners: at.plus(0x10).table(4, u8::read),
    };
    Sprite, 0x18, |at| Sprite {
        first_cel: at.get(0),
        first_frame: at.get(4),
        last_frame: at.get(5),
        fade_frame: at.get(6),
        selector: at.u8(7) & 7,
        corners: at.get(8),
    };
}
