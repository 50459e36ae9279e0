//! What each demo presses, and when.

use std::ops::RangeInclusive;

use openrf_data::Players;

use super::Demo;
use crate::InputWord;
use crate::world::{Team, Tick};

/// The ticks, the input, and the period with which it is tapped. A tap lasts three ticks, so a period of 1 holds it down.
type Cue = (RangeInclusive<i32>, InputWord, i32);

const EVER: i32 = i32::MAX;
const UP: InputWord = InputWord::FULL_UP;
const DOWN: InputWord = InputWord::FULL_DOWN;
const LEFT: InputWord = InputWord::FULL_LEFT;
const RIGHT: InputWord = InputWord::FULL_RIGHT;
const FIRE: InputWord = InputWord::BUTTON_1;
const FIRE_RAISED: InputWord = InputWord::BUTTON_2;
const TURRET_RIGHT: InputWord = InputWord::BUTTON_5;

const LAUNCH: Cue = (60..=63, FIRE, 1);
const LAUNCH_LATER: Cue = (100..=103, FIRE, 1);
const BAY_BELOW: Cue = (20..=21, DOWN, 1);
const BAY_LEFT: Cue = (36..=37, LEFT, 1);
const LEAVE_PAD: Cue = (420..=439, UP, 1);

const DRIVE: &[Cue] = &[LAUNCH, (420..=EVER, UP, 1), (560..=619, LEFT, 1)];
const SALVOS: &[Cue] = &[
    LAUNCH,
    LEAVE_PAD,
    (530..=759, FIRE, 30),
    (800..=959, FIRE, 30),
    (960..=1019, FIRE_RAISED, 1),
    (1020..=1199, FIRE_RAISED, 40),
];
const TANK_AIMING: &[Cue] = &[(450..=513, RIGHT, 1), (760..=799, TURRET_RIGHT, 1)];
const MSV_AIMING: &[Cue] = &[BAY_BELOW, BAY_LEFT, (450..=529, RIGHT, 1)];
const JEEP: &[Cue] = &[BAY_BELOW, LAUNCH, (440..=475, UP.union(RIGHT), 1), (476..=489, DOWN, 1), (520..=899, FIRE, 40)];
const HELICOPTER: &[Cue] = &[
    BAY_LEFT,
    LAUNCH,
    (700..=729, RIGHT, 1),
    (780..=999, FIRE, 16),
    (1000..=1002, InputWord::BUTTON_3, 1),
    (1020..=1199, FIRE, 30),
];
const TURRET: &[Cue] =
    &[LAUNCH, LEAVE_PAD, (450..=513, RIGHT, 1), (520..=539, TURRET_RIGHT, 1), (560..=EVER, FIRE, 24)];
const FIRST_DUELLIST: &[Cue] = &[LAUNCH, (420..=899, UP, 1), (560..=599, LEFT, 1)];
const SECOND_DUELLIST: &[Cue] = &[BAY_BELOW, LAUNCH_LATER, (470..=999, UP, 1), (620..=649, RIGHT, 1)];
const SECOND_PILOT: &[Cue] = &[(20..=21, LEFT, 1), LAUNCH_LATER, (600..=639, RIGHT, 1), (640..=899, UP, 1)];

pub(super) fn input(demo: Demo, players: Players, team: Team, Tick(time): Tick) -> InputWord {
    let scripts: &[&[Cue]] = match (players, demo, team) {
        (Players::One, Demo::Fire, _) => &[SALVOS, TANK_AIMING],
        (Players::One, Demo::Msv, _) => &[SALVOS, MSV_AIMING],
        (Players::One, Demo::Jeep, _) => &[JEEP],
        (Players::One, Demo::Helicopter, _) => &[HELICOPTER],
        (Players::One, Demo::Turret, _) => &[TURRET],
        (Players::One, Demo::Drone, _) => &[&[LAUNCH, LEAVE_PAD]],
        (Players::One, Demo::Submarine, _) => &[&[BAY_LEFT, LAUNCH]],
        (Players::One, ..) => &[DRIVE],
        (Players::Two, Demo::DuelSpectate, Team::FIRST) => &[&[LAUNCH]],
        (Players::Two, _, Team::FIRST) => &[FIRST_DUELLIST],
        (Players::Two, Demo::DuelHelicopter, _) => &[SECOND_PILOT],
        (Players::Two, ..) => &[SECOND_DUELLIST],
    };
    let due = scripts
        .iter()
        .copied()
        .flatten()
        .filter(|(ticks, _, period)| ticks.contains(&time) && (time - ticks.start()) % period < 3);
    due.fold(InputWord::NONE, |word, &(_, pressed, _)| word | pressed)
}
