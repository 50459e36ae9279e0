use openrf_app::{Boot, Buttons, Pad, Place, Wanted};
use openrf_builtin::master::map_file;
use openrf_data::{Map, Players};
use openrf_sim::{InputWord, Outcome, Steering, Team, Tick};

use crate::console::{Console, FIRST_WINS, altered, builtin};

pub const A: Buttons = Buttons::A;
pub const B: Buttons = Buttons::B;
pub const START: Buttons = Buttons::START;
pub const UP: Buttons = Buttons::UP;
pub const DOWN: Buttons = Buttons::DOWN;
pub const LEFT: Buttons = Buttons::LEFT;
pub const RIGHT: Buttons = Buttons::RIGHT;

pub const FIRST_MAP: &str = "WORLDS/1PLAYER/LEVEL1/RFMAP001.RFM";

pub fn first_map() -> Map {
    builtin().map(FIRST_MAP).unwrap()
}

#[test]
fn a_win_is_signed_without_renaming_the_pad_and_leads_to_the_next_map_even_after_a_restart() {
    let mut console = Console::new(Boot::Title);
    console.tap(&[B, B]);
    console.finish(99, FIRST_WINS);
    assert_eq!(console.times(), ["RFMAP019 Player 1 1600"]);
    console.tap(&[DOWN, DOWN, B, DOWN, RIGHT, RIGHT, B, B, Buttons::Y, DOWN, DOWN, DOWN, B, START]);
    assert_eq!(console.times(), ["RFMAP019 Bo 1600"]);

    console.tap(&[A, B, B]);
    console.finish(9, FIRST_WINS);
    let mut console = console.restarted(Boot::Title);
    console.tap(&[B, B]);
    console.finish(0, FIRST_WINS);
    assert_eq!(console.times(), ["RFMAP001 Player 1 16", "RFMAP019 Bo 1600", "RFMAP020 Player 1 160"]);
}

#[test]
fn a_loss_records_nothing_and_stays_on_its_map() {
    let mut console = Console::new(Boot::Title);
    console.tap(&[B, DOWN, B]);
    console.finish(0, Outcome::Nobody);
    assert!(console.save_ram.iter().all(|&byte| byte == 0));
    console.tap(&[A, B, B]);
    console.finish(0, FIRST_WINS);
    assert_eq!(console.times(), ["RFMAP020 Player 1 16"]);
}

#[test]
fn every_level_is_open_from_the_start() {
    let mut console = Console::new(Boot::Title);
    console.wait(1);
    let title = console.state();
    let levels = [&[LEFT][..], &[UP], &[RIGHT, RIGHT], &[RIGHT, RIGHT, UP]].map(|moves| {
        console.load(&title);
        console.tap(&[&[B], moves, &[B]].concat());
        console.app.world().difficulty + 1
    });
    assert_eq!(levels, [9, 9, 3, 2]);
}

#[test]
fn level_select_on_a_disc_without_such_maps_starts_nothing() {
    let mut console = Console::with_disc(altered("WORLDS/2PLAYER", Vec::new()), Boot::Title);
    console.tap(&[DOWN, B, LEFT, DOWN, B]);
    console.look();
    assert_eq!((console.app.place(), console.app.next_message()), (Place::Menu, None));
}

#[test]
fn a_pause_stops_the_game_and_its_sound_and_its_last_press_fires_nothing() {
    let mut console = Console::new(Boot::OnePlayer);
    console.wait(100);
    console.tap(&[START]);
    let frozen = console.app.world().clone();
    console.wait(50);
    let frame = console.app.run_frame(Default::default(), openrf_app::Wanted::ALL);
    assert!(frame.samples.len() > 1400 && frame.samples.iter().all(|&sample| sample == 0));
    assert!(*console.app.world() == frozen);

    (0..3).for_each(|_| console.hold([B, Buttons::NONE]));
    let world = console.app.world();
    assert_eq!((world.now, world.army(Team::FIRST).input), (frozen.now + 3, InputWord::NONE));
}

#[test]
fn leaving_and_restarting_each_take_a_confirmation() {
    let mut console = Console::new(Boot::OnePlayer);
    console.wait(100);
    console.tap(&[START, DOWN, B, B]);
    assert_eq!(console.app.place(), Place::Paused);
    console.tap(&[B, DOWN, B]);
    assert_eq!((console.app.place(), console.app.world().now), (Place::Level, Tick(1)));

    console.tap(&[START, UP, B, B, B, START]);
    assert_eq!(console.app.place(), Place::Paused);
    console.tap(&[B, DOWN]);
    console.hold([B, Buttons::NONE]);
    assert_eq!((console.app.place(), console.times().len()), (Place::Menu, 0));
}

#[test]
fn swapping_sides_takes_along_each_players_pad_steering_and_name() {
    let mut console = Console::new(Boot::Title);
    console.tap(&[DOWN, DOWN, DOWN, DOWN, B, DOWN, RIGHT, A]);
    let mut console = console.restarted(Boot::TwoPlayers);
    let sides = |console: &mut Console| {
        console.hold([Buttons::L, Buttons::NONE]);
        console.app.world().armies.each_ref().map(|army| (army.input, army.steering))
    };
    let (first, second) = ((InputWord::BUTTON_4, Steering::Compass), (InputWord::NONE, Steering::Relative));
    assert_eq!(sides(&mut console), [first, second]);
    console.tap(&[START, DOWN, DOWN, B]);
    assert_eq!(sides(&mut console), [second, first]);
    console.finish(0, FIRST_WINS);
    assert_eq!(console.tallies(), ["Player 1, Player 2 [0, 1, 0]"]);
}

