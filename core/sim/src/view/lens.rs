//! A camera as it stands in one frame: from the world to view space, and from there to the screen.

use openrf_data::math::{Fix, Matrix, Vec3};
use openrf_data::program::model::Part;

use crate::camera::{Camera, FOCAL_LENGTH, Viewport};

/// The scale of things at a whole depth. Behind the eye it is negative, which mirrors them.
#[inline]
pub fn scale_at(depth: i32) -> Fix {
    Fix(FOCAL_LENGTH.0.checked_div(FOCAL_LENGTH.int() - depth).unwrap_or(0))
}

/// The camera always faces north.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lens {
    /// The point on the ground that appears at the centre.
    pub ground: Vec3,
    /// Added to the focal length, this is the distance from the eye to `ground`.
    pub height: Fix,
    /// In the unit of [`openrf_data::math::trig`].
    pub pitch: i32,
    pub cos: Fix,
    pub sin: Fix,
    /// Of the viewport, in 320x240 units.
    pub width: i32,
    pub rows: i32,
}

impl Lens {
    pub fn new(camera: &Camera, viewport: Viewport) -> Lens {
        let (ground, (cos, sin)) = (camera.ground_point(viewport), camera.cos_sin());
        let (height, pitch) = (camera.height.value, camera.pitch.value.0);
        Lens { ground, height, pitch, cos, sin, width: viewport.width, rows: viewport.height }
    }

    /// In view space x is right, y down and z towards the eye.
    #[inline]
    pub fn matrix(&self) -> Matrix {
        Matrix::about_x(self.sin, self.cos)
    }

    #[inline]
    pub fn centre(&self) -> (Fix, Fix) {
        (Fix::from_int(self.width / 2), Fix::from_int(self.rows / 2))
    }

    /// A world point in view space.
    #[inline]
    pub fn transform(&self, point: Vec3) -> Vec3 {
        let turned = (point - self.ground) * self.matrix();
        turned.with_z(turned.z - self.height)
    }

    /// Where a part whose owner is at `origin` stands in view space.
    #[inline]
    pub fn place(&self, part: &Part, origin: Vec3) -> Vec3 {
        let point = origin + part.offset;
        self.transform(if part.on_ground { point.on_ground() } else { point })
    }

    /// A view-space point on the screen, in half pixels. There is none for a point far behind the eye.
    #[inline]
    pub fn project(&self, point: Vec3) -> Option<(Fix, Fix)> {
        let (depth, (centre_x, centre_y)) = (point.z.int(), self.centre());
        let scale = scale_at(depth);
        let axis = |length: Fix| Fix(((length >> 14) * scale.0).0 >> 17 << 15);
        (depth <= 511).then(|| (axis(point.x) + centre_x, axis(point.y) + centre_y))
    }
}

/// Things with a larger key are drawn first: the farther, and of two as far the one farther from the centre column.
#[inline]
pub(super) fn depth_key(position: Vec3, bias: Fix) -> i32 {
    ((position.y >> 8) - position.z - bias + (position.x.abs() >> 9)).0
}

#[cfg(test)]
mod tests {
    use openrf_data::math::{Angle, trig};

    use super::*;

    fn lens(ground: Vec3, height: i32, pitch: i32) -> Lens {
        let (cos, sin) = (trig::cos(pitch), trig::sin(pitch));
        Lens { ground, height: Fix::from_int(height), pitch, cos, sin, width: 320, rows: 152 }
    }

    #[test]
    fn the_scale_by_depth() {
        let scales = [-1024, -70, -1, 0, 1, 170, 299, 300, 301, 511].map(|depth| scale_at(depth).0);
        assert_eq!(scales, [14849, 53137, 65318, 65536, 65755, 151_236, 19_660_800, 0, -19_660_800, -93179]);
    }

    #[test]
    fn positions_keys_and_origins_of_items() {
        let cases = [
            ((0, 12, 0), 0, 0, (436_908, 653_892), -652_186, (320, 165)),
            ((0, 12, 0), -40, 0, (436_908, 653_892), 1_969_254, (320, 165)),
            ((-40, -20, 0), 12, 0, (-728_180, -1_089_820), 305_663, (244, 130)),
            ((40, -20, 0), 12, 0, (-728_180, -1_089_820), 305_663, (395, 130)),
            ((0, 12, 50), 0, 70, (-2_287_642, 2_474_342), 2_104_241, (320, 88)),
        ];
        for ((x, y, z), bias, height, turned, key, halves) in cases {
            let lens = lens(Vec3::pixels(500, 600, 0), height, 0x18_0000);
            let position = lens.transform(Vec3::pixels(500 + x, 600 + y, z));
            assert_eq!((position.y.0, (position.z + lens.height).0), turned);
            assert_eq!(depth_key(position, Fix::from_int(bias)), key);
            assert_eq!(lens.project(position), Some((Fix::HALF * halves.0, Fix::HALF * halves.1)));
        }
    }

    #[test]
    fn vertices_project_to_half_pixels() {
        let vertices = [(-8, -8, 0), (8, -8, 0), (8, 8, 10), (-8, 8, 10)].map(|(x, y, z)| Vec3::pixels(x, y, z));
        let cases = [
            (0, -1_634_730, [(0xb18, 0x370), (0xbc8, 0x3c8), (0xb30, 0x398), (0xa78, 0x348)]),
            (-170, 9_506_390, [(0xc40, 0x220), (0xdc0, 0x2b8), (0xca8, 0x238), (0xb10, 0x1a0)]),
        ];
        for (height, depth, expected) in cases {
            let lens = lens(Vec3::ZERO, height, 0x18_0000);
            let (position, turned) =
                (lens.transform(Vec3::pixels(20, -30, 0)), Matrix::yaw(Angle(0x8_0000)) * lens.matrix());
            assert_eq!(position, Vec3::new(Fix(1_310_720), Fix(-1_092_270), Fix(depth)));
            let projected = vertices.map(|vertex| lens.project(vertex * turned + position));
            assert_eq!(projected, expected.map(|(x, y)| Some((Fix(x << 12), Fix(y << 12)))));
        }
    }

    #[test]
    fn at_the_eye_a_vertex_collapses_then_is_mirrored_then_vanishes() {
        let lens = lens(Vec3::ZERO, 0, 0x18_0000);
        let x = |depth| lens.project(Vec3::pixels(10, 0, depth)).map(|(x, _)| x.int());
        assert_eq!([300, 450, 511, 512].map(x), [Some(160), Some(140), Some(145), None]);
    }
}
