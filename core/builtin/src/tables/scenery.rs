//! The 91 kinds of scenery: what each withstands, what it leaves behind and what it blocks.

use super::explosions::Explosion;
use super::parts;
use super::shapes::{self, BLASTS, DECKS, SCENERY, SHOTS, Service, Solid, VEHICLES, block, polygon, post, slab};
use crate::art::palette::{RADAR_TEAM, RADAR_TEAM_BRIGHT};
use crate::master::program::{ProgramWriter, Word, record};
use crate::models::scenery::{CORNERS, FACTORY_CELS, HOUSE_CELS, ROOF_OFFSETS, model};

/// The numbers that scripts name.
pub mod number {
    pub const AMMUNITION_STORE: u8 = 14;
    pub const FUEL_TANKS: [u8; 4] = [39, 40, 41, 42];
    pub const NORTH_SOUTH_WALL: u8 = 45;
    pub const EAST_WEST_WALL: u8 = 46;
    pub const WALL_BROKEN_WEST: u8 = 54;
    pub const WALL_BROKEN_EAST: u8 = 55;
    pub const WALL_BROKEN_EAST_AND_WEST: u8 = 56;
    pub const WALL_BROKEN_NORTH: u8 = 57;
    pub const WALL_BROKEN_SOUTH: u8 = 58;
    pub const WALL_BROKEN_NORTH_AND_SOUTH: u8 = 59;
}

pub const COUNT: u8 = 91;
const KEEP_GROUND: u8 = 255;
const SAND: u8 = 0;

#[derive(Clone, Default)]
struct Kind {
    name: &'static str,
    /// The terrain that it brings with it.
    ground: u8,
    strength: u8,
    ruin: u8,
    /// The first of two terrains left where there is no ruin.
    rubble: u8,
    explosion: Option<Explosion>,
    /// The engine lets out at least the difference of the two.
    soldiers: [u8; 2],
    /// Its soldiers belong to the other team.
    captives: bool,
    /// It stands, and so explodes, away from the cell's centre.
    off_centre: bool,
    touch: Option<&'static str>,
    destroy: Option<&'static str>,
    /// Its colour for team 0 and for the others.
    radar: [u8; 2],
    shape: Vec<Solid>,
}

fn inert(name: &'static str, ground: u8) -> Kind {
    Kind { name, ground, ..Kind::default() }
}

fn structure(
    name: &'static str,
    ground: u8,
    strength: u8,
    ruin: u8,
    explosion: Explosion,
    shape: impl Into<Vec<Solid>>,
) -> Kind {
    Kind { strength, ruin, explosion: Some(explosion), shape: shape.into(), ..inert(name, ground) }
}

impl Kind {
    fn touch(self, hook: &'static str) -> Self {
        Self { touch: Some(hook), ..self }
    }

    fn destroy(self, hook: &'static str) -> Self {
        Self { destroy: Some(hook), ..self }
    }

    fn soldiers(self, low: u8, high: u8) -> Self {
        Self { soldiers: [low, high], ..self }
    }

    fn radar(self, colours: [u8; 2]) -> Self {
        Self { radar: colours, ..self }
    }
}

fn whole_cell(height: f32) -> Solid {
    slab([-16.0, -16.0, 15.0, 15.0], height)
}

fn loading_bay(height: f32) -> Solid {
    slab([-16.0, -5.0, 16.0, 7.0], height).at(0.0, 8.0).zone(Service::Ammunition)
}

fn plant(name: &'static str, ruin: u8, shape: impl Into<Vec<Solid>>) -> Kind {
    structure(name, KEEP_GROUND, 1, ruin, Explosion::BurningPlant, shape)
}

fn tree(name: &'static str, ruin: u8, trunk: f32) -> Kind {
    plant(name, ruin, [post(2.0, trunk), post(8.0, 0.0).heights(trunk, trunk + 3.0)])
}

fn rocks(second: Option<[f32; 2]>) -> Kind {
    let shape = second.map(|[x, y]| post(3.0, 5.0).at(x, y)).into_iter().chain([post(4.0, 5.0)]).collect();
    Kind { shape, ..inert("rocks", KEEP_GROUND) }.touch("touch_rock")
}

fn planter(ground: u8, radius: f32, explosion: Explosion) -> Kind {
    let bed = post(16.0, 1.0).layers(SCENERY, SHOTS);
    structure("planter", ground, 1, 83, explosion, [post(radius, 5.0), bed]).touch("touch_bush")
}

