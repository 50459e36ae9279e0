//! What is said to a player, who here is the computer or a vehicle that is put in place.

use std::sync::LazyLock;

use openrf_computer::Strength;
use openrf_computer::trial::Trial;
use openrf_data::math::{Angle, Fix, Vec3};
use openrf_data::program::vehicle::VehicleKind;
use openrf_data::{GameData, Map};
use openrf_sim::bunker::Mode;
use openrf_sim::rules::flag;
use openrf_sim::scenery::{self, SceneryDamage};
use openrf_sim::{InputWord, Team, vehicle};
use openrf_text::{Text, Texts};

use super::hint::warnings;
use super::*;

const MEADOW: &str = "map:
    .........
    ..h......
    .........
    .........
    .........
    .........
    .........
    .........
    .........
    .........
    .........
    .........
    ..F......
    .........";

static DATA: LazyLock<GameData> = LazyLock::new(|| GameData::load(openrf_libretro::builtin_disc()).unwrap());

fn compile(text: &str) -> Map {
    openrf_builtin::maps::compile(text.as_bytes()).unwrap().map
}

fn start(text: &str) -> Trial<'static> {
    Trial::start(&DATA, &compile(text), [Strength::Veteran; 2], 0).unwrap()
}

fn situation<'a>(trial: &'a Trial) -> Situation<'a> {
    Situation::of(&trial.world, &DATA.program, Team::FIRST)
}

/// For a player who knows nothing.
fn hint(trial: &Trial) -> Option<Text> {
    Hint::fitting(&situation(trial), |_| false).map(|hint| hint.text)
}

/// Puts a vehicle so many pixels from the pad.
fn station(trial: &mut Trial, kind: VehicleKind, (east, south): (i32, i32), heading: Angle) {
    let position = situation(trial).pad() + Vec3::pixels(east, south, 0);
    vehicle::create(&mut trial.sim().context(), Team::FIRST, kind, position, heading).unwrap();
    *trial.world.army_mut(Team::FIRST).screen.mode_mut() = Mode::Playing;
    wait(trial, 2);
}

fn wait(trial: &mut Trial, steps: usize) {
    (0..steps).for_each(|_| _ = trial.sim().step([InputWord::NONE; 2]));
}

/// Each hint of a whole game, once, in the order in which they first come.
fn hints_of_a_game(deeds: &mut Deeds, maps_won: usize) -> Vec<Text> {
    let (mut trial, mut told) = (start(MEADOW), Vec::new());
    for _ in 0..20_000 {
        let fuel = FuelReading::of(&trial.world, Team::FIRST);
        trial.step();
        deeds.watch(&trial.world, &DATA.program, Team::FIRST, fuel);
        let hint = Hint::fitting(&situation(&trial), |lesson| deeds.prove(lesson, maps_won));
        told.extend(hint.map(|hint| hint.text).filter(|text| !told.contains(text)));
        if trial.world.outcome.is_some() {
            return told;
        }
    }
    panic!("the game never ended");
}

#[test]
fn a_beginner_is_led_through_a_whole_game_once() {
    let deeds = &mut Deeds::default();
    let expected = [
        Text::HintLaunch,
        Text::HintDrive,
        Text::HintShootBuilding,
        Text::HintKeepFiring,
        Text::HintFetchJeep,
        Text::HintChooseJeep,
        Text::HintLaunchJeep,
        Text::HintTakeFlag,
        Text::HintGoHome,
    ];
    assert_eq!(hints_of_a_game(deeds, 0), expected);
    assert!(!deeds.prove(lessons::Lesson::Refuelling, 0) && !deeds.prove(lessons::Lesson::Boating, 0));
    assert_eq!(hints_of_a_game(deeds, 0), []);
    assert_eq!(hints_of_a_game(&mut Deeds::default(), 1), [], "the records show it too");
}

#[test]
fn a_jeep_is_told_of_walls_that_block_it_and_of_the_boat() {
    let mut trial = start(MEADOW);
    station(&mut trial, VehicleKind::Jeep, (0, 96), Angle::SOUTH);
    let site = trial.world.grid.flag_sites(Team::SECOND)[0];
    for expected in [Text::HintJeepIsBlocked, Text::HintTakeFlag] {
        scenery::damage(&mut trial.sim().context(), site, SceneryDamage::new(Fix::from_int(255), None));
        wait(&mut trial, 90);
        assert_eq!(hint(&trial), Some(expected));
    }

    let mut told = Vec::new();
    let mut trial = start(MEADOW);
    station(&mut trial, VehicleKind::Jeep, (0, 32), Angle::WEST);
    while told.last() != Some(&Text::HintBoat) {
        assert!(trial.world.vehicle_of(Team::FIRST).is_some(), "it sank after {told:?}");
        trial.sim().step([InputWord::FULL_UP, InputWord::NONE]);
        told.extend(hint(&trial));
    }
    assert!(told.contains(&Text::HintShore));
    assert!(warnings(&situation(&trial)).any(|warning| warning == Text::WarnDeepWater));
}

