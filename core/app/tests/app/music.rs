//! The score follows a battle that is played by pad on the built-in game.

use openrf_app::{Boot, Buttons, Pad, Place, Presentation, Wanted};
use openrf_audio::track::{BUNKER, TANK, TANK_SECOND_ENTRY, TITLE, VICTORY};
use openrf_audio::{Audio, Mixer, Playback};
use openrf_data::math::Fix;
use openrf_fuzz::Parts;
use openrf_sim::{Rules, Team};

use crate::console::{Console, FIRST_WINS, builtin};
use crate::samples::{audio_of, sample};

const TANK_LAMENT: u8 = 3;
const SOUND: Wanted = Wanted { audio: true, ..Wanted::NOTHING };
const IDLE: [Buttons; 2] = [Buttons::NONE; 2];

fn without_effects(boot: Boot) -> Console {
    let mut console = Console::new(boot);
    console.app.set_presentation(Presentation { effects_volume: 0, ..Presentation::default() });
    console
}

fn listen(console: &mut Console, buttons: [Buttons; 2]) -> Vec<i16> {
    console.app.run_frame(buttons.map(Pad::from), SOUND).samples.to_vec()
}

fn current(console: &Console) -> Option<u8> {
    audio_of(console).music.current()
}

/// Holds the buttons for a frame and waits for the next track. Gives it once its opening has come out of the console.
#[track_caller]
fn next_track(console: &mut Console, buttons: [Buttons; 2]) -> u8 {
    const FRAMES_BETWEEN_LOOKS: usize = 10;
    let mut before = current(console);
    let mut heard = listen(console, buttons);
    let mut listen_on =
        |console: &mut Console| (0..FRAMES_BETWEEN_LOOKS).for_each(|_| heard.extend(listen(console, IDLE)));
    let track = (0..600).find_map(|_| {
        listen_on(console);
        let now = current(console);
        let has_changed = std::mem::replace(&mut before, now) != now;
        now.filter(|_| has_changed)
    });
    let track = track.expect("the music never changes");
    (0..3).for_each(|_| listen_on(console));

    let (data, mut alone, mut mixer) = (builtin(), Audio::default(), Mixer::default());
    alone.music.playback = Playback::start(&data, track);
    alone.advance(&data, 16_000, None, Some(&mut mixer));
    // The first 6 ms may be crossfaded.
    let opening = &mixer.pcm()[512..];
    assert!(opening.iter().any(|&sample| sample.abs() > 100), "track {track} is silent");
    assert!(heard.windows(opening.len()).rev().any(|window| window == opening), "track {track} is not heard");
    track
}

fn first(buttons: Buttons) -> [Buttons; 2] {
    [buttons, Buttons::NONE]
}

/// Backs the tank on to the pad that it has rolled off, a little at a time.
fn reverse_to_pad(console: &mut Console) {
    let is_parked = (0..3000).any(|_| {
        let world = console.app.world();
        let tank = world.pool[world.vehicle_of(Team::FIRST).unwrap()];
        let is_there = tank.position.distance(world.army(Team::FIRST).pad.cell.centre()) <= Fix::from_int(2);
        let creeps = !is_there && tank.speed > -Fix(0x3000);
        console.hold(first(if creeps { Buttons::DOWN } else { Buttons::NONE }));
        is_there && tank.speed == Fix::ZERO
    });
    assert!(is_parked);
}

fn wait_for_selection(console: &mut Console) {
    let is_inside = (0..2000).any(|_| {
        console.wait(1);
        console.app.world().army(Team::FIRST).screen.is_in_bunker()
    });
    assert!(is_inside);
    console.wait(30);
}

/// The tank has rolled off its pad, to its theme.
fn in_a_tank(boot: Boot) -> Console {
    let mut console = without_effects(boot);
    assert_eq!(next_track(&mut console, IDLE), BUNKER);
    assert_eq!(next_track(&mut console, first(Buttons::B)), TANK);
    console.wait(100);
    console
}

#[test]
fn a_launch_a_loss_a_launch_and_a_docking_each_have_their_music() {
    let mut console = in_a_tank(Boot::OnePlayer);
    assert_eq!(next_track(&mut console, first(Buttons::SELF_DESTRUCT)), TANK_LAMENT);
    assert_eq!(next_track(&mut console, IDLE), BUNKER);
    wait_for_selection(&mut console);
    assert!([TANK, TANK_SECOND_ENTRY].contains(&next_track(&mut console, first(Buttons::B))));
    console.wait(100);
    reverse_to_pad(&mut console);
    assert_eq!(next_track(&mut console, first(Buttons::B)), BUNKER);
    assert!(console.app.world().army(Team::FIRST).screen.is_in_bunker());
    assert_eq!(
        console.app.world().army(Team::FIRST).stock[0],
        console.app.world().army(Team::FIRST).starting_stock[0] - 1
    );
}

