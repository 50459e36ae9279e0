//! Every short animation: its layers of sprites, its timing and its script.

use super::debris::Set;
use super::scenery::number;
use super::script::{self, Op};
use super::shapes::WHAT_SHOTS_HIT;
use super::sounds::Event;
use crate::master::program::{ProgramWriter, Word, record};
use crate::models::Point;
use crate::models::billboard;
use crate::models::objects::{ripples, shots};
use crate::models::slots::*;

/// An upright picture is this much taller than wide, and has the ground this far down, both in widths.
pub const UPRIGHT_HEIGHT: f32 = 1.25;
pub const UPRIGHT_GROUND: f32 = 1.0;

/// Animation frames per tick.
const BRISK: Word = 0x5555;
const STEADY: Word = 0x4000;
const SLOW: Word = 0x2aaa;

/// A run of cels played on a quad.
#[derive(Clone)]
struct Layer {
    run: Run,
    from: i8,
    corners: [Point; 4],
    /// The head of a group of four layers, of which each explosion shows one.
    one_of_four: bool,
}

fn upright(run: Run, from: i8, width: f32) -> Layer {
    let corners = billboard([-width / 2.0, width * UPRIGHT_GROUND], [width, width * UPRIGHT_HEIGHT]);
    Layer { run, from, corners, one_of_four: false }
}

fn level(run: Run, from: i8, width: f32) -> Layer {
    let half = width / 2.0;
    let corners = [[-half, -half, 0.0], [half, -half, 0.0], [half, half, 0.0], [-half, half, 0.0]];
    Layer { run, from, corners, one_of_four: false }
}

impl Layer {
    fn at(self, place: Point) -> Self {
        Self { corners: self.corners.map(|corner| [0, 1, 2].map(|axis| corner[axis] + place[axis])), ..self }
    }

    fn mirrored(self) -> Self {
        Self { corners: [1, 0, 3, 2].map(|corner| self.corners[corner]), ..self }
    }
}

/// Two pictures, each either way round, so that repeated hits do not look alike.
fn either(runs: [Run; 2], width: f32) -> Vec<Layer> {
    let [a, b] = runs.map(|run| upright(run, 1, width));
    vec![Layer { one_of_four: true, ..a.clone() }, b.clone(), a.mirrored(), b.mirrored()]
}

/// A jet from the origin along y, drawn level and upright. The cel's left edge is at the origin.
fn jet(length: f32) -> Vec<Layer> {
    let half = length.abs() / 4.0;
    let level = [[-half, 0.0, 0.0], [-half, length, 0.0], [half, length, 0.0], [half, 0.0, 0.0]];
    let layer = |corners| Layer { run: MUZZLE_FLASH, from: 1, corners, one_of_four: false };
    vec![layer(level), layer(level.map(|[x, y, _]| [0.0, y, -x]))]
}

/// Light on the ground, a flash, a ball of fire and its smoke.
fn conflagration(fire: Run, width: f32, height: f32) -> Vec<Layer> {
    let raised = |layer: Layer| layer.at([0.0, 0.0, height]);
    vec![
        level(GROUND_GLOW, 1, width * 1.5),
        level(SHOCK_RING, 1, width * 1.6),
        raised(upright(SMOKE_COLUMN, 5, width * 1.1)),
        raised(upright(fire, 1, width)),
        raised(upright(BLAST, 1, width * 1.1)),
    ]
}

fn with<T>(first: impl IntoIterator<Item = T>, more: impl IntoIterator<Item = T>) -> Vec<T> {
    first.into_iter().chain(more).collect()
}

fn sound(event: Event) -> Op {
    Op::Sound(event.script_number())
}

/// A boom, and the ground lit for one update.
fn bang(event: Event, flash: u8, then: impl IntoIterator<Item = Op>) -> Vec<Op> {
    [sound(event), Op::Nothing, Op::Wait(3), Op::Flash(flash), Op::Yield, Op::Plain].into_iter().chain(then).collect()
}