#[test]
fn warnings_follow_fuel_jeeps_and_the_own_flag() {
    let mut trial = start(&format!("jeeps: 1\n{MEADOW}\n    .f.....H."));
    let warned = |trial: &Trial| warnings(&situation(trial)).collect::<Vec<_>>();
    wait(&mut trial, 2);
    assert_eq!(warned(&trial), [Text::WarnLastJeep]);
    station(&mut trial, VehicleKind::Tank, (64, 64), Angle::SOUTH);
    assert_eq!(warned(&trial), []);

    *trial.world.army_mut(Team::FIRST).vehicle_state.fuel_mut() = Fix::from_int(9);
    assert_eq!((warned(&trial), hint(&trial)), (vec![Text::WarnLowFuel], Some(Text::HintRefuel)));

    let place = situation(&trial).pad() + Vec3::pixels(128, 128, 0);
    flag::reveal(&mut trial.sim().context(), Team::FIRST, place).unwrap();
    assert_eq!(warned(&trial), [Text::WarnFlagExposed, Text::WarnLowFuel]);
    vehicle::create(&mut trial.sim().context(), Team::SECOND, VehicleKind::Jeep, place, Angle::NORTH).unwrap();
    wait(&mut trial, 120);
    assert_eq!(warned(&trial), [Text::WarnFlagTaken, Text::WarnLowFuel]);
}

#[test]
fn the_docking_sign_is_right_at_every_place_on_the_pad() {
    let mut answers = Vec::new();
    for south in -16..=16 {
        let mut trial = start(MEADOW);
        station(&mut trial, VehicleKind::Tank, (0, south), Angle::SOUTH);
        let tank = trial.world.vehicle_of(Team::FIRST).unwrap();
        let place = trial.world.pool[tank].position;
        // It rolls off by itself, and is put back.
        wait(&mut trial, 100);
        trial.sim().context().move_to(tank, place);
        wait(&mut trial, 2);
        let promise = trial.world.would_dock(&DATA.program, tank);
        trial.sim().step([InputWord::BUTTON_1, InputWord::NONE]);
        wait(&mut trial, 3);
        assert_eq!(promise, trial.world.vehicle_of(Team::FIRST).is_none(), "{south} pixels south");
        let now = situation(&trial);
        answers.push(now.vehicle.map(|tank| gauges::way_to_the_spot(&now, tank)));
    }
    answers.dedup();
    assert_eq!(answers, [Some(Text::ForwardToDock), None, Some(Text::BackToDock)]);
}

#[test]
fn a_map_without_a_briefing_gets_one_from_its_contents() {
    let briefing = |text: &str| Briefing::text(&compile(text), &DATA.program, Texts::english());
    assert_eq!(briefing(&format!("briefing: Go south.\n{MEADOW}")), "Go south.");
    assert_eq!(
        briefing(MEADOW),
        "Shoot the enemy's flag building flat, then bring its flag home by jeep. No gun tower stands in your way."
    );
    assert_eq!(
        briefing(&format!("{MEADOW}\n    .F.F.T.Tt")),
        "One of 3 buildings hides the enemy's flag. Bring it home by jeep. 2 gun towers stand guard."
    );
}

/// Whether a text is one of a battle's, which are all together among the keys.
pub fn is_guidance(key: Text) -> bool {
    (Text::HintLaunch..=Text::BriefTowers).contains(&key)
}

/// The hints and signs that are too large for half of the screen, which is the least room that they get.
pub fn half_view_faults(texts: &Texts) -> impl Iterator<Item = String> {
    let view = Rect::from(openrf_scene::Viewport::HALVES[0]);
    let fits = move |key: Text| {
        let (text, room) = (texts.get(key), view.inset(4, 0));
        let width = crate::ui::text_width(text) + 2 * Sheet::PADDING;
        match key {
            _ if key <= Text::HintWheels => Sheet::note_height(room, text) <= 4 * crate::ui::LINE + 2,
            // These stand beside the armour.
            _ if key <= Text::WarnLastJeep || key == Text::YouHaveTheFlag => width <= room.width - gauges::ARMOUR_PLATE,
            _ => width <= view.width,
        }
    };
    let keys = Text::ALL.iter().copied().filter(|&key| is_guidance(key) && key < Text::BriefOneBuilding);
    keys.filter(move |&key| !fits(key)).map(|key| format!("{:?} is too large for half of the screen", texts.get(key)))
}
