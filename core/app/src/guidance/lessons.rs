//! What each player has shown that they know, and so is not told again.

use minicbor::{Decode, Encode};
use openrf_data::Program;
use openrf_data::math::Fix;
use openrf_sim::collision::Water;
use openrf_sim::world::ObjectId;
use openrf_sim::{Outcome, Team, World};

use super::situation::{EnemyFlag, Situation};

/// Farther from the pad than a tank rolls by itself.
const DRIVEN_AWAY: i32 = 60;
/// A player who has won so many maps has met boats and empty tanks.
const WINS_OF_A_VETERAN: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Launching,
    Driving,
    FindingTheFlag,
    OpeningTheRuin,
    FetchingTheFlag,
    GoingHome,
    Refuelling,
    Boating,
}

/// What one pad has done since power-on. It is in the state, whatever the Guidance option says, so that a loaded state
/// gives the picture of the run that saved it. It steers nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(transparent)]
pub struct Deeds(#[n(0)] u8);

/// A vehicle and its fuel, before a step.
#[derive(Clone, Copy)]
pub struct FuelReading(Option<(ObjectId, Fix)>);

impl FuelReading {
    pub fn of(world: &World, team: Team) -> Self {
        Self(world.vehicle_of(team).map(|slot| (world.pool[slot].id, world.army(team).vehicle_state.fuel())))
    }
}

impl Deeds {
    /// `maps_won` is from the records, and stands for what was done before power-on.
    pub fn prove(self, lesson: Lesson, maps_won: usize) -> bool {
        let wins = if matches!(lesson, Lesson::Refuelling | Lesson::Boating) { WINS_OF_A_VETERAN } else { 1 };
        self.0 >> lesson as u8 & 1 == 1 || maps_won >= wins
    }

    /// Call it after each step in which the pad drives `team`.
    pub fn watch(&mut self, world: &World, program: &Program, team: Team, before: FuelReading) {
        let situation = Situation::of(world, program, team);
        let Some(vehicle) = situation.vehicle else { return };
        let flag = situation.enemy_flag;
        // A new vehicle has no fuel until its first update.
        let has_refuelled = |(id, fuel)| id == vehicle.body.id && Fix::ZERO < fuel && fuel < vehicle.state.fuel();
        let signs = [
            (Lesson::Launching, true),
            (Lesson::Driving, !situation.is_near_pad(DRIVEN_AWAY)),
            (Lesson::FindingTheFlag, flag != EnemyFlag::Hidden),
            (Lesson::OpeningTheRuin, matches!(flag, EnemyFlag::Free(_) | EnemyFlag::Carried)),
            (Lesson::FetchingTheFlag, flag == EnemyFlag::Carried),
            (Lesson::GoingHome, world.outcome == Some(Outcome::Won(team))),
            (Lesson::Refuelling, before.0.is_some_and(has_refuelled)),
            (Lesson::Boating, vehicle.state.jeep().floats() && vehicle.state.water() == Water::Deep),
        ];
        signs.into_iter().for_each(|(lesson, is_shown)| self.0 |= u8::from(is_shown) << lesson as u8);
    }
}