fn fuel_tank(ground: u8, [x, y]: [f32; 2]) -> Kind {
    let octagon = [
        [-4.0, -10.0],
        [4.0, -10.0],
        [10.0, -4.0],
        [10.0, 4.0],
        [4.0, 10.0],
        [-4.0, 10.0],
        [-10.0, 4.0],
        [-10.0, -4.0],
    ];
    let shape =
        [polygon(&octagon, 16.0).at(-5.0 * x, -5.0 * y), post(3.0, 3.0).at(12.0 * x, 12.0 * y).zone(Service::Fuel)];
    structure("fuel tank", ground, 1, 77, Explosion::FuelTank, shape).touch("touch_service_zone")
}

fn gate(ground: u8, ruin: u8, barrier: Solid) -> Kind {
    let zone = post(32.0, 24.0).zone(Service::Gate).layers(BLASTS, BLASTS | VEHICLES).rooted("shape_gate_zone");
    structure("gate", ground, 5, ruin, Explosion::Wall, [barrier, zone]).touch("touch_service_zone")
}

fn wall(ground: u8, rubble: u8, bounds: [f32; 4]) -> Kind {
    let wall = structure("wall", ground, 5, 0, Explosion::Wall, [slab(bounds, 19.0)]);
    Kind { rubble, ..wall }.destroy("destroy_standard").radar(RADAR_TEAM)
}

fn tower(name: &'static str, ruin: u8, shape: impl Into<Vec<Solid>>) -> Kind {
    structure(name, 97, 5, ruin, Explosion::Wall, shape)
}

fn kind(number: u8) -> Kind {
    use Explosion::*;
    let building = |name, explosion, solid| structure(name, SAND, 5, 51, explosion, [solid]).soldiers(1, 3);
    let hospital = |solid| structure("hospital", 100, 3, 53, Hospital, [solid]).soldiers(1, 6);
    let tent = |solid| structure("tent", SAND, 1, 64, Tent, [solid]).touch("touch_tent");
    let keep = |height| [slab([-13.0, -16.0, 15.0, 9.0], height)];
    match number {
        1 => plant("large bush", 87, [post(6.0, 7.0)]).touch("touch_bush"),
        2 => plant("small bush", 88, [post(3.75, 4.5)]).touch("touch_bush"),
        3 => tree("palm", 84, 18.0),
        4 => tree("two palms", 85, 15.0),
        5 => tree("tree", 86, 15.0),
        6 => plant("cactus", 84, [block(8.0, 4.0, 15.0)]).touch("touch_bush"),
        7 | 9 => rocks(None),
        8 => rocks(Some([-6.0, 4.0])),
        10 => rocks(Some([-5.0, -7.0])),
        11 => planter(94, 6.0, BurningPlant),
        12 => planter(95, 9.0, Wall),
        13 => planter(96, 2.0, Wall),
        14 => {
            let shape = [block(15.0, 5.0, 15.0).at(0.0, -5.0), loading_bay(15.0)];
            structure("ammunition store", 104, 2, 65, AmmunitionStore, shape).touch("touch_service_zone")
        }
        15..=17 => {
            // With no touch hook, its loading bay is a fence.
            let shape = [block(8.0, 10.0, 15.0).at(-7.5, -4.5), post(6.5, 31.0).at(9.5, -9.5), loading_bay(31.0)];
            Kind { captives: true, ..structure("prison", 103, 5, 73, Prison, shape) }.soldiers(4, 8)
        }
        22 => structure("flag building", 109, 6, 62, FlagBuilding, keep(30.0))
            .destroy("destroy_flag_building")
            .radar(RADAR_TEAM_BRIGHT),
        23..=26 => building("house", House, whole_cell(15.0)),
        27..=30 => {
            building("factory", if number == 30 { House } else { Factory }, whole_cell(20.0).rooted("shape_factory"))
        }
        31..=34 => building("barracks", House, whole_cell(18.0)).soldiers(3, 7),
        35 => structure("outpost", SAND, 2, 82, Watchtower, [post(8.0, 20.0)]).soldiers(2, 5),
        36 => hospital(block(15.0, 8.0, 16.0).at(0.0, -7.5)),
        37 => hospital(block(8.0, 15.0, 16.0).at(-7.5, 0.0)),
        38 => hospital(block(8.0, 15.0, 16.0).at(7.5, 0.0)),
        39 => fuel_tank(SAND, [0.0, -1.0]),
        40 => fuel_tank(101, [0.0, 1.0]),
        41 => fuel_tank(SAND, [1.0, 0.0]),
        42 => fuel_tank(SAND, [-1.0, 0.0]),
        43 => gate(88, 66, block(16.0, 1.0, 16.0)),
        44 => gate(89, 67, block(1.0, 16.0, 16.0)),
        45 | 57..=59 => wall(98, 105, [-10.0, -16.0, 10.0, 15.0]),
        46 | 54..=56 => wall(99, 107, [-16.0, -10.0, 15.0, 10.0]),
        47 => tent(block(8.0, 6.0, 10.0)),
        48 => tent(block(6.0, 8.0, 10.0)),
        49 | 50 => tower("gun tower", 60, [whole_cell(24.0)]).destroy("destroy_tower").radar(RADAR_TEAM_BRIGHT),
        60 => tower("tower stump", 61, [whole_cell(22.0)]).radar(RADAR_TEAM),
        68 => tower("unarmed tower", 60, [whole_cell(24.0)]).radar(RADAR_TEAM_BRIGHT),
        90 => tower("place of a turret that is awake", 60, []),
        62 => structure("damaged flag building", 110, 6, 63, Factory, keep(13.86)).radar(RADAR_TEAM_BRIGHT),
        63 => {
            let corners =
                [[-10.0, -13.0], [12.0, -13.0], [-10.0, 5.0], [12.0, 5.0]].map(|[x, y]| post(3.0, 5.0).at(x, y));
            structure("ruined flag building", 111, 0, 63, Factory, corners).touch("touch_flag_ruin")
        }
        66 => inert("ruined gate", 88),
        67 => inert("ruined gate", 89),
        69..=72 => {
            let [x, y, _] = CORNERS[usize::from(number - 69)];
            Kind {
                off_centre: true,
                ..structure("watchtower", SAND, 2, number + 9, Watchtower, [post(6.5, 31.0).at(x, y)])
            }
        }
        74 | 75 => {
            let deck = post(16.0, 0.0).heights(-50.0, 0.5).layers(DECKS, SHOTS);
            structure("bridge deck", KEEP_GROUND, 5, 76, Bridge, [deck]).destroy("destroy_bridge_deck")
        }
        51 | 53 | 61 | 64 | 65 | 73 | 77..=82 => inert("ruin", SAND),
        76 => inert("gap in a bridge", KEEP_GROUND),
        83..=88 => inert("litter", KEEP_GROUND),
        89 => inert("pad light", KEEP_GROUND),
        _ => inert("unused", SAND),
    }
}