/// Gives the walls next to a breach a broken end, and brings down a gate that has lost its wall.
fn breach() -> Vec<Op> {
    use number::*;
    const UNDER_EAST_WEST_GATE: u8 = 88;
    const UNDER_NORTH_SOUTH_GATE: u8 = 89;
    let (west, east, north, south) = ([-1, 0], [1, 0], [0, -1], [0, 1]);
    let edits = [
        (west, WALL_BROKEN_WEST, WALL_BROKEN_EAST_AND_WEST),
        (east, WALL_BROKEN_EAST, WALL_BROKEN_EAST_AND_WEST),
        (west, EAST_WEST_WALL, WALL_BROKEN_EAST),
        (east, EAST_WEST_WALL, WALL_BROKEN_WEST),
        (north, WALL_BROKEN_NORTH, WALL_BROKEN_NORTH_AND_SOUTH),
        (south, WALL_BROKEN_SOUTH, WALL_BROKEN_NORTH_AND_SOUTH),
        (north, NORTH_SOUTH_WALL, WALL_BROKEN_SOUTH),
        (south, NORTH_SOUTH_WALL, WALL_BROKEN_NORTH),
    ];
    let gates = [
        (west, UNDER_EAST_WEST_GATE),
        (east, UNDER_EAST_WEST_GATE),
        (north, UNDER_NORTH_SOUTH_GATE),
        (south, UNDER_NORTH_SOUTH_GATE),
    ];
    let edits = edits.map(|(at, from, to)| Op::ReplaceScenery { at, from, to });
    let gates = gates.map(|(at, terrain)| Op::DestroyIfTerrain { at, terrain });
    [Op::Wait(11)].into_iter().chain(edits).chain(gates).chain([Op::Collapse]).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Explosion {
    BurningPlant,
    CrushedPlant,
    FuelTank,
    AmmunitionStore,
    Wall,
    Watchtower,
    FlagBuilding,
    Bridge,
    Hospital,
    Prison,
    House,
    Factory,
    Tent,
    SmallSplash,
    Splash,
    BigSplash,
    SmallDust,
    LargeDust,
    RoadDust,
    RoadBlast,
    SceneryHit,
    ObjectHit,
    /// Also a tank's and a helicopter's end.
    Drone,
    Jeep,
    Msv,
    Sunk,
    Mine,
    MsvBackBlast,
    TankMuzzle,
    MissileBackBlast,
    MissileSmoke,
}

/// The explosions that the engine starts by address.
const ROOTS: [(&str, Explosion); 13] = [
    ("explosion_small_splash", Explosion::SmallSplash),
    ("explosion_splash", Explosion::Splash),
    ("explosion_big_splash", Explosion::BigSplash),
    ("explosion_small_dust", Explosion::SmallDust),
    ("explosion_large_dust", Explosion::LargeDust),
    ("explosion_road_dust", Explosion::RoadDust),
    ("explosion_drone", Explosion::Drone),
    ("explosion_sunk", Explosion::Sunk),
    ("explosion_mine", Explosion::Mine),
    ("explosion_msv_back_blast", Explosion::MsvBackBlast),
    ("explosion_tank_muzzle", Explosion::TankMuzzle),
    ("explosion_missile_back_blast", Explosion::MissileBackBlast),
    ("explosion_missile_smoke", Explosion::MissileSmoke),
];

impl Explosion {
    /// Its length in frames, and its rate.
    fn timing(self) -> (Word, Word) {
        match self {
            Self::BurningPlant => (24, STEADY),
            Self::CrushedPlant => (2, BRISK),
            Self::FuelTank | Self::AmmunitionStore | Self::Msv => (29, STEADY),
            Self::Wall | Self::Drone => (27, STEADY),
            Self::Watchtower | Self::FlagBuilding | Self::MissileSmoke => (17, SLOW),
            Self::Bridge => (22, STEADY),
            Self::Hospital | Self::Prison | Self::House | Self::Factory => (25, STEADY),
            Self::MsvBackBlast | Self::MissileBackBlast => (25, STEADY),
            Self::Tent => (1, STEADY),
            Self::SmallSplash => (10, STEADY),
            Self::Splash | Self::SmallDust | Self::LargeDust | Self::RoadDust | Self::RoadBlast => (18, STEADY),
            Self::BigSplash => (18, SLOW),
            Self::SceneryHit | Self::ObjectHit => (16, STEADY),
            Self::Jeep => (27, BRISK),
            Self::Sunk => (40, STEADY),
            Self::Mine => (25, SLOW),
            Self::TankMuzzle => (25, BRISK),
        }
    }

    /// From the back to the front.
    fn layers(self) -> Vec<Layer> {
        let splash = |width: f32| vec![level(WATER_RING, 1, width * 1.3), upright(WATER_PLUME, 1, width)];
        let fountain = |run, width: f32| vec![level(SHOCK_RING, 1, width * 1.2), upright(run, 1, width)];
        let flanks = |from, width: f32, apart: f32| {
            [
                upright(FIRE_BILLOW, from, width).at([-apart, 4.0, 0.0]),
                upright(FIREBALL, from + 1, width).mirrored().at([apart, 6.0, 0.0]),
            ]
        };
        match self {
            Self::BurningPlant => {
                vec![
                    level(GROUND_GLOW, 2, 36.0),
                    upright(SMOKE_COLUMN, 1, 34.0).at([0.0, 0.0, 4.0]),
                    upright(FLAMES, 1, 28.0),
                ]
            }
            Self::CrushedPlant | Self::Tent => vec![upright(DUST, 1, 24.0)],
            Self::FuelTank => {
                with(conflagration(FIREBALL, 80.0, 4.0), with(flanks(3, 44.0, 18.0), [upright(FLAMES, 9, 40.0)]))
            }
            Self::AmmunitionStore => with(
                conflagration(FIRE_BILLOW, 68.0, 4.0),
                [(4, -14.0), (8, 13.0), (12, -3.0)].map(|(from, x)| upright(BLAST, from, 40.0).at([x, 6.0, 6.0])),
            ),
            Self::Wall => {
                with(conflagration(FIRE_BILLOW, 54.0, 4.0), [upright(STONE_FOUNTAIN, 9, 56.0).at([0.0, 8.0, 0.0])])
            }
            Self::Watchtower => vec![
                level(GROUND_GLOW, 1, 60.0),
                upright(EARTH_FOUNTAIN, 1, 48.0),
                upright(BLAST, 1, 48.0).at([0.0, 0.0, 12.0]),
            ],
            Self::FlagBuilding => with(fountain(STONE_FOUNTAIN, 64.0), [upright(BLAST, 1, 64.0).at([0.0, 0.0, 14.0])]),
            Self::Bridge => {
                with(vec![level(WATER_RING, 5, 64.0), upright(WATER_PLUME, 5, 52.0)], [upright(BLAST, 1, 52.0)])
            }
            Self::Hospital | Self::House => {
                with(conflagration(FIREBALL, 62.0, 2.0), [upright(FLAMES, 5, 30.0).at([-7.0, 8.0, 0.0])])
            }
            Self::Prison | Self::Factory => with(conflagration(FIRE_BILLOW, 68.0, 4.0), flanks(2, 38.0, 13.0)),
            Self::SmallSplash => vec![upright(WATER_DROPS, 1, 18.0)],
            Self::Splash => splash(30.0),
            Self::BigSplash | Self::Sunk => splash(42.0),
            Self::SmallDust => either([DUST, DUST_DRIFT], 22.0),
            Self::LargeDust => fountain(EARTH_FOUNTAIN, 34.0),
            Self::RoadDust => either([GRIT, GRIT], 22.0),
            Self::RoadBlast => fountain(STONE_FOUNTAIN, 34.0),
            Self::SceneryHit => with(vec![upright(GRIT, 2, 22.0)], either([SPARKS, RICOCHET], 28.0)),
            Self::ObjectHit => either([SPARKS, RICOCHET], 24.0),
            Self::Drone => conflagration(FIREBALL, 52.0, 0.0).split_off(2),
            Self::Jeep => conflagration(FIRE_BILLOW, 42.0, 0.0),
            Self::Msv => with(
                conflagration(FIREBALL, 58.0, 0.0),
                [(5, 10.0), (9, -9.0)].map(|(from, x)| upright(BLAST, from, 36.0).at([x, 3.0, 8.0])),
            ),
            Self::Mine => with([upright(EARTH_FOUNTAIN, 2, 72.0)], conflagration(FIRE_BILLOW, 52.0, 0.0)),
            Self::MsvBackBlast | Self::MissileBackBlast => jet(24.0),
            Self::TankMuzzle => jet(-20.0).into_iter().map(|layer| layer.at([0.0, -3.0, 0.0])).collect(),
            Self::MissileSmoke => vec![upright(TRAIL, 1, 18.0).at([0.0, 0.0, -5.0])],
        }
    }

    fn script(self) -> Vec<Op> {
        use Op::*;
        let boom = |flash, then: Vec<Op>| bang(Event::StructureBoom, flash, then);
        match self {
            Self::BurningPlant => with([Shatter(Set::Burning), CollapseAfter(40)], bang(Event::SmallBang, 0, [])),
            Self::CrushedPlant => vec![Wait(1), Shatter(Set::Crushed), sound(Event::Crush), Collapse],
            Self::FuelTank => {
                // The crater's picture depends on which side the pump was.
                let sides = number::FUEL_TANKS.into_iter().zip(0..).map(|(scenery, side)| SetSide { scenery, side });
                let end = [Shatter(Set::Masonry), Collapse, sound(Event::StructureBoom), Flash(1), Yield, Plain];
                bang(Event::LargeExplosion, 0, [Wait(11)].into_iter().chain(sides).chain(end))
            }
            Self::AmmunitionStore => {
                let next_door = [[-1, 0], [1, 0], [0, -1], [0, 1]]
                    .map(|at| DestroyIfScenery { at, scenery: number::AMMUNITION_STORE });
                let burst = [
                    Scatter(shots::store_contents().into(), Set::Munitions),
                    Collapse,
                    Wait(8),
                    sound(Event::DebrisExplosion),
                ];
                bang(Event::LargeExplosion, 1, burst.into_iter().chain(next_door))
            }
            Self::Wall => boom(1, breach()),
            Self::Watchtower => boom(1, vec![Wait(4), Shatter(Set::Folding), CollapseAfter(60)]),
            Self::FlagBuilding => boom(1, vec![Wait(4), Shatter(Set::Folding), Collapse]),
            Self::Bridge => boom(0, vec![Wait(6), Collapse]),
            Self::Hospital => boom(0, vec![Shatter(Set::Masonry), Collapse]),
            Self::Prison => boom(1, vec![Wait(11), Shatter(Set::Masonry), Collapse]),
            Self::House => boom(1, vec![Shatter(Set::Masonry), Collapse]),
            Self::Factory => boom(1, vec![Wait(9), Collapse]),
            Self::Tent => vec![Shatter(Set::Folding), sound(Event::Crush), Collapse],
            Self::SmallSplash => vec![sound(Event::SmallSplash)],
            Self::Splash | Self::BigSplash => vec![sound(Event::Splash)],
            Self::SmallDust => vec![sound(Event::LightSoilHit)],
            Self::LargeDust => vec![sound(Event::HeavySoilHit)],
            Self::RoadDust => vec![sound(Event::LightRoadHit)],
            Self::RoadBlast => vec![sound(Event::HeavyRoadHit)],
            Self::SceneryHit => vec![sound(Event::SmallBang)],
            Self::ObjectHit => vec![OneOf(Event::METAL_HITS.map(sound).into())],
            Self::Drone => {
                vec![Branch(bang(Event::LowExplosion, 1, [])), sound(Event::DebrisExplosion), Flash(1), Yield, Plain]
            }
            // A small vehicle goes up at once, without the first swelling of the fire.
            Self::Jeep => vec![SetFrame(2), sound(Event::LowExplosion), Flash(0), Yield, Plain],
            Self::Msv => {
                let cooking_off =
                    [5, 9].map(|frame| [Wait(frame), MaybeSkip { times: 1, out_of: 4 }, sound(Event::SmallBang)]);
                bang(Event::LargeExplosion, 1, cooking_off.into_iter().flatten())
            }
            Self::Sunk => vec![sound(Event::Splash), Wait(17), Show(ripples().into()), Wait(33), Delete],
            Self::Mine => vec![
                DamageBox { heights: [-4, 4], size: [8, 8], mask: WHAT_SHOTS_HIT, damage: -1 },
                sound(Event::LargeExplosion),
                Wait(4),
                BoxRadius(25),
                Flash(1),
                Yield,
                BoxRadius(12),
                Plain,
                Wait(8),
                BoxRadius(16),
                Wait(12),
                BoxRadius(20),
            ],
            Self::MsvBackBlast | Self::TankMuzzle | Self::MissileBackBlast => vec![Wait(5), Detach],
            Self::MissileSmoke => vec![],
        }
    }

    /// Fire covers what it destroys, while a gun's flash sorts with its vehicle.
    fn bias(self) -> f32 {
        match self {
            Self::MsvBackBlast | Self::TankMuzzle | Self::MissileBackBlast | Self::MissileSmoke => 8.0,
            Self::SmallSplash | Self::Splash | Self::SmallDust | Self::RoadDust | Self::Sunk => 10.0,
            _ => 34.0,
        }
    }

    /// Returns the descriptor's address.
    pub fn write(self, program: &mut ProgramWriter) -> Word {
        const NEVER_FADES: i8 = i8::MAX;
        const ONE_OF_FOUR: u8 = 2;
        let (layers, (length, rate)) = (self.layers(), self.timing());
        let vertices: Vec<Point> = layers.iter().flat_map(|layer| layer.corners).collect();
        let faces = layers.iter().zip(0..).map(|(layer, number): (_, Word)| {
            let frames = [layer.from, layer.from + layer.run.count as i8 - 1, NEVER_FADES];
            let corners = [0, 1, 2, 3].map(|corner| number * 4 + corner);
            record![Word::from(layer.run.first), frames, u8::from(layer.one_of_four) * ONE_OF_FOUR, corners]
        });
        let (flags, scale) = (0, 1.0);
        let descriptor = record![
            script::write(program, &self.script()),
            [flags, length << 16],
            self.bias(),
            rate,
            scale,
            [vertices.len() as Word, program.store(vertices)],
            [layers.len() as Word, program.store(faces.collect::<Vec<_>>())],
        ];
        program.place(ROOTS.iter().find(|root| root.1 == self).map(|root| root.0), descriptor)
    }
}

pub fn write(program: &mut ProgramWriter) {
    use Explosion::*;
    for (_, explosion) in ROOTS {
        explosion.write(program);
    }
    // By what was hit: ground, water, road, an object, scenery.
    for (root, impacts) in [
        ("light_impact_explosions", [SmallDust, SmallSplash, RoadDust, ObjectHit, SceneryHit]),
        ("heavy_impact_explosions", [LargeDust, Splash, RoadBlast, ObjectHit, SceneryHit]),
    ] {
        let table = record![impacts.map(|impact| impact.write(program)), 0];
        program.root(root, table);
    }
}
