//! What the views saw in one frame: all that the painter needs of the world. It is no part of the state.

use openrf_data::math::{Angle, Fix, Vec3};
use openrf_data::program::model::PartId;

use super::walk::MAX_SPAN;
use super::{Actor, Lens};

/// Parts past this many in one view are neither drawn nor count as drawn.
pub const MAX_ITEMS: usize = 2048;
/// A full pool, with shadows for helicopters and the turrets that take the place of remains.
pub(super) const MAX_ACTORS: usize = 1024;
/// Twice what two lifts of the longest chain need.
pub(super) const MAX_SUNKEN: usize = 64;

/// Reuse it from frame to frame: it keeps its buffers.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub(super) sights: [Sight; 2],
    pub(super) seen: [bool; 2],
}

impl Scene {
    /// None if that view does not show the world.
    pub fn sight(&self, view: usize) -> Option<&Sight> {
        self.seen[view].then(|| &self.sights[view])
    }
}

/// What one view saw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sight {
    pub lens: Lens,
    pub now: u32,
    /// As the pass found it.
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

impl Default for Sight {
    /// With room for the most that a view can see, so that a frame need not allocate.
    fn default() -> Self {
        Sight {
            lens: Lens::default(),
            now: 0,
            boat_scale: None,
            floor: Vec::with_capacity(MAX_SPAN),
            tiles: Vec::with_capacity(MAX_SPAN * MAX_SPAN),
            sunken: Vec::with_capacity(MAX_SUNKEN),
            items: Vec::with_capacity(MAX_ITEMS),
            actors: Vec::with_capacity(MAX_ACTORS),
        }
    }
}

impl Sight {
    pub(super) fn clear(&mut self) {
        self.floor.clear();
        self.tiles.clear();
        self.sunken.clear();
        self.items.clear();
        self.actors.clear();
    }
}

/// The northern or southern side of a row of cells, on the screen and measured from its centre.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GridLine {
    /// Of the west side of the row's first tile.
    pub x: Fix,
    pub y: Fix,
    pub cell_width: Fix,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FloorRow {
    pub north: GridLine,
    pub south: GridLine,
    pub tiles: i32,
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pose {
    pub yaw: Angle,
    pub pitch: Angle,
    pub roll: Angle,
    pub spin: Angle,
    /// Added to the cel of faces that ask for it: a team, a hit flash or a frame.
    pub variant: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Cell(Plot),
    /// An index into [`Sight::actors`].
    Actor(u16),
}

/// What makes one building differ from the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Plot {
    pub style: u8,
    /// Whether the neighbours to the west, east and south are rubble.
    pub rubble: [bool; 3],
}