/// The engine uses these models for live gates and turrets too.
fn model_root(number: u8) -> Option<&'static str> {
    match number {
        43 => Some("model_gate_in_east_west_wall"),
        44 => Some("model_gate_in_north_south_wall"),
        49 => Some("model_turret"),
        50 => Some("model_large_turret"),
        _ => None,
    }
}

fn entry(program: &mut ProgramWriter, number: u8) -> Vec<u8> {
    let kind = kind(number);
    let model = model(number).map_or(0, |model| parts::write(program, model_root(number), model, &kind.shape));
    let [low, high] = kind.soldiers.map(Word::from);
    let switches = [(kind.rubble != 0, 0x2), (kind.off_centre, 0x10), (kind.captives, 0x8000)];
    let flags =
        switches.into_iter().fold(low << 16 | high << 20, |flags, (on, bit)| if on { flags | bit } else { flags });
    let crush = (kind.touch == Some("touch_bush")).then_some(Explosion::CrushedPlant);
    let (armour, multiplier) = (0, 0);
    record![
        [Word::from(number), program.string(kind.name), model, flags],
        [kind.ground, kind.strength, 0, 0],
        [program.optional_hook(kind.touch), 0, program.optional_hook(kind.destroy), armour, multiplier],
        [crush, kind.explosion].map(|explosion| explosion.map_or(0, |explosion| explosion.write(program))),
        [kind.rubble, kind.ruin, 0, 0],
        kind.radar.map(u16::from),
    ]
}

pub fn write(program: &mut ProgramWriter) {
    let table: Vec<_> = (0..COUNT).map(|number| entry(program, number)).collect();
    program.root("scenery_types", table);

    // The two leaves of an open gate, each reaching inwards from its post.
    let leaf = |bounds, [x, y]: [f32; 2]| slab(bounds, 16.0).at(x, y);
    let west = leaf([-1.0, -1.0, 16.0, 1.0], [-16.0, 0.0]).rooted("shape_gate_west_leaf");
    shapes::write(program, &[west, leaf([-16.0, -1.0, 1.0, 1.0], [16.0, 0.0])]);
    let north = leaf([-1.0, -1.0, 1.0, 16.0], [0.0, -16.0]).rooted("shape_gate_north_leaf");
    shapes::write(program, &[north, leaf([-1.0, -16.0, 1.0, 1.0], [0.0, 16.0])]);

    program.root("house_cels", HOUSE_CELS.map(Word::from));
    program.root("factory_cels", FACTORY_CELS.map(Word::from));
    program.root("roof_cel_offsets", ROOF_OFFSETS);
}