#[test]
fn the_computer_drives_the_second_side_and_is_tallied_by_its_strength() {
    let mut console = Console::new(Boot::Title);
    console.tap(&[DOWN, DOWN, B, DOWN, B, B]);
    console.wait(900);
    assert_eq!(Team::BOTH.map(|team| console.app.world().vehicle_of(team).is_some()), [false, true]);
    console.finish(0, Outcome::Won(Team::SECOND));
    assert_eq!(console.tallies(), ["Player 1, Veteran (CPU) [0, 1, 0]"]);
}

#[test]
fn an_idle_title_shows_a_game_that_a_press_ends_and_nothing_records() {
    let mut console = Console::new(Boot::Title);
    assert_eq!(console.wait_for(Place::Attract), 1876 + 33);
    console.wait(900);
    assert!(console.app.world().vehicle_of(Team::FIRST).is_some());
    console.tap(&[START]);
    assert_eq!(console.app.place(), Place::Menu);
    console.wait_for(Place::Attract);
    console.edit_world(|world| world.outcome = Some(openrf_sim::Outcome::Won(Team::FIRST)));
    assert_eq!(console.wait_for(Place::Menu), 1);
    assert!(console.save_ram.iter().all(|&byte| byte == 0));
}

#[test]
fn the_viewer_moves_at_two_speeds_and_goes_round_the_maps() {
    let mut console = Console::new(Boot::Title);
    console.tap(&[UP, B]);
    let target = |console: &Console| console.app.world().army(Team::FIRST).camera.home().x.int();
    let (start, first) = (target(&console), console.app.world().grid.clone());
    console.tap(&[RIGHT, RIGHT | B]);
    assert_eq!(target(&console) - start, 4 + 12);

    console.tap(&[Buttons::L]);
    assert!(console.app.world().grid != first);
    console.tap(&[Buttons::R]);
    assert!(console.app.world().grid == first && target(&console) == start);
    console.tap(&[A]);
    assert_eq!(console.app.place(), Place::Menu);
}

#[test]
fn the_moment_of_choosing_a_map_stirs_the_generator() {
    let generators = [0, 0, 1].map(|delay| {
        let mut console = Console::new(Boot::Title);
        console.wait(delay);
        console.tap(&[B, B]);
        console.app.world().carry_over.random
    });
    assert!(generators[0] == generators[1] && generators[1] != generators[2]);
}

#[test]
fn a_players_own_map_reaches_another_machine_in_a_state() {
    let mut host = Console::new(Boot::Title);
    host.add_map("Isle.rfm", map_file(&first_map()));
    host.add_map("notes.rfm", b"no map".into());
    assert!(host.app.next_message().unwrap().starts_with("The map notes.rfm is left out: it is not a map"));
    host.wait(1);

    let mut guest = Console::new(Boot::Intro);
    guest.load(&host.state());
    guest.tap(&[B, LEFT, B]);
    guest.finish(0, FIRST_WINS);
    assert_eq!(guest.times(), ["Isle Player 1 16"]);
}

#[test]
fn a_map_that_cannot_be_played_says_why_and_leaves_the_menu_open() {
    let mut console = Console::new(Boot::Title);
    console.add_map("Lonely.rfm", map_file(&Map { players: Players::Two, name: "Lonely".into(), ..first_map() }));
    console.tap(&[DOWN, B, LEFT, B]);
    assert_eq!(console.app.place(), Place::Menu);
    assert!(console.app.next_message().unwrap().starts_with("\"Lonely\" cannot be played: the map has no "));
}

#[test]
fn a_press_clicks_only_if_it_does_something() {
    let listen = |button: Buttons| {
        let mut console = Console::new(Boot::Title);
        console.wait(5);
        console.hold([button, Buttons::NONE]);
        console.app.run_frame([Pad::default(); 2], Wanted::ALL).samples.to_vec()
    };
    assert_eq!(listen(Buttons::Y), listen(Buttons::NONE));
    assert_ne!(listen(DOWN), listen(Buttons::NONE));
}

#[test]
fn a_menu_that_is_not_painted_again_looks_as_if_it_were() {
    use openrf_app::{FrameRate, Resolution, Wanted};

    let [mut kept, mut afresh] = [(); 2].map(|()| Console::new(Boot::Title));
    let mut frames = 0;
    for (seed, moment) in (0..).zip(openrf_fuzz::tour(&crate::console::builtin(), FrameRate::Hz60)) {
        for console in [&mut kept, &mut afresh] {
            console.set_resolution(Resolution::R320x240);
            console.load(&moment.state);
        }
        for pads in openrf_fuzz::RandomPads::fidget(seed).take(60) {
            if !matches!(kept.app.place(), Place::Menu | Place::Paused) {
                break;
            }
            // Any change of presentation throws the picture away.
            afresh.set_resolution(Resolution::R320x240);
            let [kept, afresh] =
                [&mut kept, &mut afresh].map(|console| console.app.run_frame(pads, Wanted::ALL).pixels);
            assert!(kept == afresh, "{}", moment.name);
            frames += 1;
        }
    }
    assert!(frames > 500, "{frames}");
}
