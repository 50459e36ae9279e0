//! What a radar picks up besides the ground. It is kept because the radar goes on showing it after its vehicle is lost.

use minicbor::{Decode, Encode};
use openrf_data::math::Fix;
use openrf_data::program::hud::Instrument;
use openrf_data::{Bounded, Program};

use crate::enemy::drone::MAX_DRONES;
use crate::world::{CellId, Kind, List, Slot};
use crate::{Rules, Team, World};

/// Each team's vehicle, flag and drones.
pub const MAX_BLIPS: usize = 2 * (2 + MAX_DRONES);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum BlipShape {
    #[n(0)]
    Box,
    #[n(1)]
    Plus,
    #[n(2)]
    Flag,
    #[n(3)]
    Drone,
}

impl BlipShape {
    /// How a team's vehicle with this instrument shows on any radar.
    pub fn of_vehicle(instrument: &Instrument, team: Team) -> BlipShape {
        if instrument.blip_is_plus[team.index()] { BlipShape::Plus } else { BlipShape::Box }
    }
}

/// A vehicle, a drone or a flag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Blip {
    /// Column and row, which may be off the map.
    #[n(0)]
    pub cell: (i16, i16),
    #[n(1)]
    pub shape: BlipShape,
    #[n(2)]
    pub team: Team,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Sweep {
    /// The column and row of the radar's own vehicle, which may be off the map.
    #[n(0)]
    pub centre: (i16, i16),
    /// Later ones cover earlier ones. Both players see the same.
    #[n(1)]
    pub blips: Bounded<Blip, MAX_BLIPS>,
    /// For a while after a hit: how hurt the vehicle is, from 0 to 15.
    #[n(2)]
    pub damage: Option<u8>,
    /// The octant in which the other team's vehicle lies, or 8 if it is near.
    #[n(3)]
    pub enemy_arrow: Option<u8>,
    /// The radar has reached the map's edge since the dashboards settled.
    #[n(4)]
    pub has_reached_edge: bool,
}

impl Sweep {
    /// `None` if the team has no vehicle out.
    pub(super) fn take(program: &Program, world: &World, team: Team, earlier: Option<&Sweep>) -> Option<Sweep> {
        let army = world.army(team);
        let vehicle = program.vehicle(army.vehicle_state.kind());
        let mut sweep = Sweep {
            centre: cell_of(world, world.vehicle_of(team)?),
            blips: blips(program, world),
            damage: Sweep::damage(
                world.now - army.vehicle_state.flash_until(),
                army.vehicle_state.hit_points(),
                vehicle.hit_points,
            ),
            enemy_arrow: army.enemy_arrow,
            has_reached_edge: earlier.is_some_and(|sweep| sweep.has_reached_edge),
        };
        sweep.has_reached_edge |= sweep.is_at_edge(&vehicle.instrument);
        Some(sweep)
    }

    /// `since_flash` is negative while the vehicle is still flashing from the hit.
    pub fn damage(since_flash: i32, hit_points: Fix, full: Fix) -> Option<u8> {
        let sixteenths = || (hit_points * (Fix::from_int(16) / full)).int();
        (-9..64).contains(&since_flash).then(|| (15 - sixteenths()).clamp(0, 15) as u8)
    }

    /// The column and row of the north-west cell that the radar covers.
    pub fn corner(&self, radar: &Instrument) -> (i32, i32) {
        (i32::from(self.centre.0) - (radar.width >> 1), i32::from(self.centre.1) - (radar.height >> 1))
    }

    /// The radar reaches off the map. To the original, so does one that touches the last row or column.
    pub fn is_at_edge(&self, radar: &Instrument) -> bool {
        let is_inland = |first: i32, length: i32| first >= 0 && first + length < CellId::SIDE;
        let (column, row) = self.corner(radar);
        !(is_inland(column, radar.width) && is_inland(row, radar.height))
    }
}

fn cell_of(world: &World, slot: Slot) -> (i16, i16) {
    let (column, row) = CellId::coordinates(world.pool[slot].position);
    (column as i16, row as i16)
}

/// What every radar picks up at this moment. Later ones cover earlier ones.
pub fn blips(program: &Program, world: &World) -> Bounded<Blip, MAX_BLIPS> {
    let instrument = |team| &program.vehicle(world.army(team).vehicle_state.kind()).instrument;
    let blip = |slot: Slot, shape| Blip { cell: cell_of(world, slot), shape, team: world.pool[slot].team };
    let mut teams = Team::BOTH;
    teams.sort_by_key(|&team| instrument(team).blip_priority);
    let vehicles = teams
        .into_iter()
        .filter_map(|team| Some(blip(world.vehicle_of(team)?, BlipShape::of_vehicle(instrument(team), team))));
    let flags = Team::BOTH.into_iter().filter_map(|team| world.flag_of(team));
    let lit = flags.filter(|&slot| matches!(world.pool.kind(slot), Kind::Flag(flag) if flag.blip()));
    // Ours: drones come between the vehicles and the flags, in the order of their updates.
    let drones = drones_on_radar(world).map(|slot| blip(slot, BlipShape::Drone));
    vehicles.chain(drones).chain(lit.map(|slot| blip(slot, BlipShape::Flag))).collect()
}

fn drones_on_radar(world: &World) -> impl Iterator<Item = Slot> {
    let objects = (world.rules == Rules::Original).then(|| world.pool.list(List::Active));
    objects.into_iter().flatten().filter(|&slot| matches!(world.pool.kind(slot), Kind::Drone(_))).take(2 * MAX_DRONES)
}
