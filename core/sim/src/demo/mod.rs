//! The scripted demos, which add to the players' input and rearrange the level. They serve as regression tests.

mod script;

use minicbor::{Decode, Encode};
use openrf_data::Players;
use openrf_data::math::{Angle, Fix, Vec3};

use crate::camera::{CameraPose, FLYING_HEIGHT};
use crate::context::define_key;
use crate::enemy::drone;
use crate::rules::flag;
use crate::scenery::{self, SceneryDamage, number};
use crate::vehicle::{self, CRUISING_HEIGHT};
use crate::world::{CellId, Slot, Team, Tick};
use crate::{Context, InputWord, Outcome};

define_key!();

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum Demo {
    #[n(0)]
    Drive,
    #[n(1)]
    Fire,
    #[n(2)]
    Jeep,
    #[n(3)]
    Msv,
    #[n(4)]
    Helicopter,
    #[n(5)]
    Turret,
    #[n(6)]
    Drone,
    #[n(7)]
    Submarine,
    #[n(8)]
    Rules,
    #[n(9)]
    Win,
    #[n(10)]
    Duel,
    #[n(11)]
    DuelHelicopter,
    #[n(12)]
    DuelWin,
    #[n(13)]
    DuelSpectate,
}

impl Demo {
    pub const ALL: [Demo; 14] = {
        use Demo::*;
        [
            Drive,
            Fire,
            Jeep,
            Msv,
            Helicopter,
            Turret,
            Drone,
            Submarine,
            Rules,
            Win,
            Duel,
            DuelHelicopter,
            DuelWin,
            DuelSpectate,
        ]
    };

