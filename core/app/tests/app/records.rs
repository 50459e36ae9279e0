use openrf_app::{Boot, Buttons, Place, Records, SAVE_RAM_SIZE, SaveData};
use openrf_builtin::master::map_file;
use openrf_data::edition::Build;
use openrf_data::{GameData, HighScores, Map, ScoreName, TimeRecord};
use openrf_sim::{Outcome, Steering, Team};

use crate::console::{Console, FIRST_WINS, altered, builtin, settings};
use crate::menus::{A, B, DOWN, FIRST_MAP, RIGHT, START, first_map};
use crate::samples::{sample, save_ram_sample};

const TO_THE_SCORES: [Buttons; 6] = [DOWN, DOWN, DOWN, DOWN, DOWN, B];

fn tally(counts: [u32; 3]) -> [String; 1] {
    [format!("Player 1, Player 2 {counts:?}")]
}

/// A duel in which a vehicle is out.
fn duel_under_way() -> Console {
    let mut console = Console::new(Boot::TwoPlayers);
    console.launch();
    console
}

#[test]
fn a_win_is_saved_within_a_second_and_outlasts_a_reset() {
    let mut console = Console::new(Boot::Title);
    console.load(&sample("builtin/nearly-home"));
    (0..30).for_each(|_| console.hold([DOWN, Buttons::NONE]));
    console.wait_for(Place::Ending);
    let times = console.times();
    assert!(matches!(&times[..], [time] if time.starts_with("tiny Player 1 ")), "{times:?}");
    console.app.reset(settings(Boot::Title));
    console.wait(1);
    assert_eq!(console.restarted(Boot::Title).times(), times);
}

#[test]
fn a_rollback_or_a_rewind_takes_a_result_back_and_a_loaded_state_does_not() {
    let mut console = duel_under_way();
    let mut states = vec![console.state()];
    console.decide(FIRST_WINS);
    for _ in 0..200 {
        console.wait(1);
        states.push(console.state());
    }
    console.load(&states[200]);
    assert_eq!(console.tallies(), tally([1, 0, 0]));
    // As RetroArch rewinds: each state is loaded and played for a frame.
    for state in states.iter().rev().step_by(4) {
        console.load(state);
        console.wait(1);
    }
    assert_eq!((console.tallies().len(), console.app.place()), (0, Place::Level));

    console.load(&states[0]);
    console.decide(Outcome::Won(Team::SECOND));
    console.wait(8);
    console.load(&states[0]);
    assert!(console.tallies().is_empty());

    console.decide(Outcome::Nobody);
    console.wait(100);
    let file = console.save_ram.clone();
    console.load(&states[0]);
    console.wait(1);
    assert!(console.save_ram == file && console.tallies() == tally([0, 0, 1]));
}

#[test]
fn a_game_counts_once_from_any_later_state_and_anew_from_its_start() {
    let mut console = Console::new(Boot::TwoPlayers);
    console.wait(10);
    let start = console.state();
    console.launch();
    let mid_game = console.state();
    console.finish(10, FIRST_WINS);

    let mut console = console.restarted(Boot::Title);
    console.load(&mid_game);
    console.finish(30, Outcome::Won(Team::SECOND));
    assert_eq!(console.tallies(), tally([1, 0, 0]));

    console.load(&start);
    console.launch();
    console.finish(10, FIRST_WINS);
    assert_eq!((console.tallies(), console.app.records()), (tally([2, 0, 0]).into(), &console.saved()));
}

#[test]
fn games_that_are_alike_but_for_a_reset_or_a_restart_all_count() {
    let mut console = Console::new(Boot::TwoPlayers);
    console.finish(10, FIRST_WINS);
    console.app.reset(settings(Boot::TwoPlayers));
    console.finish(10, FIRST_WINS);
    let mut console = console.restarted(Boot::TwoPlayers);
    console.finish(10, Outcome::Nobody);
    assert_eq!(console.tallies(), tally([2, 0, 1]));
}

