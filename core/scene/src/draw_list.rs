//! All that the painter needs of the world for one view. It is no part of the state.

use openrf_data::math::{Fix, Vec3};
use openrf_data::program::model::PartId;
use openrf_sim::Rules;
use openrf_sim::camera::FOCAL_LENGTH;
use openrf_sim::view::{
    Actor, FloorRow, MAX_ACTORS, MAX_WIDE_PARTS, MAX_WIDE_SPAN, Perspective, Placement, Pose, scale_at,
};

/// Twice what two lifts of the longest chain need.
pub(crate) const MAX_SUNKEN: usize = 64;
/// Nearer to the eye than this, a point has no place in the picture.
const NEAREST: Fix = Fix::from_int(16);
/// No point is placed farther than this from the middle of the picture, so that its place fits a [`Fix`].
const FARTHEST_PLACE: i64 = Fix::from_int(16_000).0 as i64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DrawList {
    pub perspective: Perspective,
    pub placement: Placement,
    pub rules: Rules,
    /// The world's tick, which some animations go by.
    pub now: u32,
    /// The size of a floating jeep's floats, until an item sets another.
    pub boat_scale: Option<Fix>,
    /// North to south.
    pub floor: Vec<FloorRow>,
    /// The terrain of each tile of each row in turn; none off the map.
    pub tiles: Vec<Option<u8>>,
    /// Items drawn in the middle of the floor, each with the number of tiles that go before it.
    pub sunken: Vec<(usize, Item)>,
    /// Items drawn over the floor, far to near.
    pub items: Vec<Item>,
    pub actors: Vec<Actor>,
}

impl Default for DrawList {
    /// With room for the most that a view can show, so that a frame need not allocate.
    fn default() -> Self {
        DrawList {
            perspective: Perspective::default(),
            placement: Placement::Reference,
            rules: Rules::Reference,
            now: 0,
            boat_scale: None,
            floor: Vec::with_capacity(MAX_WIDE_SPAN),
            tiles: Vec::with_capacity(MAX_WIDE_SPAN * MAX_WIDE_SPAN),
            sunken: Vec::with_capacity(MAX_SUNKEN),
            items: Vec::with_capacity(MAX_WIDE_PARTS),
            actors: Vec::with_capacity(MAX_ACTORS),
        }
    }
}

impl DrawList {
    pub(crate) fn clear(&mut self) {
        self.floor.clear();
        self.tiles.clear();
        self.sunken.clear();
        self.items.clear();
        self.actors.clear();
    }

    /// Where a point of view space is in the picture. There is no place for one that is behind the eye.
    #[inline]
    pub fn project(&self, point: Vec3) -> Option<(Fix, Fix)> {
        match self.placement {
            Placement::Reference => self.project_snapped(point),
            _ if point.z > FOCAL_LENGTH - NEAREST => None,
            Placement::Snapped => self.project_snapped(point),
            Placement::Smooth(_) => Some(self.project_exactly(point)),
        }
    }

    #[inline]
    fn project_exactly(&self, point: Vec3) -> (Fix, Fix) {
        // With 16 fraction bits, the scale's rounding would move what is far aside by a visible part of a pixel.
        const BITS: u32 = 24;
        let focal_length = i64::from(FOCAL_LENGTH.0);
        let scale = (focal_length << BITS) / (focal_length - i64::from(point.z.0));
        let axis =
            |length: Fix| Fix(((i64::from(length.0) * scale) >> BITS).clamp(-FARTHEST_PLACE, FARTHEST_PLACE) as i32);
        let (centre_x, centre_y) = self.perspective.centre();
        (axis(point.x) + centre_x, axis(point.y) + centre_y)
    }

    /// To half a pixel, at a whole depth. The reference port mirrors what is just behind the eye.
    #[inline]
    fn project_snapped(&self, point: Vec3) -> Option<(Fix, Fix)> {
        let depth = point.z.int();
        let scale = scale_at(depth);
        let (centre_x, centre_y) = self.perspective.centre();
        let axis = |length: Fix| Fix(((length >> 14) * scale.0).0 >> 17 << 15);
        (depth <= 511).then(|| (axis(point.x) + centre_x, axis(point.y) + centre_y))
    }
}

/// One part of a model, ready for its draw hook.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    /// None for an explosion's sprites or a piece of debris, whose owner holds the geometry.
    pub part: Option<PartId>,
    /// In view space.
    pub position: Vec3,
    pub pose: Pose,
    pub owner: Owner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Cell(BuildingStyle),
    /// An index into [`DrawList::actors`].
    Actor(u16),
}

/// What makes one building differ from the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BuildingStyle {
    /// Its bits choose the roof, the door and the wall that differs.
    pub variety: u8,
    /// Whether the neighbours to the west, east and south are rubble.
    pub rubble: [bool; 3],
}

#[cfg(test)]
mod tests {
    use openrf_data::math::{Angle, Matrix};
    use openrf_sim::camera::{CameraPose, DRIVING_PITCH};
    use openrf_sim::view::FieldOfView;

    use super::*;

    fn seen_from(height: i32) -> DrawList {
        let camera = CameraPose { height: Fix::from_int(height), pitch: DRIVING_PITCH, ..CameraPose::default() };
        let field = FieldOfView { width: 320, height: 152, aim: Vec3::ZERO };
        DrawList { perspective: Perspective::new(camera, field), ..DrawList::default() }
    }

    #[test]
    fn the_origins_of_items() {
        let cases = [
            ((0, 12, 0), 0, (320, 165)),
            ((-40, -20, 0), 0, (244, 130)),
            ((40, -20, 0), 0, (395, 130)),
            ((0, 12, 50), 70, (320, 88)),
        ];
        for ((x, y, z), height, halves) in cases {
            let list = seen_from(height);
            let position = list.perspective.transform(Vec3::pixels(x, y, z));
            assert_eq!(list.project(position), Some((Fix::HALF * halves.0, Fix::HALF * halves.1)));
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
            let list = seen_from(height);
            let position = list.perspective.transform(Vec3::pixels(20, -30, 0));
            let turned = Matrix::yaw(Angle(0x8_0000)) * list.perspective.matrix();
            assert_eq!(position, Vec3::new(Fix(1_310_720), Fix(-1_092_270), Fix(depth)));
            let projected = vertices.map(|vertex| list.project(vertex * turned + position));
            assert_eq!(projected, expected.map(|(x, y)| Some((Fix(x << 12), Fix(y << 12)))));
        }
    }

    #[test]
    fn at_the_eye_a_vertex_collapses_then_is_mirrored_then_vanishes() {
        let list = seen_from(0);
        let x = |depth| list.project(Vec3::pixels(10, 0, depth)).map(|(x, _)| x.int());
        assert_eq!([300, 450, 511, 512].map(x), [Some(160), Some(140), Some(145), None]);
    }
}
