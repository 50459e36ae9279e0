//! What maps are made of: tiles, scenery and shores.

use serde::Serialize;

use super::effect::ExplosionId;
use super::model::PartId;
use super::shape::{Bounds, ShapePart};
use crate::math::{Angle, Fix, Vec3};

pub const TILE_COUNT: usize = 240;
pub const SCENERY_COUNT: usize = 91;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Terrain {
    /// [`TILE_COUNT`] of them; `None` for an unused one.
    pub tiles: Vec<Option<Tile>>,
    /// [`SCENERY_COUNT`] of them.
    pub scenery: Vec<Scenery>,
    /// For terrain 4 to 23.
    pub coasts: [Coast; 20],
    /// The shallow part of terrain 40 to 51.
    pub shallows: [Bounds; 12],
    /// For terrain 73 to 89, the ways that the road leads: 1 north, 2 south, 4 east, 8 west.
    pub road_masks: [u8; 17],
    /// What a bare position is tested as.
    pub water_point: ShapePart,
    pub gate_zone: ShapePart,
    /// Both leaves of the gate in an east-west wall, then of that in a north-south wall.
    pub gate_leaves: [[ShapePart; 2]; 2],
    pub planks: Planks,
    /// Three stumps of a deck that ran east and west, then three of one that ran north and south. There are none on a
    /// disc whose destroyed deck has a model to show.
    pub broken_decks: [Option<PartId>; 6],
}

/// As stored: the terrain may be 128 or more, and the scenery beyond the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tile {
    pub terrain: u8,
    pub scenery: u8,
    pub team: u8,
    pub role: Option<TileRole>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum TileRole {
    HomePad,
    FlagSite,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Scenery {
    pub name: String,
    /// Without one it cannot be placed.
    pub model: Option<PartId>,
    /// The terrain that it imposes.
    pub ground: Option<u8>,
    /// The team is added to `ground`.
    pub ground_by_team: bool,
    pub strength: u8,
    pub touch: Option<TouchHook>,
    pub destroy: DestroyHook,
    pub armour: Fix,
    /// 0 counts as 1.
    pub damage_multiplier: i32,
    pub explosion: Option<ExplosionId>,
    pub crush_explosion: Option<ExplosionId>,
    pub explodes_at_model_offset: bool,
    pub ruin: u8,
    pub ruin_terrain: u8,
    /// How many ruin terrains there are to draw from: 1, 2 or 4.
    pub ruin_variants: u8,
    /// The high soldier figure less the low one; nobody comes out unless it is positive.
    pub occupants: i8,
    /// Those inside belong to the other team.
    pub is_prison: bool,
    /// For team 0 and for the others; `None` if the whole radar word is 0.
    pub radar_colours: Option<[u8; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum TouchHook {
    Rock,
    Bush,
    ServiceZone,
    Tent,
    FlagRuin,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum DestroyHook {
    #[default]
    Standard,
    Tower,
    FlagBuilding,
    BridgeDeck,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Coast {
    pub part: Option<ShapePart>,
    /// Otherwise the part is the land.
    pub part_is_water: bool,
    pub turn: Angle,
}

/// How a bridge deck breaks up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Planks {
    pub corners_north_south: [Vec3; 4],
    pub corners_east_west: [Vec3; 4],
    pub rise_spread: i32,
    pub rise_base: Fix,
    /// How much of a shot's velocity the planks take on.
    pub shot_share: Fix,
    /// In the program's order; the second is drawn first.
    pub side_spreads: [i32; 2],
    pub extent_spread: i32,
    pub extent_base: Fix,
}