#[test]
fn a_win_after_an_older_state_leaves_the_names_and_the_steering_alone() {
    let mut console = Console::with(builtin(), Boot::Title, save_ram_sample("names"));
    console.load(&sample("builtin/nearly-home"));
    (0..30).for_each(|_| console.hold([DOWN, Buttons::NONE]));
    console.wait_for(Place::Menu);
    console.read();
    console.tap(&[DOWN, B, START]);
    let players = SaveData::parse(&console.save_ram).unwrap().preferences.players;
    assert_eq!(
        (players[1].name, players.map(|player| player.steering)),
        (ScoreName::new("AB"), [Steering::Compass; 2])
    );
}

#[test]
fn a_slower_time_after_an_older_state_is_not_hailed_and_takes_the_same_presses() {
    let [mut holder, mut newcomer] = [(); 2].map(|()| Console::new(Boot::OnePlayer));
    holder.wait(1);
    let old = holder.state();
    holder.finish(9, FIRST_WINS);
    for console in [&mut holder, &mut newcomer] {
        console.load(&old);
        console.finish(99, FIRST_WINS);
    }
    assert!(holder.look() != newcomer.look() && holder.state() == newcomer.state());
    [&mut holder, &mut newcomer].into_iter().for_each(|console| console.tap(&[DOWN, DOWN, B, DOWN, RIGHT, B, START]));
    assert!(holder.state() == newcomer.state());
    assert_eq!([holder.times(), newcomer.times()], [["RFMAP001 Player 1 144"], ["RFMAP001 A 1584"]]);
}

#[test]
fn a_friends_state_brings_none_of_their_records() {
    let mut friend = Console::new(Boot::TwoPlayers);
    for _ in 0..3 {
        friend.finish(1, Outcome::Won(Team::SECOND));
        friend.app.reset(settings(Boot::TwoPlayers));
    }
    friend.launch();
    let mut console = Console::new(Boot::TwoPlayers);
    console.finish(5, FIRST_WINS);
    console.load(&friend.state());
    console.finish(1, FIRST_WINS);
    assert_eq!(console.tallies(), tally([2, 0, 0]));
}

/// `data` without the two lessons that are played before map 1.
fn without_lessons(data: GameData) -> GameData {
    let is_kept = |path: &str| !path.ends_with("RFMAP019.RFM") && !path.ends_with("RFMAP020.RFM");
    GameData::load(data.disc.edited(is_kept, Vec::<(&str, Vec<u8>)>::new())).unwrap()
}

/// Whether the first map counts as won: the list of maps then opens on the second.
fn opens_on_the_second_map(mut console: Console) -> bool {
    console.tap(&[B, B]);
    console.finish(0, FIRST_WINS);
    console.times().iter().any(|time| time.starts_with("RFMAP002"))
}

#[test]
fn a_time_stays_with_its_map_when_another_map_takes_its_name() {
    let mut console = Console::new(Boot::OnePlayer);
    console.finish(100, FIRST_WINS);
    let edited =
        altered(FIRST_MAP, vec![(FIRST_MAP, map_file(&Map { difficulty: 0, tiles: edited_tiles(), ..first_map() }))]);
    let edited = without_lessons(edited);
    assert!(!opens_on_the_second_map(Console::with(edited.clone(), Boot::Title, console.save_ram.clone())));

    let mut console = Console::with(edited, Boot::OnePlayer, console.save_ram);
    console.finish(10, FIRST_WINS);
    let mut times = console.times();
    times.sort();
    assert_eq!(times, ["RFMAP001 Player 1 144", "RFMAP001 Player 1 1584"]);
    assert!(opens_on_the_second_map(Console::with(without_lessons(builtin()), Boot::Title, console.save_ram)));
}

fn edited_tiles() -> Vec<u8> {
    let mut tiles = first_map().tiles;
    tiles[0] ^= 1;
    tiles
}