    pub fn name(self) -> &'static str {
        [
            "drive",
            "fire",
            "jeep",
            "msv",
            "heli",
            "turret",
            "drone",
            "sub",
            "rules",
            "win",
            "2p",
            "2pheli",
            "2pwin",
            "2pspectate",
        ][self as usize]
    }

    /// The kind of map that it is written for.
    pub fn players(self) -> Players {
        if self as u8 >= Demo::Duel as u8 { Players::Two } else { Players::One }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct DemoRun {
    #[n(0)]
    demo: Demo,
    /// How many of its actions are done.
    #[n(1)]
    done: u8,
}

impl DemoRun {
    pub fn new(demo: Demo) -> DemoRun {
        DemoRun { demo, done: 0 }
    }
}

/// Scenery, its place in cells from the first team's pad, and its team.
type Prop = (u8, i32, i32, u8);

const BUSH: u8 = 1;
const PRISON: u8 = 15;
const HOUSE: u8 = 24;
const NORTH_SOUTH_WALL: u8 = 45;
const EAST_WEST_WALL: u8 = 46;

const FIRING_RANGE: [Prop; 6] = [
    (BUSH, -2, 1, 2),
    (HOUSE, -4, 1, 1),
    (NORTH_SOUTH_WALL, -6, 0, 1),
    (NORTH_SOUTH_WALL, -6, 1, 1),
    (NORTH_SOUTH_WALL, -6, 2, 1),
    (number::TOWER, -2, -3, 1),
];
const TOWERS: [Prop; 2] = [(number::TOWER, -4, -1, 1), (number::LARGE_TOWER, -5, 2, 1)];
const GATEWAY: [Prop; 5] = [
    (number::GATE_IN_EAST_WEST_WALL, 0, 3, 0),
    (EAST_WEST_WALL, -1, 3, 0),
    (EAST_WEST_WALL, 1, 3, 0),
    (EAST_WEST_WALL, -2, 3, 0),
    (EAST_WEST_WALL, 2, 3, 0),
];
const BARRACKS: [Prop; 2] = [(HOUSE, 7, 8, 1), (PRISON, 3, 8, 1)];

fn near_pad(cx: &Context, columns: i32, rows: i32) -> Option<CellId> {
    cx.world().army(Team::FIRST).pad.cell.offset(columns, rows)
}

fn place_props(cx: &mut Context, props: &[Prop]) {
    for &(scenery, columns, rows, team) in props {
        if let Some(cell) = near_pad(cx, columns, rows) {
            cx.place_scenery(cell, scenery, Team(team));
        }
    }
}

pub(crate) fn set_up(cx: &mut Context) {
    match cx.world().demo.filter(|_| cx.world().players == Players::One).map(|run| run.demo) {
        Some(Demo::Fire | Demo::Jeep | Demo::Msv | Demo::Helicopter) => place_props(cx, &FIRING_RANGE),
        Some(Demo::Turret) => place_props(cx, &TOWERS),
        Some(Demo::Drone) => Team::BOTH.into_iter().for_each(|team| drone::set_count(cx, team, 3)),
        _ => {}
    }
}

/// Adds the demo's input for the step that ends at `time`.
pub(crate) fn begin_step(cx: &mut Context, mut words: [InputWord; 2], time: Tick) -> [InputWord; 2] {
    let Some(mut run) = cx.world().demo else { return words };
    for team in cx.world().playing_teams() {
        words[team.index()] |= script::input(run.demo, cx.world().players, team, time);
    }
    let [first, second] = Team::BOTH.map(|team| cx.world().vehicle_of(team));
    match (run.demo, cx.world().players, first) {
        (Demo::Submarine, Players::One, None) => run.done = 0,
        (Demo::Submarine, Players::One, Some(vehicle))
            if run.done == 0 && cx.position(vehicle).z >= CRUISING_HEIGHT =>
        {
            carry_to_west_edge(cx, vehicle);
            run.done = 1;
        }
        (Demo::Submarine, Players::One, Some(vehicle))
            if run.done != 0 && cx.position(vehicle).x > Fix::from_int(-96) =>
        {
            words[0] |= InputWord::FULL_UP
        }
        (Demo::DuelWin, Players::Two, Some(_)) if run.done == 0 && time > Tick(700) && second.is_some() => {
            cx.end_game(Outcome::Won(Team::SECOND));
            run.done = 1;
        }
        (Demo::DuelSpectate, Players::Two, Some(vehicle)) if run.done == 0 && time > Tick(420) => {
            vehicle::empty_stock(cx, Team::FIRST);
            cx.damage(vehicle, Fix::from_int(127), None);
            run.done = 1;
        }
        _ => {}
    }
    *cx.demo_mut(KEY) = Some(run);
    words
}

fn carry_to_west_edge(cx: &mut Context, vehicle: Slot) {
    cx.move_to(vehicle, Vec3 { x: Fix::from_int(96), ..cx.position(vehicle) });
    cx.body_mut(vehicle).heading = Angle::WEST;
    let position = cx.position(vehicle);
    cx.camera_mut(Team::FIRST).snap(CameraPose::over(position, FLYING_HEIGHT));
    cx.forget_previous_pose(vehicle);
}

pub(crate) fn end_step(cx: &mut Context) {
    let Some(DemoRun { demo, done }) = cx.world().demo else { return };
    match (demo, done, cx.now().0) {
        (Demo::Win, 0, 120..) => cx.end_game(Outcome::Won(Team::FIRST)),
        (Demo::Rules, 0, 300..) => {
            place_props(cx, &GATEWAY);
            place_props(cx, &BARRACKS);
            if let Some(cell) = near_pad(cx, 2, -1).filter(|_| cx.world().flag_of(Team::SECOND).is_none()) {
                flag::reveal(cx, Team::SECOND, cell.centre());
            }
        }
        (Demo::Rules, 1, 600..) => {
            for cell in BARRACKS.map(|(_, columns, rows, _)| near_pad(cx, columns, rows)).into_iter().flatten() {
                for _ in 1..cx.world().grid[cell].hit_points() {
                    if cx.world().grid[cell].hit_points() > 1 {
                        scenery::damage(cx, cell, SceneryDamage::new(Fix::ONE, None));
                    }
                }
            }
        }
        _ => return,
    }
    *cx.demo_mut(KEY) = Some(DemoRun { demo, done: done + 1 });
}
