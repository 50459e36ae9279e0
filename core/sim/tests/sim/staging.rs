//! Setting things on the field, and watching one at a time.

pub use openrf_data::math::Random;
pub use openrf_data::program::effect::RootExplosion;
pub use openrf_data::program::model::RootModel;
pub use openrf_sim::Tick;
use openrf_sim::bunker::Mode;
use openrf_sim::camera::Camera;
use openrf_sim::scenery::{self, SceneryDamage};
pub use openrf_sim::scenery::{number, terrain};
use openrf_sim::weapon::remains;
use openrf_sim::weapon::shot::{self, Aim};

pub use crate::fixture::*;

/// The centre of [`HERE`], which is far from the pads.
pub const MIDDLE: Vec3 = Vec3::pixels(2000, 2000, 0);
pub const HERE: CellId = CellId(62 * 128 + 62);

pub const BUSH: u8 = 1;
pub const PRISON: u8 = 15;
pub const HOUSE: u8 = 24;
pub const NORTH_SOUTH_WALL: u8 = 45;
pub const EAST_WEST_WALL: u8 = 46;
pub const TOWER: u8 = 49;

/// What an object of a known kind holds.
macro_rules! state {
    (mut $battle:expr, $slot:expr, $kind:ident) => {
        state!(@ $battle.world.pool.kind_mut($slot), $kind)
    };
    (@ $found:expr, $kind:ident) => {
        match $found {
            Kind::$kind(state) => state,
            other => panic!("{other:?} is not a {}", stringify!($kind)),
        }
    };
    ($battle:expr, $slot:expr, $kind:ident) => {
        state!(@ *$battle.world.pool.kind($slot), $kind)
    };
}

/// The live objects of a kind, in the order of their updates.
macro_rules! every {
    ($battle:expr, $kind:ident) => {
        $battle.objects(|kind| matches!(kind, Kind::$kind { .. }))
    };
}

pub(crate) use {every, state};

/// So many pixels from [`MIDDLE`].
pub fn near(x: i32, y: i32, z: i32) -> Vec3 {
    MIDDLE + Vec3::pixels(x, y, z)
}

pub fn raw(x: i32, y: i32, z: i32) -> Vec3 {
    Vec3::new(Fix(x), Fix(y), Fix(z))
}

/// [`Battle::field`] once time has begun to pass, with the generator as at power-on.
pub fn stage() -> Battle {
    let mut battle = Battle::field();
    battle.wait(1);
    battle.seed(1);
    battle
}

/// [`stage`], with a view of the middle through which things there are seen and heard.
pub fn watched_stage() -> Battle {
    let mut battle = stage();
    let army = battle.world.army_mut(Team::FIRST);
    *army.screen.mode_mut() = Mode::Playing;
    army.listener.gain = Fix::ONE;
    army.camera = Camera::over(MIDDLE);
    battle
}

impl Battle {
    pub fn seed(&mut self, state: u32) {
        self.world.carry_over.random = Random(state);
    }

    /// How many draws have been made since the generator's state was 1.
    pub fn draws_made(&self) -> usize {
        let mut random = Random(1);
        let states = std::iter::repeat_with(|| (random, random.draw()).0);
        states.take(1000).position(|state| state == self.world.carry_over.random).unwrap()
    }

    pub fn position(&self, slot: Slot) -> Vec3 {
        self.world.pool[slot].position
    }

    /// Takes so many hit points off a cell's scenery.
    pub fn batter(&mut self, cell: CellId, points: i32) {
        scenery::damage(&mut self.cx(), cell, SceneryDamage::new(Fix::from_int(points), None));
    }

    /// An object of the first team that has no shape and does nothing.
    pub fn marker(&mut self, position: Vec3) -> Slot {
        remains::create(&mut self.cx(), Team::FIRST, position, Model::None, 0).unwrap()
    }

    /// A vehicle that faces north and has had its first update, with its player's camera on it.
    pub fn station(&mut self, team: Team, kind: VehicleKind, position: Vec3) -> Slot {
        let slot = self.spawn(team, kind, position, Angle::NORTH);
        self.world.army_mut(team).camera = Camera::over(position);
        self.tick(slot);
        self.put(slot, position);
        slot
    }

    /// A shot of the first team that has no owner.
    pub fn shoot(&mut self, number: i32, from: Vec3, heading: Angle, pitch: Angle) -> Slot {
        let gun = self.marker(from);
        shot::fire(&mut self.cx(), gun, number, Aim { muzzle: Vec3::ZERO, heading, pitch }, None).unwrap()
    }

    /// A tick in which nothing else moves, and nothing is seen.
    pub fn tick(&mut self, slot: Slot) {
        self.world.now += 1;
        self.world.dt = 1;
        self.cx().update(slot);
        self.cx().destroy_pending();
    }

    /// Ticks one object until `done`, and gives the number of ticks.
    #[track_caller]
    pub fn tick_until(&mut self, slot: Slot, done: impl Fn(&Battle) -> bool) -> u32 {
        let ticks = (1..2000).find(|_| {
            self.tick(slot);
            done(self)
        });
        ticks.expect("it never happens")
    }

    /// Plays on until an object has gone, and gives the number of steps.
    #[track_caller]
    pub fn outlive(&mut self, slot: Slot) -> u32 {
        let id = self.body(slot).id;
        self.wait_until(2000, |battle| battle.world.pool.find(Some(id)).is_none())
    }

    /// Plays so many steps, and gives those, counted from 1, after which `holds`.
    pub fn steps_when(&mut self, steps: u32, mut holds: impl FnMut(&Battle) -> bool) -> Vec<u32> {
        let after_one_more = |_: &u32| {
            self.wait(1);
            holds(self)
        };
        (1..=steps).filter(after_one_more).collect()
    }

    pub fn blasts(&self) -> Vec<Blast> {
        every!(self, Explosion).into_iter().map(|slot| state!(self, slot, Explosion).blast()).collect()
    }
}