#[test]
fn the_originals_times_go_to_retail_maps_only() {
    let mut table = HighScores::default();
    table.record_time(TimeRecord::new(FIRST_MAP, 0, ScoreName::new("Amy"), 5));
    let mut saved = SaveData::default();
    saved.records = Records::from_original(&table).unwrap();
    let mut retail = without_lessons(builtin());
    retail.edition.build = Build::Us;
    let on = |data| opens_on_the_second_map(Console::with(data, Boot::Title, saved.to_bytes()));
    assert_eq!([on(without_lessons(builtin())), on(retail)], [false, true]);
}

#[test]
fn a_row_is_deleted_only_after_a_question_and_a_rollback_brings_it_back() {
    let mut console = Console::with(builtin(), Boot::Title, save_ram_sample("played"));
    console.tap(&TO_THE_SCORES);
    console.tap(&[DOWN, Buttons::Y, B]);
    assert_eq!(console.times().len(), 3);
    console.tap(&[Buttons::Y, DOWN]);
    let asked = console.state();
    console.tap(&[B]);
    assert_eq!(console.times(), ["RFMAP001 Ada 27104", "tiny Ada 5824"]);
    console.load(&asked);
    assert_eq!(console.times().len(), 3);

    console.tap(&[A, RIGHT, Buttons::UP, Buttons::Y, DOWN, B]);
    assert_eq!(console.tallies(), ["Ada, Ada [2, 0, 0]", "Ada, Bob [2, 1, 1]"]);
}

fn with_a_time() -> Vec<u8> {
    let mut console = Console::new(Boot::OnePlayer);
    console.finish(10, FIRST_WINS);
    console.save_ram
}

const SECOND_COPY: usize = 208 << 10;

#[test]
fn a_damaged_copy_is_mended_from_the_other() {
    let sound = with_a_time();
    for at in [8, 40, SECOND_COPY + 40] {
        let mut save_ram = sound.clone();
        save_ram[at] ^= 4;
        let mut console = Console::with(builtin(), Boot::Title, save_ram);
        console.wait(1);
        assert!(console.app.next_message().unwrap().contains("recovered") && console.save_ram == sound);
    }
}

#[test]
fn with_both_copies_bad_saving_starts_afresh_and_the_old_bytes_stay() {
    let mut save_ram = with_a_time();
    let mut lost = Vec::new();
    for _ in 0..2 {
        [40, SECOND_COPY + 41].into_iter().for_each(|at| save_ram[at] ^= 1);
        lost.extend([0, SECOND_COPY].map(|start| save_ram[start..][..200].to_vec()));
        let mut console = Console::with(builtin(), Boot::TwoPlayers, save_ram);
        assert!(console.app.next_message().unwrap().contains("it is damaged. Your records start afresh"));
        console.finish(10, FIRST_WINS);
        assert_eq!((console.tallies(), console.app.next_message()), (tally([1, 0, 0]).into(), None));
        save_ram = console.save_ram;
    }
    assert!(lost.iter().all(|old| save_ram.windows(old.len()).any(|kept| kept == old)));
}

#[test]
fn a_newer_file_and_one_with_no_room_left_are_never_written() {
    let mut newer = with_a_time();
    [8, SECOND_COPY + 8].into_iter().for_each(|at| newer[at] += 1);
    for (save_ram, cause) in [(newer, "newer release"), (vec![0x5a; SAVE_RAM_SIZE], "Close RetroArch")] {
        let mut console = Console::with(builtin(), Boot::OnePlayer, save_ram.clone());
        console.app.next_message().unwrap();
        console.finish(10, FIRST_WINS);
        assert!(console.app.next_message().unwrap().contains(cause) && console.save_ram == save_ram);
        assert_eq!(console.app.records().times().len(), 1);
    }
}

#[test]
fn run_aheads_second_instance_paints_the_first_ones_records() {
    let mut first = Console::with(builtin(), Boot::Title, save_ram_sample("played"));
    first.tap(&TO_THE_SCORES);
    let (mut second, mut state) = (Console::new(Boot::Title), first.state());
    first.app.save_state_with_records(&mut state).unwrap();
    second.app.load_state_with_records(&state).unwrap();
    assert!(first.look() == second.look() && first.state() == second.state());
}
