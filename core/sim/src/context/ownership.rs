//! Which module may change which part of the world.
//!
//! Each method here takes its owner's `Key`, which no other module can make. So one kind of thing changes another
//! only by calling a function that the other's module offers.

use openrf_data::Bounded;
use openrf_data::math::{Random, Vec3};

use super::Context;
use crate::bunker::{self, Screen};
use crate::demo::{self, DemoRun};
use crate::enemy::drone::{self, Drone, Gunner, MAX_DRONES};
use crate::enemy::hum::{self, Hum};
use crate::enemy::soldier::{self, Bumps, Soldier};
use crate::enemy::submarine::{self, Submarine};
use crate::enemy::turret::{self, Pose, Turret};
use crate::lift::{self, Lift};
use crate::rules::flag::{self, Flag};
use crate::rules::gate::{self, Gate};
use crate::vehicle::{self, Vehicle, VehicleState};
use crate::weapon::debris::{self, Debris};
use crate::weapon::explosion::{self, Explosion};
use crate::weapon::grenade::{self, Grenade};
use crate::weapon::mine::{self, Mine};
use crate::weapon::probe::{self, Probe};
use crate::weapon::shot::{self, Shot};
use crate::world::{Body, CellId, Kind, ObjectId, Slot, Team, Tick};
use crate::wreck::{self, Wreck};

/// Gives a module a type `Key`, and a value `KEY` that only it and its submodules can name.
macro_rules! define_key {
    () => {
        pub(crate) struct Key(());
        const KEY: Key = Key(());
    };
}
pub(crate) use define_key;

macro_rules! lend_objects {
    ($($owner:ident: $method:ident -> $kind:ident;)*) => {
        impl Context<'_> {$(
            /// Panics if the slot holds another kind of object.
            #[inline]
            pub(crate) fn $method(&mut self, _: $owner::Key, slot: Slot) -> &mut $kind {
                match self.world.pool.kind_mut(slot) {
                    Kind::$kind(state) => state,
                    other => unreachable!("{other:?} is not a {}", stringify!($kind)),
                }
            }
        )*}
    };
}

macro_rules! lend_army_fields {
    ($($owner:ident: $method:ident -> $field:ident: $type:ty;)*) => {
        impl Context<'_> {$(
            #[inline]
            pub(crate) fn $method(&mut self, _: $owner::Key, team: Team) -> &mut $type {
                &mut self.world.army_mut(team).$field
            }
        )*}
    };
}

macro_rules! lend_fields {
    ($($owner:ident: $method:ident -> $($field:ident).+: $type:ty;)*) => {
        impl Context<'_> {$(
            #[inline]
            pub(crate) fn $method(&mut self, _: $owner::Key) -> &mut $type {
                &mut self.$($field).+
            }
        )*}
    };
}

lend_objects! {
    debris: debris_mut -> Debris;
    drone: drone_mut -> Drone;
    explosion: explosion_mut -> Explosion;
    flag: flag_mut -> Flag;
    gate: gate_mut -> Gate;
    grenade: grenade_mut -> Grenade;
    lift: lift_mut -> Lift;
    mine: mine_mut -> Mine;
    probe: probe_mut -> Probe;
    shot: shot_mut -> Shot;
    soldier: soldier_mut -> Soldier;
    submarine: submarine_mut -> Submarine;
    turret: turret_mut -> Turret;
    vehicle: vehicle_mut -> Vehicle;
    wreck: wreck_mut -> Wreck;
}

lend_army_fields! {
    bunker: screen_mut -> screen: Screen;
    drone: idle_gunners_mut -> idle_gunners: Bounded<Gunner, MAX_DRONES>;
    flag: buildings_until_flag_mut -> buildings_until_flag: i32;
    flag: flag_dry_position_mut -> flag_dry_position: Vec3;
    flag: flag_id_mut -> flag: Option<ObjectId>;
    flag: hiding_cell_mut -> hiding_cell: Option<CellId>;
    lift: lift_id_mut -> lift: Option<ObjectId>;
    vehicle: arrow_due_mut -> arrow_due: Tick;
    vehicle: enemy_arrow_mut -> enemy_arrow: Option<u8>;
    vehicle: idle_since_mut -> idle_since: Tick;
    vehicle: mine_reserve_mut -> mine_reserve: u8;
    vehicle: stock_mut -> stock: [u8; 4];
    vehicle: unreturned_mut -> unreturned: u16;
    vehicle: vehicle_id_mut -> vehicle: Option<ObjectId>;
    vehicle: vehicle_state_mut -> vehicle_state: VehicleState;
    wreck: latest_wreck_mut -> latest_wreck: Option<ObjectId>;
}

lend_fields! {
    demo: demo_mut -> world.demo: Option<DemoRun>;
    hum: hum_mut -> world.hum: Hum;
    lift: pad_lit_mut -> world.pad_lit: bool;
    probe: friend_in_line_of_fire_mut -> world.carry_over.friend_in_line_of_fire: bool;
    soldier: bumps_mut -> contacts.soldier: Bumps;
    submarine: submarine_id_mut -> world.submarine: Option<ObjectId>;
    turret: falling_gun_mut -> world.falling_gun: Option<Pose>;
    vehicle: road_mask_mut -> world.carry_over.road_mask: u8;
}

impl Context<'_> {
    /// All that a debris program works on, borrowed at once. `None` if the piece has gone.
    #[inline]
    pub(crate) fn debris_parts(&mut self, _: debris::Key, slot: Slot) -> Option<(&mut Debris, &mut Body, &mut Random)> {
        let (body, Kind::Debris(piece)) = self.world.pool.parts_mut(slot) else { return None };
        Some((piece, body, &mut self.world.carry_over.random))
    }
}
