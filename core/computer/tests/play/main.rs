//! The computer player in small set pieces.

mod drones;
mod mines;
mod recruit;

use std::sync::LazyLock;

use openrf_computer::trial::Trial;
use openrf_computer::{Computer, Strength};
use openrf_data::math::{Angle, Fix, Random, Vec3};
use openrf_data::program::vehicle::VehicleKind;
use openrf_data::{GameData, Map, Players};
use openrf_sim::rules::flag;
use openrf_sim::vehicle;
use openrf_sim::weapon::mine;
use openrf_sim::world::{CellId, Kind};
use openrf_sim::{InputWord, Outcome, Steering, Team, Tick};

const WON: Option<Outcome> = Some(Outcome::Won(Team::FIRST));
const FIVE_MINUTES: Tick = Tick(18_750);
const TANKS_ONLY: &str = "msvs: 0\nhelicopters: 0\n";
const JEEPS_ONLY: &str = "tanks: 0\nmsvs: 0\nhelicopters: 0\n";

const FORT: &str = "
    ...............................
    ...................TWWWWWWWT...
    ...................W.......W...
    ..h################G###..F.W...
    ...................W.......W...
    ...d..a............TWWWWWWWT...
    ...............................
    ...............................";

const MEADOW: &str = "
    .................................
    ..........................F......
    ..h.......................F......
    ..........................F......
    ..........................F......
    .................................";

static DATA: LazyLock<GameData> = LazyLock::new(|| GameData {
    program: openrf_data::import::import(&openrf_builtin::program()).unwrap().program,
    ..GameData::default()
});

fn compile(text: &str) -> Map {
    openrf_builtin::maps::compile(text.as_bytes()).unwrap().map
}

fn start(settings: &str, drawing: &str) -> Trial<'static> {
    start_as(Strength::Veteran, settings, drawing)
}

fn start_as(strength: Strength, settings: &str, drawing: &str) -> Trial<'static> {
    Trial::start(&DATA, &compile(&format!("{settings}map:{drawing}")), [strength; 2], 0).unwrap()
}

/// The other player stays in the bunker.
fn step_alone(trial: &mut Trial, team: Team) {
    let mut words = [InputWord::NONE; 2];
    words[team.index()] = trial.players[team.index()].think(&trial.world, &DATA.program);
    trial.sim().step(words);
}

fn maps_for_two() -> Vec<Map> {
    let maps = openrf_builtin::campaign::files().into_iter().map(|(_, file)| Map::parse(&file).unwrap());
    maps.filter(|map| map.players == Players::Two).collect()
}

fn mines(trial: &Trial) -> Vec<CellId> {
    let pool = &trial.world.pool;
    pool.live().filter(|&slot| matches!(pool.kind(slot), Kind::Mine(_))).map(|slot| pool[slot].home()).collect()
}

/// Plays until something holds, which it must within five minutes.
fn until(trial: &mut Trial, mut holds: impl FnMut(&Trial) -> bool) {
    while !holds(trial) {
        assert!(
            trial.world.now < FIVE_MINUTES && trial.world.outcome.is_none(),
            "{:?} at {:?}",
            trial.world.outcome,
            trial.world.now
        );
        trial.step();
    }
}

fn drives(trial: &Trial, kind: VehicleKind) -> bool {
    let vehicle_state = &trial.world.army(Team::FIRST).vehicle_state;
    trial.world.vehicle_of(Team::FIRST).is_some() && vehicle_state.kind() == kind && vehicle_state.fuel() > Fix::ZERO
}

fn position(trial: &Trial) -> Vec3 {
    trial.world.pool[trial.world.vehicle_of(Team::FIRST).unwrap()].position
}

#[test]
fn each_fighter_takes_a_fort_and_no_jeep_is_lost() {
    for settings in [TANKS_ONLY, "tanks: 0\nhelicopters: 0\n", "tanks: 0\nmsvs: 0\n"] {
        let mut trial = start(settings, FORT);
        assert_eq!(trial.play(FIVE_MINUTES), WON, "{settings}");
        assert_eq!(trial.world.army(Team::FIRST).stock[VehicleKind::Jeep as usize], 7, "{settings}");
    }
}

