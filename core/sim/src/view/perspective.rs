//! A camera as it stands in one tick, with a field of view: the way from the world to view space.

use openrf_data::math::{Fix, Matrix, Vec3};

use super::FieldOfView;
use crate::camera::{CameraPose, FOCAL_LENGTH};

/// The scale of things at a whole depth. Behind the eye it is negative, which mirrors them.
#[inline]
pub fn scale_at(depth: i32) -> Fix {
    Fix(FOCAL_LENGTH.0.checked_div(FOCAL_LENGTH.int() - depth).unwrap_or(0))
}

/// The camera always faces north.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Perspective {
    /// The point on the ground in the middle of the field.
    pub ground: Vec3,
    /// Added to the focal length, this is the distance from the eye to `ground`.
    pub height: Fix,
    /// In the unit of [`openrf_data::math::trig`].
    pub pitch: i32,
    pub cos: Fix,
    pub sin: Fix,
    pub field_width: i32,
    pub field_height: i32,
}

impl Perspective {
    pub fn new(camera: CameraPose, field: FieldOfView) -> Perspective {
        let (cos, sin) = camera.cos_sin();
        let angled = Perspective { height: camera.height, pitch: camera.pitch.0, cos, sin, ..Perspective::default() };
        angled.with_field(camera, field)
    }

    /// The same camera with another field, which spares working out its angle again.
    pub(super) fn with_field(self, camera: CameraPose, field: FieldOfView) -> Perspective {
        let (field_width, field_height) = (field.width.max(1), field.height.max(1));
        Perspective { ground: camera.ground_point(field), field_width, field_height, ..self }
    }

    /// In view space x is right, y down and z towards the eye.
    #[inline]
    pub fn matrix(&self) -> Matrix {
        Matrix::about_x(self.sin, self.cos)
    }

    /// The middle of the field, from its top left corner.
    #[inline]
    pub fn centre(&self) -> (Fix, Fix) {
        (Fix::from_int(self.field_width / 2), Fix::from_int(self.field_height / 2))
    }

    /// Where the field's top left corner meets the ground, in whole units from `ground`: (y, x).
    pub fn far_corner(&self) -> (i32, i32) {
        let eye = FOCAL_LENGTH + self.height;
        let slope = (self.sin * FOCAL_LENGTH.int()).0.checked_div(-self.field_height >> 1).unwrap_or(0);
        let far = eye / (Fix(slope) + self.cos);
        (far.int(), ((eye + -self.cos * far) / FOCAL_LENGTH * (-self.field_width >> 1)).int())
    }

    /// A world point in view space.
    #[inline]
    pub fn transform(&self, point: Vec3) -> Vec3 {
        let turned = (point - self.ground) * self.matrix();
        turned.with_z(turned.z - self.height)
    }

    /// Whether a world point is in the field, or within `margin` units of its sides.
    #[inline]
    pub fn is_near(&self, point: Vec3, margin: i32) -> bool {
        let Vec3 { x, y, z } = self.transform(point);
        let distance = FOCAL_LENGTH.int() - z.int();
        let reach = |side: i32| side * distance / (2 * FOCAL_LENGTH.int()) + margin;
        x.int().abs() <= reach(self.field_width) && y.int().abs() <= reach(self.field_height)
    }
}

/// A part's place from back to front. Of two that are as far, the one farther from the middle comes first, and then
/// the one that was reached first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DepthRank(i64);

impl DepthRank {
    /// `position` is in view space. `number` tells parts apart, and is below 65536.
    #[inline]
    pub fn new(position: Vec3, bias: Fix, number: usize) -> DepthRank {
        DepthRank(-i64::from(depth_key(position, bias)) << 16 | number as i64)
    }

    #[inline]
    pub fn number(self) -> usize {
        (self.0 & 0xffff) as usize
    }
}

#[inline]
fn depth_key(position: Vec3, bias: Fix) -> i32 {
    ((position.y >> 8) - position.z - bias + (position.x.abs() >> 9)).0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::camera::DRIVING_PITCH;

    #[test]
    fn the_scale_by_depth() {
        let scales = [-1024, -70, -1, 0, 1, 170, 299, 300, 301, 511].map(|depth| scale_at(depth).0);
        assert_eq!(scales, [14849, 53137, 65318, 65536, 65755, 151_236, 19_660_800, 0, -19_660_800, -93179]);
    }

    #[test]
    fn positions_and_depth_keys_of_parts() {
        let cases = [
            ((0, 12, 0), 0, 0, (436_908, 653_892), -652_186),
            ((0, 12, 0), -40, 0, (436_908, 653_892), 1_969_254),
            ((-40, -20, 0), 12, 0, (-728_180, -1_089_820), 305_663),
            ((40, -20, 0), 12, 0, (-728_180, -1_089_820), 305_663),
            ((0, 12, 50), 0, 70, (-2_287_642, 2_474_342), 2_104_241),
        ];
        for ((x, y, z), bias, height, turned, key) in cases {
            let camera = CameraPose { height: Fix::from_int(height), pitch: DRIVING_PITCH, ..CameraPose::default() };
            let field = FieldOfView { width: 320, height: 152, aim: Vec3::pixels(-500, -600, 0) };
            let position = Perspective::new(camera, field).transform(Vec3::pixels(500 + x, 600 + y, z));
            assert_eq!((position.y.0, (position.z + camera.height).0), turned);
            assert_eq!(depth_key(position, Fix::from_int(bias)), key);
        }
    }
}
