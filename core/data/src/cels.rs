//! The cels that the engine names by number. A disc's art has each picture here, and so does the built-in game's.
//!
//! Where there are several of a kind, the number is that of the first.

use std::ops::RangeInclusive;

pub const BRIDGE_PLANK: i32 = 166;
/// The MSV's rack with one, two and three rockets in it.
pub const MSV_ROCKETS: i32 = 324;
/// Some colours of these are translucent.
pub const WINDSCREENS: RangeInclusive<i32> = 452..=456;
/// Four steps of rolling.
pub const TYRES: i32 = 457;
/// Some colours of these are translucent.
pub const CANOPIES: RangeInclusive<i32> = 524..=578;
/// One for each team.
pub const LIFT_EAST_DOOR: i32 = 824;
pub const LIFT_WARNING_STRIP: i32 = 831;
pub const GATE_LAMP_CLOSED: i32 = 857;
pub const GATE_LAMP_OPEN: i32 = 858;

pub const PANEL_FRAME: i32 = 1940;
pub const PANEL_BACKING: i32 = 1942;
/// By vehicle kind.
pub const DASHBOARDS: i32 = 1943;
/// Sixteen, from unhurt to nearly destroyed.
pub const HIT_RINGS: i32 = 1947;
/// An empty place in the jeep's grenade rack that has a grenade on its left.
pub const RACK_BESIDE_PIP: i32 = 1966;
pub const RACK: i32 = RACK_BESIDE_PIP + 1;
pub const PIP: i32 = RACK + 1;
/// The compass's lamp for the enemy's flag, and for home. The cel after each holds its unlit colours.
pub const COMPASS_LAMPS: [i32; 2] = [1969, 1971];
/// The helicopter's lit lamp for the missiles, and for the gun. The cel after each is the unlit one.
pub const WEAPON_LAMPS: [i32; 2] = [1977, 1979];

pub const HANGAR: i32 = 2075;
pub const PLATFORM: i32 = HANGAR + 1;
pub const SPOTLIGHT: i32 = HANGAR + 2;
pub const OPEN_BAY: i32 = HANGAR + 3;
pub const PLATFORM_COLUMN: i32 = HANGAR + 4;
/// Four variants.
pub const SOIL: i32 = 2080;
pub const SKY_OVER_SHAFT: i32 = 2084;
/// Two variants.
pub const SKY: i32 = SKY_OVER_SHAFT + 1;
/// Three variants.
pub const CLOUDS: i32 = 2087;
/// The frame of the map window.
pub const MAP_FRAME: i32 = 2090;
/// Three steps of the arrow under the chosen bay.
pub const BAY_POINTERS: i32 = 2091;
/// By vehicle kind, and within that by team.
pub const SIDE_VIEWS: i32 = 2094;

/// It crosses out a lost vehicle.
pub const CROSS: i32 = 2125;
/// Seven mouths of team 0's skull, and then of team 1's.
pub const SKULLS: i32 = CROSS + 1;
/// A blank cel that carries filled rectangles. Its size affects how they round.
pub const BLANK: i32 = 2141;
/// From 0 to 9.
pub const DIGITS: i32 = 2146;
pub const GRENADE_ICON: i32 = 2156;
pub const ROCKET_ICON: i32 = GRENADE_ICON + 1;
pub const MINE_ICON: i32 = GRENADE_ICON + 2;
pub const MISSILE_ICON: i32 = GRENADE_ICON + 3;
pub const SHELL_ICON: i32 = GRENADE_ICON + 4;
/// The jeep's, the helicopter's, the tank's and the MSV's.
pub const VEHICLE_CARDS: i32 = 2161;
