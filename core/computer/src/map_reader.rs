//! Reading the map: what is in the way, what is dangerous, and where the enemy is.

use openrf_data::Program;
use openrf_data::math::{Fix, Vec3};
use openrf_data::program::model::DepthHook;
use openrf_data::program::scenery::TouchHook;
use openrf_data::program::shape::{Service, ShapePart};
use openrf_data::program::vehicle::VehicleKind;
use openrf_sim::collision::Water;
use openrf_sim::scenery::{number, terrain};
use openrf_sim::world::{Army, CellId, Kind, Look, Model, Slot};
use openrf_sim::{Team, World};

/// Half the side of a mine's trigger, and room for a vehicle to turn beside it.
pub const MINE_BERTH: Fix = Fix::from_int(16 + 13);
/// What it adds to that where it can, as it steers only so well.
const MINE_MARGIN: Fix = Fix::from_int(6);
/// A ruin can leave a ruin in its turn.
const MAX_STAGES: usize = 4;
/// How far a player without a radar sees.
const SIGHT: Fix = Fix::from_int(200);

#[derive(Clone, Copy)]
pub struct MapReader<'a> {
    pub world: &'a World,
    pub program: &'a Program,
    pub team: Team,
    hull: Option<&'a ShapePart>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    /// Tanks and MSVs roll over rocks and bushes, and sink.
    Tracks,
    /// Jeeps are stopped by both, and swim.
    Wheels,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    None,
    /// A bush to crush, or a gate that opens.
    Yielding,
    /// With the hit points that it will take.
    Breakable(i32),
    Fixed,
}

