//! The computer player. It reads the world as a person reads the screen and the radar, and answers with an input word.
//!
//! In each step it settles what its `errand` is, lets any `search` for a route run a little further, and then works
//! the controls. It never looks at where a flag is hidden, and has its own random generator.

mod bunker;
mod chores;
mod driving;
mod drones;
mod errand;
mod exploring;
mod flying;
mod gunnery;
mod map_reader;
mod mining;
mod own_vehicle;
mod planning;
mod recovery;
mod search;
mod strength;
mod style;
pub mod trial;

pub use map_reader::{Gait, MapReader};
pub use strength::Strength;

use minicbor::{Decode, Encode};
use openrf_data::Program;
use openrf_data::math::{Fix, Random};
use openrf_data::program::vehicle::VehicleKind;
use openrf_sim::world::ObjectId;
use openrf_sim::{InputWord, Team, Tick, World};

use chores::Chores;
use errand::Errand;
use mining::Minefield;
use own_vehicle::OwnVehicle;
use recovery::Recovery;
use search::{Route, Search};
use style::SortieStyle;

/// All of its memory, which belongs in a savestate. Any value that decodes is safe to play with.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub struct Computer {
    #[n(0)]
    team: Team,
    #[n(1)]
    strength: Strength,
    #[n(2)]
    random: Random,
    /// The vehicle that the rest of its memory is about.
    #[n(3)]
    vehicle: Option<ObjectId>,
    #[n(4)]
    errand: Option<Errand>,
    /// When the errand began.
    #[n(5)]
    since: Tick,
    #[n(6)]
    search: Search,
    /// `None` until a search has found one.
    #[n(7)]
    route: Option<Route>,
    #[n(8)]
    chores: Chores,
    #[n(9)]
    recovery: Recovery,
    #[n(10)]
    style: SortieStyle,
    /// Savestate 1 has none.
    #[cbor(n(11), default)]
    minefield: Minefield,
}

impl Computer {
    pub fn new(team: Team, strength: Strength) -> Computer {
        Computer {
            team,
            strength,
            random: Random(team.0.into()),
            vehicle: None,
            errand: None,
            since: Tick(0),
            search: Search::default(),
            route: None,
            chores: Chores::default(),
            recovery: Recovery::default(),
            style: SortieStyle::default(),
            minefield: Minefield::default(),
        }
    }

    /// Players with different seeds make different choices.
    #[must_use]
    pub fn seeded(self, seed: u32) -> Computer {
        Computer { random: Random(seed << 1 | u32::from(self.team.0 & 1)), ..self }
    }

    pub fn strength(&self) -> Strength {
        self.strength
    }

    /// Call it once before each step.
    pub fn think(&mut self, world: &World, program: &Program) -> InputWord {
        let look = MapReader::new(world, program, self.team);
        let own = OwnVehicle::of(look, self.strength);
        let vehicle = own.map(|own| own.body.id);
        if std::mem::replace(&mut self.vehicle, vehicle) != vehicle {
            self.recovery = Recovery::default();
            self.drop_errand();
            if vehicle.is_none() {
                self.chores.forget_survey();
                self.minefield.abandon();
            }
        }
        let Some(own) = own else { return self.wait_in_bunker(look) };
        // A vehicle has neither fuel nor ammunition until its first update.
        if own.vehicle_state.fuel() == Fix::ZERO {
            return InputWord::NONE;
        }
        if let Some(word) = self.leave_new_mine(&own) {
            return word;
        }
        self.review_errand(&own);
        self.plan(look, Some(&own));
        if !own.obeys() {
            self.recovery.note_progress(&own);
            InputWord::NONE
        } else if self.errand == Some(Errand::Scuttle) {
            InputWord::SELF_DESTRUCT
        } else if let Some(word) = self.recover(&own).or_else(|| self.fight_drone(&own)) {
            word
        } else if own.kind == VehicleKind::Helicopter {
            self.fly(&own)
        } else {
            self.drive(&own)
        }
    }
}
