//! The state of a battle.

mod army;
mod bulk;
mod chain;
mod grid;
mod losses;
mod object;
mod pool;
mod previous_poses;
mod setup;
mod stretches;
mod timer;
mod units;
mod validate;

pub use army::{Army, Pad, UNLIMITED};
pub use grid::{Cell, CellId, Grid, Jitter, MAP_SIZE};
pub use losses::{Losses, Toll};
pub use object::{Body, Kind, Look, Model, ObjectId, Slot};
pub use pool::{List, POOL_SIZE, Pool};
pub use previous_poses::{ObjectPose, PreviousPoses};
pub use setup::{LevelError, Setup};
pub use timer::{Timer, TimerAction};
pub use units::{Team, Tick};
pub use validate::InvalidWorld;

use minicbor::{Decode, Encode};
use openrf_data::math::{Fix, Random, Vec3};
use openrf_data::program::vehicle::VehicleKind;
use openrf_data::{Bounded, Players};

use crate::collision::Sweep;
use crate::dashboard::Dashboards;
use crate::demo::DemoRun;
use crate::enemy::hum::Hum;
use crate::enemy::turret::Pose;
use crate::rules::music::Cues;
use crate::rules::{Outcome, Rules};
use crate::view::SeeingRecord;

/// A world exists from power-on, and a new level replaces all of it but [`World::carry_over`].
///
/// Its `minicbor` form leaves out the large arrays, which [`World::write_bulk`] and [`World::read_bulk`] carry.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct World {
    #[n(0)]
    pub carry_over: CarryOver,
    #[cbor(skip)]
    pub grid: Grid,
    #[cbor(n(1), encode_with = "crate::padded")]
    pub pool: Pool,
    #[n(2)]
    pub armies: [Army; 2],
    #[n(3)]
    pub players: Players,
    #[n(4)]
    pub difficulty: u8,
    #[n(5)]
    pub now: Tick,
    /// The ticks that the latest step covered.
    #[n(6)]
    pub dt: i32,
    /// The level has had its first step.
    #[n(7)]
    pub started: bool,
    #[n(9)]
    pub outcome: Option<Outcome>,
    /// By due time.
    #[n(10)]
    pub timers: Bounded<Timer, { timer::MAX_TIMERS }>,
    /// The latest move was not blocked or undone. It stays set after the move, as in the original, and makes later
    /// collision checks treat a shot as a path and not a point.
    #[n(11)]
    pub moving: bool,
    #[n(12)]
    pub pad_lit: bool,
    /// How the gun of the tower that is being destroyed was pointing.
    #[n(13)]
    pub falling_gun: Option<Pose>,
    #[n(14)]
    pub hum: Hum,
    #[n(15)]
    pub submarine: Option<ObjectId>,
    #[n(16)]
    pub cues: Cues,
    #[cbor(n(21), default)]
    pub dashboards: Dashboards,
    #[n(18)]
    pub demo: Option<DemoRun>,
    #[cbor(n(22), default)]
    pub seeing: Box<SeeingRecord>,
    #[cbor(skip)]
    pub previous_poses: PreviousPoses,
    #[cbor(n(23), default)]
    pub rules: Rules,
}

/// What the original never resets, so that one level affects the next.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct CarryOver {
    #[n(0)]
    pub random: Random,
    #[n(1)]
    pub serial: u32,
    /// Where the latest mover came from.
    #[n(2)]
    pub saved_position: Vec3,
    /// The path of the latest shot to move, which all shots share as their shape.
    #[n(3)]
    pub sweep: Option<Sweep>,
    #[n(4)]
    pub friend_in_line_of_fire: bool,
    /// The directions in which the road leads under the vehicle that last checked its ground. All vehicles share it.
    #[n(5)]
    pub road_mask: u8,
    /// The size of the floats of whichever jeep was last drawn afloat.
    #[n(6)]
    pub boat_scale: Option<Fix>,
}

impl World {
    #[inline]
    pub fn army(&self, team: Team) -> &Army {
        &self.armies[team.index()]
    }

    #[inline]
    pub fn army_mut(&mut self, team: Team) -> &mut Army {
        &mut self.armies[team.index()]
    }

    /// The teams that have a view.
    pub fn playing_teams(&self) -> impl Iterator<Item = Team> + use<> {
        Team::BOTH.into_iter().take(self.players.count())
    }

    pub fn is_playing(&self, team: Team) -> bool {
        usize::from(team.0) < self.players.count()
    }

    /// The team's vehicle while it is out: never a lift or a wreck.
    #[inline]
    pub fn vehicle_of(&self, team: Team) -> Option<Slot> {
        self.pool.find(self.army(team).vehicle).filter(|&slot| self.vehicle_kind(slot).is_some())
    }

    /// `None` unless the object is a live vehicle.
    #[inline]
    pub fn vehicle_kind(&self, slot: Slot) -> Option<VehicleKind> {
        matches!(self.pool.kind(slot), Kind::Vehicle(_)).then(|| self.army(self.pool[slot].team).vehicle_state.kind())
    }

    /// The team's flag, once it has been found.
    #[inline]
    pub fn flag_of(&self, team: Team) -> Option<Slot> {
        self.pool.find(self.army(team).flag).filter(|&slot| matches!(self.pool.kind(slot), Kind::Flag(_)))
    }

    /// The cell that an object is linked into.
    #[inline]
    pub fn cell_under(&self, slot: Slot) -> Cell {
        self.grid[self.pool[slot].home()]
    }
}
