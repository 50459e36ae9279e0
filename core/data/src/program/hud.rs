//! The layout of the dashboards, the radar and the bunker and loss screens. Cel numbers are not checked.

use serde::Serialize;

use super::shape::Bounds;
use crate::math::Fix;

/// The most cells that a radar window has on a side.
pub const MAX_RADAR_SIDE: i32 = 48;
/// Ours: no blip has more points than a vehicle's box.
pub const MAX_BLIP_POINTS: usize = 9;

/// A position on the 320x240 screen, or an offset.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Point {
    pub x: Fix,
    pub y: Fix,
}

impl std::ops::Add for Point {
    type Output = Point;
    #[inline]
    fn add(self, offset: Point) -> Point {
        Point { x: self.x + offset.x, y: self.y + offset.y }
    }
}

/// Arrays of four go by vehicle kind. Colours of gauges are RGB555.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Hud {
    pub gauge_empty_colour: u16,
    pub gauge_bright_colours: [u16; 5],
    pub gauge_dim_colours: [u16; 4],
    /// Pips 1 to 16.
    pub grenade_pips: [Point; 16],
    pub blip_box: [BlipPoint; 9],
    pub blip_plus: [BlipPoint; 5],
    pub blip_flag: [BlipPoint; 8],
    /// At most [`MAX_BLIP_POINTS`]. A program without the table has none.
    pub blip_drone: Vec<BlipPoint>,
    pub bays: [Bay; 4],
    /// 64 of them.
    pub skull_mouth_frames: Vec<i8>,
    pub skull_corners: [Point; 4],
    pub tallies: [Tally; 4],
    pub spectator_cels: [i32; 4],
    pub spectator_offsets: [(i8, i8); 4],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct BlipPoint {
    pub dx: i8,
    pub dy: i8,
    /// Palette indices, by team.
    pub colours: [u8; 2],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Bay {
    pub picture: Point,
    pub pointer: Point,
    pub light: Point,
    pub bay: Point,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub cel: i32,
    pub dy: Fix,
    pub column_step: Fix,
    pub row_step: Fix,
    pub cross_offset: Point,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Gauge {
    pub capacity: i32,
    /// Only a weapon has `Ammunition` or `Pips`, and only fuel has `Fuel`.
    pub kind: Option<GaugeKind>,
    pub top: Fix,
    pub bottom: Fix,
    pub left: Fix,
    pub right: Fix,
    pub speed: Fix,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum GaugeKind {
    Ammunition,
    Fuel,
    Pips,
}

/// A vehicle's radar or compass, and how it shows on other radars.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Instrument {
    pub kind: Option<InstrumentKind>,
    pub position: Point,
    /// In cells, as stored; for a radar, 0 to [`MAX_RADAR_SIDE`]. They also size the box on whose edge a drone arrives.
    pub width: i32,
    pub height: i32,
    /// Team 1 uses the next.
    pub radar_cel: i32,
    /// A translucent grid if positive, a bezel if negative.
    pub overlay: i32,
    pub marker_position: Point,
    pub marker_cel: i32,
    /// The marker table pointer is not null, so the direction of the enemy is worked out.
    pub shows_enemy: bool,
    /// By octant: left, top, right and bottom of a piece of the marker cel. `None` unless the pointer is a known table.
    pub marker_pieces: Option<[[u8; 4]; 8]>,
    /// Within this the enemy is "near".
    pub near_box: Bounds,
    pub blip_priority: i32,
    /// By team; otherwise the blip is the box.
    pub blip_is_plus: [bool; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum InstrumentKind {
    Radar,
    Compass,
}
