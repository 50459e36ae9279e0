//! How a battle stands for one player, in the terms that hints and gauges use. It knows nothing that the screen and
//! the radar do not show.

use openrf_computer::{Gait, MapReader};
use openrf_data::Program;
use openrf_data::math::{Fix, Vec3};
use openrf_data::program::vehicle::{VehicleKind, VehicleType};
use openrf_sim::collision::Water;
use openrf_sim::scenery::number;
use openrf_sim::vehicle::VehicleState;
use openrf_sim::world::{Army, Body, CellId, Slot};
use openrf_sim::{Team, World};

/// How far ahead deep water is noticed. A jeep at full speed needs about a second for the last.
const LOOK_AHEAD: [i32; 3] = [24, 48, 72];

#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub world: &'a World,
    pub program: &'a Program,
    pub team: Team,
    pub vehicle: Option<Driven<'a>>,
    pub enemy_flag: EnemyFlag,
}

/// The vehicle that is out.
#[derive(Clone, Copy)]
pub struct Driven<'a> {
    pub slot: Slot,
    pub body: &'a Body,
    pub state: &'a VehicleState,
    pub spec: &'a VehicleType,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EnemyFlag {
    Hidden,
    /// It shows, but the walls around it still stop a jeep.
    WalledIn {
        cell: CellId,
        hit_points: i32,
    },
    Free(Vec3),
    Carried,
    /// Its owner is taking it back.
    Rescued,
}

impl Driven<'_> {
    pub fn is_jeep(&self) -> bool {
        self.state.kind() == VehicleKind::Jeep
    }

    /// The original's alarm sounds at an eighth, which is often too late to reach a dump.
    pub fn is_low_on_fuel(&self) -> bool {
        self.has_started() && self.state.fuel().int() < self.spec.fuel.capacity / 4
    }

    pub fn is_out_of_ammunition(&self) -> bool {
        let [first, second] = self.state.magazines().map(|magazine| magazine.rounds <= 0);
        self.has_started() && first && (second || self.state.kind() != VehicleKind::Helicopter)
    }

    /// A new vehicle gets its supplies in its first update, and one that runs dry is destroyed.
    fn has_started(&self) -> bool {
        self.state.fuel() > Fix::ZERO
    }
}

impl<'a> Situation<'a> {
    pub fn of(world: &'a World, program: &'a Program, team: Team) -> Self {
        let state = &world.army(team).vehicle_state;
        let spec = program.vehicle(state.kind());
        let vehicle = world.vehicle_of(team).map(|slot| Driven { slot, body: &world.pool[slot], state, spec });
        Self { world, program, team, vehicle, enemy_flag: enemy_flag(MapReader::new(world, program, team)) }
    }

    pub fn army(&self) -> &'a Army {
        self.world.army(self.team)
    }

    pub fn has_stock(&self, kind: VehicleKind) -> bool {
        self.army().stock[kind as usize] != 0
    }

    pub fn pad(&self) -> Vec3 {
        self.army().pad.cell.centre()
    }

    pub fn is_near_pad(&self, pixels: i32) -> bool {
        self.vehicle.is_some_and(|vehicle| vehicle.body.position.distance(self.pad()) < Fix::from_int(pixels))
    }

    /// The nearest of the enemy's flag buildings that are whole, and whether another has fallen.
    pub fn flag_building(&self, from: Vec3) -> Option<(CellId, bool)> {
        let sites = self.world.grid.flag_sites(self.team.other());
        let is_whole = |&site: &CellId| self.world.grid[site].scenery() == number::FLAG_BUILDING;
        let nearest = sites.iter().copied().filter(is_whole).min_by_key(|site| from.distance(site.centre()))?;
        Some((nearest, !sites.iter().all(is_whole)))
    }

    pub fn is_facing_deep_water(&self, vehicle: Driven) -> bool {
        let ahead = |pixels| vehicle.body.position + vehicle.body.heading.direction() * Fix::from_int(pixels);
        let reader = MapReader::new(self.world, self.program, self.team);
        LOOK_AHEAD.into_iter().any(|pixels| reader.depth(CellId::at(ahead(pixels))) == Water::Deep)
    }
}

fn enemy_flag(reader: MapReader) -> EnemyFlag {
    let world = reader.world;
    let Some(flag) = world.flag_of(reader.team.other()).map(|slot| &world.pool[slot]) else { return EnemyFlag::Hidden };
    let cell = CellId::at(flag.position);
    match flag.parent().map(|jeep| world.pool[jeep].team == reader.team) {
        Some(true) => EnemyFlag::Carried,
        Some(false) => EnemyFlag::Rescued,
        None if !world.grid.flag_sites(reader.team.other()).contains(&cell) => EnemyFlag::Free(flag.position),
        // The last ruin keeps its corners, between which a jeep can reach the flag.
        None => match reader.work(cell, Gait::Wheels).0 {
            0 => EnemyFlag::Free(flag.position),
            hit_points => EnemyFlag::WalledIn { cell, hit_points },
        },
    }
}