#[test]
fn it_steers_by_compass_if_it_must() {
    for settings in [TANKS_ONLY, "tanks: 0\nmsvs: 0\n"] {
        let mut trial = start(settings, FORT);
        trial.world.army_mut(Team::FIRST).steering = Steering::Compass;
        assert_eq!(trial.play(FIVE_MINUTES), WON, "{settings}");
    }
}

#[test]
fn jeeps_alone_open_the_buildings_with_grenades_and_come_back_for_more() {
    assert_eq!(start(JEEPS_ONLY, MEADOW).play(FIVE_MINUTES), WON);
}

#[test]
fn a_jeep_swims_to_an_island() {
    let mut trial =
        start(TANKS_ONLY, "\n.......       .....\n..h....       ..F..\n.......       .....\n.......       .....");
    until(&mut trial, |trial| trial.world.army(Team::FIRST).vehicle_state.jeep().floats());
    assert_eq!(trial.play(FIVE_MINUTES), WON);
}

#[test]
fn it_plays_the_same_wherever_the_flag_is_hidden() {
    let mut trials = [0, 3].map(|site| {
        let mut trial = start(TANKS_ONLY, MEADOW);
        trial.world.army_mut(Team::SECOND).hiding_cell = Some(trial.world.grid.flag_sites(Team::SECOND)[site]);
        trial
    });
    while trials.iter().all(|trial| trial.world.flag_of(Team::SECOND).is_none()) {
        let [first, second] = trials.each_mut().map(|trial| {
            let words = trial.think();
            trial.sim().step(words);
            words
        });
        assert_eq!(first, second);
        assert!(trials[0].world.now < FIVE_MINUTES);
    }
}

#[test]
fn it_refuels_and_rearms_at_depots_on_its_way() {
    let road = "\n....................................................\n..........................d...a.....................\n..h..............................................F..\n....................................................\n....................................................";
    let mut trial = start(TANKS_ONLY, road);
    until(&mut trial, |trial| drives(trial, VehicleKind::Tank));
    let tank = trial.world.army(Team::FIRST).vehicle;
    let pad = position(&trial);
    until(&mut trial, |trial| position(trial).distance(pad) > Fix::from_int(640));
    let vehicle_state = &mut trial.world.army_mut(Team::FIRST).vehicle_state;
    *vehicle_state.fuel_mut() = Fix::from_int(30);
    vehicle_state.magazines_mut()[0].rounds = 0;
    until(&mut trial, |trial| trial.world.army(Team::FIRST).vehicle_state.fuel().int() == 400);
    until(&mut trial, |trial| trial.world.army(Team::FIRST).vehicle_state.magazines()[0].rounds == 150);
    assert_eq!(trial.world.army(Team::FIRST).vehicle, tank, "it is the same tank");
}

#[test]
fn it_gets_round_a_hulk_that_its_map_does_not_show() {
    let mut trial = start(TANKS_ONLY, MEADOW);
    until(&mut trial, |trial| drives(trial, VehicleKind::Jeep));
    let ahead = position(&trial) + Vec3::pixels(160, 0, 0);
    for rows in -1..=1 {
        // Vehicles that nobody drives.
        let hulk = vehicle::create(
            &mut trial.sim().context(),
            Team::SECOND,
            VehicleKind::Tank,
            ahead + Vec3::pixels(0, 24 * rows, 0),
            Angle::NORTH,
        )
        .unwrap();
        trial.world.army_mut(Team::SECOND).vehicle = None;
        trial.world.pool.park(hulk);
    }
    until(&mut trial, |trial| trial.world.army(Team::FIRST).vehicle_state.bumped_object().is_some());
    assert_eq!(trial.play(FIVE_MINUTES), WON);
}

#[test]
fn it_keeps_clear_of_mines() {
    let mut trial = start(TANKS_ONLY, MEADOW);
    let pad = trial.world.army(Team::FIRST).pad.cell;
    for rows in -2..=1 {
        mine::lay(&mut trial.sim().context(), pad.offset(8, rows).unwrap().centre()).unwrap();
    }
    assert_eq!(trial.play(FIVE_MINUTES), WON);
    assert_eq!(mines(&trial).len(), 4);
}