impl<'a> MapReader<'a> {
    pub fn new(world: &'a World, program: &'a Program, team: Team) -> MapReader<'a> {
        MapReader { world, program, team, hull: Model::Vehicle(VehicleKind::Tank, Look::Intact).shape(program).first() }
    }

    pub fn army(&self) -> &'a Army {
        self.world.army(self.team)
    }

    pub fn has_stock(&self, kind: VehicleKind) -> bool {
        self.army().stock[kind as usize] != 0
    }

    /// An awake turret has the shape of the tower that it was.
    pub fn scenery(&self, cell: CellId) -> u8 {
        let here = self.world.grid[cell];
        if here.scenery() != number::AWAKE_TOWER {
            return here.scenery();
        }
        let tower =
            |slot| if let Kind::Turret(turret) = self.world.pool.kind(slot) { Some(turret.scenery()) } else { None };
        self.world.pool.in_cell(here).find_map(tower).unwrap_or(0)
    }

    pub fn parts(&self, scenery: u8) -> &'a [ShapePart] {
        self.program.scenery(scenery).model.filter(|_| scenery != 0).map_or(&[], |id| &self.program.part(id).shape)
    }

    /// The first part of some scenery that would stop a vehicle.
    fn barrier(&self, scenery: u8, gait: Gait) -> Option<&'a ShapePart> {
        let touch = self.program.scenery(scenery).touch;
        let hull = self.hull?;
        self.parts(scenery).iter().find(|part| {
            let lets_by = match touch {
                Some(TouchHook::Rock) => gait == Gait::Tracks,
                Some(TouchHook::ServiceZone) => part.is_zone,
                _ => false,
            };
            !lets_by && part.layer & hull.mask != 0 && part.low <= hull.high
        })
    }

    /// The hit points of a cell's scenery and of each ruin that follows it, and whether the last of them is in the way.
    pub fn work(&self, cell: CellId, gait: Gait) -> (i32, bool) {
        let mut scenery = self.scenery(cell);
        let mut points = i32::from(self.world.grid[cell].hit_points());
        if self.barrier(scenery, gait).is_none() {
            return (0, false);
        }
        for _ in 0..MAX_STAGES {
            let entry = self.program.scenery(scenery);
            if entry.strength & 7 == 0 {
                break;
            }
            scenery = entry.ruin;
            if self.barrier(scenery, gait).is_none() {
                return (points, false);
            }
            points += i32::from(self.program.scenery(scenery).strength & 7);
        }
        (points, true)
    }

    #[inline]
    pub fn obstacle(&self, cell: CellId, gait: Gait) -> Obstacle {
        if self.world.grid[cell].scenery() == 0 { Obstacle::None } else { self.scenery_obstacle(cell, gait) }
    }

    fn scenery_obstacle(&self, cell: CellId, gait: Gait) -> Obstacle {
        let scenery = self.scenery(cell);
        if self.barrier(scenery, gait).is_none() {
            return Obstacle::None;
        }

        let is_soft = matches!(self.program.scenery(scenery).touch, Some(TouchHook::Bush | TouchHook::Tent));
        if self.has_own_gate(cell) || is_soft && gait == Gait::Tracks {
            return Obstacle::Yielding;
        }
        match self.work(cell, gait) {
            (points, false) => Obstacle::Breakable(points),
            (_, true) => Obstacle::Fixed,
        }
    }

    /// Shut, or moving and so not scenery at the moment.
    pub fn has_own_gate(&self, cell: CellId) -> bool {
        let here = self.world.grid[cell];
        let pool = &self.world.pool;
        let is_shut = matches!(here.scenery(), number::GATE_IN_EAST_WEST_WALL | number::GATE_IN_NORTH_SOUTH_WALL);
        let is_moving = || pool.in_cell(here).any(|slot| matches!(pool.kind(slot), Kind::Gate(_)));
        here.hit_points() != 0 && here.team() == self.team && (is_shut || is_moving())
    }

    /// The middle of what stands in a cell.
    pub fn aim_point(&self, cell: CellId) -> Vec3 {
        let scenery = self.scenery(cell);
        let Some(part) = self.barrier(scenery, Gait::Wheels) else { return cell.centre() };
        let middle = Vec3::new(part.bounds.west + part.bounds.east, part.bounds.north + part.bounds.south, Fix::ZERO)
            .map(|sum| sum >> 1);
        self.world.scenery_position(self.program, scenery, cell.centre()) + part.offset + middle
    }

    /// At the cell's centre.
    #[inline]
    pub fn depth(&self, cell: CellId) -> Water {
        let here = self.world.grid[cell];
        match here.terrain() {
            _ if number::is_bridge(here.scenery()) => Water::Dry,
            terrain::DEEP_WATER => Water::Deep,
            _ if self.is_brink(cell) => self.world.water_at(self.program, cell.centre()),
            ground if terrain::is_wet(ground) => Water::Shallow,
            _ => Water::Dry,
        }
    }

    /// Some of the cell is deep.
    #[inline]
    pub fn is_brink(&self, cell: CellId) -> bool {
        let here = self.world.grid[cell];
        matches!(here.terrain(), terrain::DEEP_WATER | 40..=51) && !number::is_bridge(here.scenery())
    }

    /// A vehicle can be anywhere in it.
    #[inline]
    pub fn is_open(&self, cell: CellId, gait: Gait) -> bool {
        !cell.is_outside()
            && self.obstacle(cell, gait) == Obstacle::None
            && (gait == Gait::Wheels || !self.is_brink(cell))
    }

    pub fn is_hostile_tower(&self, cell: CellId) -> bool {
        let here = self.world.grid[cell];
        let has_gun = || {
            self.program
                .chain(self.program.scenery(self.scenery(cell)).model)
                .any(|(_, part)| part.depth == Some(DepthHook::TowerGun))
        };
        here.hit_points() != 0 && here.scenery() != 0 && here.team() != self.team && has_gun()
    }

    /// The hostile towers that have woken.
    pub fn turrets(&self) -> impl Iterator<Item = CellId> {
        let pool = &self.world.pool;
        let turrets =
            pool.list(openrf_sim::world::List::Active).filter(|&slot| matches!(pool.kind(slot), Kind::Turret(_)));
        turrets.map(|slot| pool[slot].home()).filter(|&cell| self.is_hostile_tower(cell))
    }

    pub fn mines_in(&self, cell: CellId) -> impl Iterator<Item = Vec3> {
        let pool = &self.world.pool;
        pool.in_cell(self.world.grid[cell])
            .filter(|&slot| matches!(pool.kind(slot), Kind::Mine(_)))
            .map(|slot| pool[slot].position)
    }

    /// The cell of a mine that a vehicle at this point could set off.
    pub fn mine_near(&self, point: Vec3) -> Option<CellId> {
        self.mines_within(point, MINE_BERTH).next().map(CellId::at)
    }

    /// A mine is in the next cell, or nearer.
    pub fn is_beside_mine(&self, point: Vec3) -> bool {
        self.mines_within(point, MINE_BERTH + MINE_MARGIN).next().is_some()
    }

    /// Those in a square that reaches so far each way, which must be little more than a cell.
    fn mines_within(&self, point: Vec3, reach: Fix) -> impl Iterator<Item = Vec3> {
        let mined = around(CellId::at(point), 1).filter(|&cell| self.world.grid[cell].has_mine());
        mined.flat_map(|cell| self.mines_in(cell)).filter(move |&mine| square_distance(point, mine) < reach)
    }

    /// Where to pass through a cell: its middle, or a little to the side that is away from a mine, if there is room.
    pub fn waypoint(&self, cell: CellId) -> Vec3 {
        let centre = cell.centre();
        let beside = self.mines_within(centre, MINE_BERTH + MINE_MARGIN).map(CellId::at);
        let away = beside.fold(Vec3::ZERO, |away, mined| away + (centre - mined.centre()));
        if away == Vec3::ZERO {
            return centre;
        }
        let has_room = |columns, rows| cell.offset(columns, rows).is_some_and(|next| self.is_open(next, Gait::Tracks));
        let (columns, rows) = (away.x.0.signum(), away.y.0.signum());
        let shift = |sign: i32, has_room: bool| if has_room { MINE_MARGIN * sign } else { Fix::ZERO };
        centre + Vec3::new(shift(columns, has_room(columns, 0)), shift(rows, has_room(0, rows)), Fix::ZERO)
    }

    /// Whether a vehicle can go straight there, with room on both sides and without a change between driving and swimming.
    pub fn is_clear_run(&self, from: Vec3, to: Vec3, gait: Gait, shunned: &[CellId]) -> bool {
        let samples = from.distance(to).int() / 10 + 1;
        let margin = if gait == Gait::Tracks { 12 } else { 9 };
        let swimming = self.is_brink(CellId::at(from));
        (1..=samples).all(|sample| {
            let point = from + (to - from) * (Fix::from_int(sample) / Fix::from_int(samples));
            let corners = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
                .map(|(x, y)| CellId::at(point + Vec3::pixels(x * margin, y * margin, 0)));
            corners
                .into_iter()
                .all(|cell| self.is_open(cell, gait) && !shunned.contains(&cell) && (swimming || !self.is_brink(cell)))
                && !self.is_beside_mine(point)
        })
    }

    /// The part of a depot in which to stand, and the cell from which to drive in.
    pub fn depot(&self, cell: CellId, service: Service) -> Option<(&'a ShapePart, CellId)> {
        let here = self.world.grid[cell];
        if here.hit_points() == 0 || self.program.scenery(here.scenery()).touch != Some(TouchHook::ServiceZone) {
            return None;
        }
        let zone = self.parts(here.scenery()).iter().find(|part| part.is_zone && part.service == Some(service))?;
        Some((zone, cell.offset(zone.offset.x.0.signum(), zone.offset.y.0.signum())?))
    }

    /// Whether its vehicle, standing at `from`, has a point on the radar or in sight.
    pub fn is_on_radar(&self, from: Vec3, point: Vec3) -> bool {
        let instrument = &self.program.vehicle(self.army().vehicle_state.kind()).instrument;
        square_distance(from, point) <= Fix::from_int(instrument.width.saturating_mul(16)).max(SIGHT)
    }

    /// The other player's vehicle, if it is on the radar or in sight, or has this team's flag.
    pub fn enemy(&self, from: Vec3) -> Option<Slot> {
        self.world.vehicle_of(self.team.other()).filter(|&enemy| {
            self.is_on_radar(from, self.world.pool[enemy].position) || self.world.carries(enemy, self.team)
        })
    }

    /// Where a team's flag is, once it has been found.
    pub fn flag(&self, owner: Team) -> Option<Vec3> {
        self.world.flag_of(owner).map(|flag| self.world.pool[flag].position.on_ground())
    }
}

/// The square of cells within `reach` of one, itself included.
pub fn around(cell: CellId, reach: i32) -> impl Iterator<Item = CellId> {
    (-reach..=reach).flat_map(move |rows| {
        (-reach..=reach).filter_map(move |columns| CellId::new(cell.column() + columns, cell.row() + rows))
    })
}

/// The greater of the distances east to west and north to south. Radars, pads and mines' triggers are all square.
pub fn square_distance(a: Vec3, b: Vec3) -> Fix {
    (a.x - b.x).abs().max((a.y - b.y).abs())
}

/// In cells.
pub fn separation_squared(a: CellId, b: CellId) -> i32 {
    (a.column() - b.column()).pow(2) + (a.row() - b.row()).pow(2)
}
