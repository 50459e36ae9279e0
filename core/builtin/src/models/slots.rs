//! Where the pictures of moving things lie among the cels. Models and explosions name these runs; the art fills them.

use openrf_data::cels;

use super::{Skin, cel};

/// Consecutive cels, among which the engine chooses by adding a variant to the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub first: u16,
    pub count: u16,
}

impl Run {
    /// Always the run's first cel.
    pub const fn still(self) -> Skin {
        cel(self.first)
    }

    /// The cel that the owner's variant selects.
    pub const fn varied(self) -> Skin {
        cel(self.first).varied()
    }

    pub fn cels(self) -> std::ops::Range<u16> {
        self.first..self.first + self.count
    }
}

/// A vehicle's face in five liveries: the two teams, the flash of a hit, and the two teams burnt out.
pub const LIVERIES: u16 = 5;
const PAIR: u16 = 2;
/// The depths, in pixels, at which vehicles are lost. Each pixel has a picture for each team.
pub const TRACKED_SINK_DEPTH: u16 = 14;
pub const JEEP_SINK_DEPTH: u16 = 13;

/// Lays runs end to end from each starting index.
macro_rules! runs {
    ($($start:expr => { $($(#[$doc:meta])* $name:ident: $count:expr,)* })*) => {
        $(runs!(@chain $start; $($(#[$doc])* $name: $count,)*);)*
        pub const ALL: &[Run] = &[$($($name,)*)*];
    };
    (@chain $first:expr;) => {};
    (@chain $first:expr; $(#[$doc:meta])* $name:ident: $count:expr, $($rest:tt)*) => {
        $(#[$doc])*
        pub const $name: Run = Run { first: $first, count: $count };
        runs!(@chain $name.first + $name.count; $($rest)*);
    };
}

runs! {
    167 => {
        TANK_SIDE: LIVERIES, TANK_NOSE: LIVERIES, TANK_GLACIS: LIVERIES, TANK_DECK: LIVERIES, TANK_TAIL: LIVERIES,
        TURRET_BROW: LIVERIES, TURRET_ROOF: LIVERIES, TURRET_CHEEK: LIVERIES, TURRET_SIDE: LIVERIES,
        TURRET_END: LIVERIES, BARREL: LIVERIES, MUZZLE: LIVERIES,
        MSV_SIDE: LIVERIES, MSV_GRILLE: LIVERIES, MSV_WINDSCREEN: LIVERIES, MSV_ROOF: LIVERIES,
        MSV_CAB_BACK: LIVERIES, MSV_BED: LIVERIES, MSV_TAIL: LIVERIES, MSV_RACK_SIDE: LIVERIES,
        MSV_TRAY: LIVERIES, MSV_PEDESTAL: LIVERIES,
        TRACKED_SHADOW: 1, JEEP_SHADOW: 1,
        /// Burnt ground under a hulk.
        SCORCH: 1,
        HELICOPTER_REMAINS: PAIR,
    }
    cels::MSV_ROCKETS as u16 => {
        /// One, two and three rockets in the rack.
        MSV_ROCKETS: 3,
        JEEP_SIDE: LIVERIES, JEEP_GRILLE: LIVERIES, JEEP_BONNET: LIVERIES, JEEP_TUB: LIVERIES, JEEP_TAIL: LIVERIES,
        JEEP_HOOP: LIVERIES, DRIVER_FRONT: LIVERIES, DRIVER_SIDE: LIVERIES, DRIVER_BACK: LIVERIES,
        DRIVER_HELMET: LIVERIES,
        HELICOPTER_NOSE_TOP: LIVERIES, HELICOPTER_NOSE_SIDE: LIVERIES, HELICOPTER_CANOPY: LIVERIES,
        HELICOPTER_CABIN_SIDE: LIVERIES, HELICOPTER_ENGINE_TOP: LIVERIES, HELICOPTER_ENGINE_SIDE: LIVERIES,
        HELICOPTER_BOOM: LIVERIES, HELICOPTER_STABILISER: LIVERIES, HELICOPTER_WING: LIVERIES,
        HELICOPTER_POD: LIVERIES, HELICOPTER_POD_NOSE: LIVERIES, HELICOPTER_POD_TAIL: LIVERIES,
    }
    *cels::WINDSCREENS.start() as u16 => {
        /// The engine mixes some colours of these with the screen.
        JEEP_WINDSCREEN: LIVERIES,
    }
    cels::TYRES as u16 => {
        /// Four steps of rolling.
        TYRES: 4,
    }
    *cels::CANOPIES.start() as u16 => {
        /// Mixed like the windscreen, which blurs the tail rotor.
        HELICOPTER_FIN: LIVERIES,
    }
    579 => {
        HELICOPTER_SHADOW: 1,
        /// Half of the rotor at four speeds.
        ROTOR: 4, ROTOR_SHADOW: 3, BLADE: 1, BLADE_SHADOW: 1,
        DRONE_TOP: PAIR, DRONE_FACE: PAIR, DRONE_SIDE: PAIR, DRONE_DUCT: PAIR, DRONE_GUN: 1, DRONE_ROTOR: 1,
        DRONE_RIM: PAIR, DRONE_SHADOW: 1,
        SUBMARINE: 25,
        /// Eight facings, each with ten frames for each team.
        SOLDIER: 8 * 20,
        /// Soldiers of a neutral building count as teams 2 and 3, which reaches two cels beyond the three poses.
        FALLEN_SOLDIER: 8,
        SOLDIER_SHADOW: 1,
    }
    822 => {
        LIFT_WEST_DOOR: PAIR,
    }
    cels::LIFT_EAST_DOOR as u16 => {
        LIFT_EAST_DOOR: PAIR,
        SHAFT_BACK: 1, SHAFT_WEST: 1, SHAFT_EAST: 1, LIFT_PLATFORM: PAIR,
    }
    cels::LIFT_WARNING_STRIP as u16 => {
        LIFT_STRIP: 1,
    }
    1066 => {
        ROCKET: 1, MISSILE: 1, TORPEDO: 1, MISSILE_SHADOW: 1, SHELL: 1, SHELL_SHADOW: 1, EXHAUST: 4,
        /// Dark, armed and blinking.
        MINE: 3,
        CRATE: 1,
        FIREBALL: 24, FIRE_BILLOW: 24, BLAST: 16, SMOKE_COLUMN: 24, FLAMES: 20, SPARKS: 12, RICOCHET: 12,
        GROUND_GLOW: 10, SHOCK_RING: 12,
        WATER_RING: 17, WATER_PLUME: 17, WATER_DROPS: 9,
        DUST: 14, DUST_DRIFT: 14, GRIT: 14, EARTH_FOUNTAIN: 17, STONE_FOUNTAIN: 17,
        MUZZLE_FLASH: 12, TRAIL: 16,
    }
    1400 => {
        SINKING_TANK_DECK: PAIR * TRACKED_SINK_DEPTH, SINKING_TANK_ROOF: PAIR * TRACKED_SINK_DEPTH,
        SINKING_MSV_DECK: PAIR * TRACKED_SINK_DEPTH, SINKING_MSV_ROOF: PAIR * TRACKED_SINK_DEPTH,
        SINKING_TRACKS: PAIR * TRACKED_SINK_DEPTH, SINKING_TURRET: PAIR * TRACKED_SINK_DEPTH,
        SINKING_BARREL: PAIR * TRACKED_SINK_DEPTH, SINKING_CAB: PAIR * TRACKED_SINK_DEPTH,
        SINKING_ROCKETS: PAIR * TRACKED_SINK_DEPTH,
        SINKING_JEEP_DECK: PAIR * JEEP_SINK_DEPTH, SINKING_JEEP_SIDE: PAIR * JEEP_SINK_DEPTH,
        SINKING_DRIVER: PAIR * JEEP_SINK_DEPTH,
        /// Frames 10 to 19 of each team's 25 are shown.
        SWIMMER: 45,
    }
    1778 => {
        /// A round pool of light.
        GLOW: 1,
        GRENADE: PAIR * 12,
        FLAG_CARRIED: PAIR * 13, FLAG_STANDING: PAIR * 13, FLAG_FOOT: 1,
    }
    1917 => {
        /// A fragment burning away.
        EMBER: 8,
    }
    1987 => {
        RIPPLES: 8,
        WAKE: 13, BOAT_WASH: 18, BOAT_TRAIL: 18, BOAT_FLOAT: 1,
    }
}