#[test]
fn it_hunts_down_a_jeep_that_has_its_flag() {
    let field = "\n..............................................\n..h.f.....................................F.H.\n..............................................\n..............................................";
    let mut trial = start(TANKS_ONLY, field);
    while !drives(&trial, VehicleKind::Tank) {
        step_alone(&mut trial, Team::FIRST);
    }
    let behind = CellId::centre_near(position(&trial) + Vec3::pixels(-64, 64, 0));
    flag::reveal(&mut trial.sim().context(), Team::FIRST, behind).unwrap();
    vehicle::create(&mut trial.sim().context(), Team::SECOND, VehicleKind::Jeep, behind, Angle::NORTH).unwrap();
    (0..500).for_each(|_| step_alone(&mut trial, Team::FIRST));
    assert!(
        trial.world.vehicle_of(Team::SECOND).is_none()
            && trial.world.army(Team::SECOND).vehicle_state.hit_points() <= Fix::ZERO
    );
}

fn duel(seed: u32) -> Trial<'static> {
    Trial::start(
        &DATA,
        &openrf_builtin::maps::random_map(seed, Players::Two, (seed % 9 + 1) as u8),
        [Strength::Veteran; 2],
        seed,
    )
    .unwrap()
}

#[test]
fn its_memory_survives_being_saved_at_any_step() {
    let mut steady = duel(3);
    let mut reloaded = duel(3);
    for step in 0..3000 {
        for player in &mut reloaded.players {
            let bytes = minicbor::to_vec(&*player).unwrap();
            assert!(bytes.len() < 32 << 10);
            *player = minicbor::decode(&bytes).unwrap();
        }
        steady.step();
        reloaded.step();
        assert!(steady.players == reloaded.players, "step {step}");
    }
    assert!(steady.world == reloaded.world);
}

#[test]
fn a_memory_from_savestate_1_has_no_minefield_and_loads() {
    let mut trial = duel(3);
    trial.play(Tick(600));
    let bytes = minicbor::to_vec(&trial.players[1]).unwrap();
    let mut fields = minicbor::Decoder::new(&bytes);
    assert_eq!(fields.array().unwrap(), Some(12));
    (0..11).for_each(|_| fields.skip().unwrap());
    let older = [&[0x80 | 11], &bytes[1..fields.position()]].concat();
    trial.players[1] = minicbor::decode(&older).unwrap();
    while trial.world.outcome.is_none() && trial.world.now < FIVE_MINUTES + FIVE_MINUTES.0 {
        step_alone(&mut trial, Team::SECOND);
    }
    assert_eq!(trial.world.outcome, Some(Outcome::Won(Team::SECOND)));
}

#[test]
fn a_memory_full_of_nonsense_plays_on() {
    let mut trial = duel(4);
    let mut random = Random(1);
    let mut played = 0;
    for _ in 0..2500 {
        let mut bytes = minicbor::to_vec(&trial.players[0]).unwrap();
        for _ in 0..2 {
            // The ends hold everything but the search's marks.
            let depth = random.range(bytes.len().min(200) as i32) as usize;
            let place = if random.range(2) == 0 { depth } else { bytes.len() - 1 - depth };
            bytes[place] = bytes[place].wrapping_add(random.range(255) as u8);
        }
        if let Ok(mut damaged) = minicbor::decode::<Computer>(&bytes) {
            (0..4).for_each(|_| _ = damaged.think(&trial.world, &DATA.program));
            played += 1;
        }
        trial.step();
    }
    assert!(played > 100, "only {played} of the damaged memories decoded");
}

#[test]
fn it_does_not_shoot_through_its_own_gate() {
    let yard = "\n...............\n.wwwww.........\n.w...w.........\n.w.h#g###F.....\n.w...w.........\n.wwwww.........\n...............";
    let mut trial = start(TANKS_ONLY, yard);
    let gate = trial.world.army(Team::FIRST).pad.cell.offset(2, 0).unwrap();
    assert_eq!(trial.play(FIVE_MINUTES), WON);
    assert_eq!(trial.world.grid[gate].hit_points(), 5);
}