#[test]
fn with_two_players_the_older_theme_returns_after_the_newer_vehicles_lament() {
    let mut console = in_a_tank(Boot::TwoPlayers);
    let second = |buttons| [Buttons::NONE, buttons];
    console.hold(second(Buttons::B));
    console.wait(400);
    assert_eq!(next_track(&mut console, second(Buttons::SELF_DESTRUCT)), TANK_LAMENT);
    assert_eq!(next_track(&mut console, IDLE), TANK);
    assert_eq!(next_track(&mut console, first(Buttons::SELF_DESTRUCT)), TANK_LAMENT);
    assert_eq!(next_track(&mut console, IDLE), BUNKER);
}

fn in_a_lament() -> Console {
    let mut console = in_a_tank(Boot::OnePlayer);
    console.hold(first(Buttons::SELF_DESTRUCT));
    console.wait(40);
    assert_eq!(current(&console), Some(TANK_LAMENT));
    console
}

#[test]
fn rollback_and_hidden_frames_are_exact_from_the_middle_of_a_lament_to_the_bunkers_theme() {
    let mut console = in_a_lament();
    let (mut hidden, mut rolled_back) = (Console::new(Boot::Title), without_effects(Boot::Title));
    hidden.load(&console.state());
    for _ in 0..300 {
        let state = console.state();
        // A wrong guess at the input, which is then taken back.
        rolled_back.load(&state);
        listen(&mut rolled_back, first(Buttons::START));
        rolled_back.load(&state);
        for _ in 0..20 {
            assert!(listen(&mut console, IDLE) == listen(&mut rolled_back, IDLE));
        }
        hidden.wait(20);
        assert!(console.state() == rolled_back.state() && console.state() == hidden.state());
        if current(&console) == Some(BUNKER) {
            return;
        }
    }
    panic!("the lament never ends");
}

#[test]
fn a_pause_holds_a_lament_and_a_restart_leaving_or_a_win_replace_it() {
    let lament = in_a_lament().state();
    let after = |presses: &[Buttons]| {
        let mut console = without_effects(Boot::Title);
        console.load(&lament);
        console.tap(presses);
        console
    };
    let mut paused = after(&[Buttons::START]);
    let held = audio_of(&paused).music;
    paused.wait(700);
    assert_eq!((paused.app.place(), audio_of(&paused).music), (Place::Paused, held));

    let mut restarted = after(&[Buttons::START, Buttons::DOWN, Buttons::B, Buttons::DOWN]);
    assert_eq!(next_track(&mut restarted, first(Buttons::B)), BUNKER);
    let mut left = after(&[Buttons::START, Buttons::UP, Buttons::B, Buttons::DOWN]);
    assert_eq!(next_track(&mut left, first(Buttons::B)), TITLE);

    let mut won = after(&[]);
    won.decide(FIRST_WINS);
    assert_eq!(next_track(&mut won, IDLE), VICTORY);
    won.wait_for(Place::Menu);
    won.wait(2);
    assert_eq!(current(&won), Some(TITLE));
}

#[test]
fn a_battle_from_a_format_1_state_has_no_laments() {
    let mut console = Console::new(Boot::Title);
    console.load(&sample("builtin/battle-music"));
    assert_eq!((console.app.world().rules, current(&console)), (Rules::Reference, Some(TANK)));
    console.wait(5);
    (0..100).for_each(|_| console.hold(first(Buttons::SELF_DESTRUCT)));
    assert_eq!((console.app.world().vehicle_of(Team::FIRST), current(&console)), (None, Some(TANK)));
}

#[test]
fn a_state_with_any_rules_owner_and_mood_for_its_music_is_refused_or_plays_on() {
    let mut console = in_a_tank(Boot::OnePlayer);
    let (parts, music) = (Parts::open(&console.state()), audio_of(&console).music);
    let encoded = minicbor::to_vec(&music).unwrap();
    // They are its last three fields.
    let length = minicbor::to_vec((1, music.owner(), music.mood)).unwrap().len() - 1;
    let end = parts.live.windows(encoded.len()).position(|window| window == encoded).unwrap() + encoded.len();
    let mut played = 0;
    for rules in 0..3 {
        for owner in [None, music.owner(), Some(0), Some(u32::MAX)] {
            for mood in 0..11 {
                let fields = minicbor::to_vec((rules, owner, mood)).unwrap();
                let live = [&parts.live[..end - length], &fields[1..], &parts.live[end..]].concat();
                if console.app.load_state(&Parts { live, ..parts.clone() }.seal()).is_ok() {
                    for buttons in [Buttons::NONE, Buttons::SELF_DESTRUCT, Buttons::NONE] {
                        listen(&mut console, first(buttons));
                    }
                    console.load(&console.state());
                    played += 1;
                }
            }
        }
    }
    assert_eq!(played, 2 * 4 * 9, "every known pair of rules and mood");
}
