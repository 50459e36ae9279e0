//! The tables of the game's program as typed data: no addresses, and hooks as enums.
//!
//! The importer guarantees what the comments here promise, and the engine relies on it.

pub mod effect;
pub mod enemy;
pub mod hud;
pub mod intro;
pub mod model;
pub mod scenery;
pub mod shape;
pub mod sound;
pub mod vehicle;

use serde::Serialize;

use crate::math::{Fix, Vec3};
use model::{Part, PartId, RootModel};

/// Lists with a stated length always have that length, except in `Program::default()`, which is for tests to fill in.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Program {
    pub models: model::Models,
    pub terrain: scenery::Terrain,
    pub vehicles: vehicle::Vehicles,
    pub effects: effect::Effects,
    pub enemies: enemy::Enemies,
    pub hud: hud::Hud,
    pub sounds: sound::Sounds,
    pub camera: CameraRates,
    pub intro: intro::IntroScript,
    /// The paths of the title pictures, by language. Any may be empty.
    pub titles: [String; 5],
    pub victory: Victory,
    /// Where a carried flag sits on a jeep that faces north.
    pub flag_carry_offset: Vec3,
    pub high_score_key: [u8; 8],
}

impl Program {
    #[inline]
    pub fn part(&self, id: PartId) -> &Part {
        &self.models.parts[usize::from(id.0)]
    }

    #[inline]
    pub fn root(&self, model: RootModel) -> Option<PartId> {
        self.models.roots[model as usize]
    }

    /// The parts of a model, from `first` on.
    pub fn chain(&self, first: Option<PartId>) -> impl Iterator<Item = (PartId, &Part)> {
        std::iter::successors(first, |&id| self.part(id).next).map(|id| (id, self.part(id)))
    }

    /// A number beyond the table counts as no scenery.
    #[inline]
    pub fn scenery(&self, number: u8) -> &scenery::Scenery {
        self.terrain.scenery.get(usize::from(number)).unwrap_or_else(|| &self.terrain.scenery[0])
    }

    #[inline]
    pub fn vehicle(&self, kind: vehicle::VehicleKind) -> &vehicle::VehicleType {
        &self.vehicles.types[kind as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct CameraRates {
    pub position: EasingRates,
    pub height: EasingRates,
    pub pitch: EasingRates,
}

/// Per tick. All are positive, and 4096 times the braking fits in 31 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct EasingRates {
    pub acceleration: Fix,
    pub braking: Fix,
    pub top_speed: Fix,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Victory {
    /// Paths on the disc.
    pub movies: [String; 4],
    /// Each below 4.
    pub movie_by_difficulty: [u8; 9],
    /// Paths on the disc: team 0 and team 1 at 320x240, then both at 640x480.
    pub banners: [String; 4],
    /// By movie, in 320x240 units. A negative coordinate means centred.
    pub banner_positions: [(i32, i32); 4],
}
