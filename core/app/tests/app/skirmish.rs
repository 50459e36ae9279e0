//! Random maps, from the menu to the rematch.

use openrf_app::{Boot, Buttons, Place, Role};
use openrf_data::{GameData, Players};
use openrf_libretro::{FileSystem, open_disc};
use openrf_sim::world::CellId;
use openrf_sim::{Team, World};

use crate::console::{Console, FIRST_WINS};
use crate::menus::{A, B, DOWN, LEFT, RIGHT, START, UP};
use crate::samples::sample;

const TO_THE_SKIRMISH: [Buttons; 4] = [DOWN, DOWN, DOWN, B];

/// Which cells are a team's flag buildings and pads.
fn layout(world: &World) -> [Vec<CellId>; 2] {
    Team::BOTH.map(|team| [world.grid.flag_sites(team), &world.army(team).pads].concat())
}

fn seed_in(console: &Console) -> u32 {
    #[derive(minicbor::Decode)]
    struct Session {
        #[n(5)]
        choices: Choices,
    }
    #[derive(minicbor::Decode)]
    struct Choices {
        #[n(2)]
        skirmish: Skirmish,
    }
    #[derive(minicbor::Decode)]
    struct Skirmish {
        #[n(2)]
        seed: u32,
    }
    let live = openrf_fuzz::Parts::open(&console.state()).live;
    let mut decoder = minicbor::Decoder::new(&live);
    decoder.array().and_then(|_| decoder.skip()).unwrap();
    decoder.decode::<Session>().unwrap().choices.skirmish.seed
}

/// With the cursor on the seed.
fn dial(console: &mut Console, seed: u32) {
    console.tap(&[B]);
    for weight in [10_000, 1000, 100, 10, 1] {
        for _ in 0..(10 + seed / weight % 10 - seed_in(console) / weight % 10) % 10 {
            console.tap(&[UP]);
        }
        console.tap(&[RIGHT]);
    }
    console.tap(&[B]);
}

#[test]
fn a_dialled_seed_gives_the_generators_map_on_any_disc() {
    let zip = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/reference/plain.zip");
    let other_disc = GameData::load(open_disc(FileSystem, Some(zip)).unwrap()).unwrap();
    let consoles = [Console::new(Boot::Title), Console::with_disc(other_disc, Boot::Title)];
    for (delay, mut console) in consoles.into_iter().enumerate() {
        console.wait(delay);
        console.tap(&TO_THE_SKIRMISH);
        console.tap(&[DOWN, RIGHT, DOWN, RIGHT, RIGHT, DOWN]);
        dial(&mut console, 40_917);
        console.look();
        console.tap(&[START]);
        let mut expected = World::default();
        expected.open_viewer(&console.app.data().program, Some(&openrf_maps::random_map(40_917, Players::Two, 4)));
        let world = console.app.world();
        assert_eq!((console.app.place(), world.players, world.difficulty), (Place::Level, Players::Two, 3));
        assert_eq!(layout(world), layout(&expected));
    }
}

#[test]
fn the_first_visit_and_y_draw_a_seed_and_a_later_visit_keeps_it() {
    let [mut console, mut later] = [0, 1].map(|delay| {
        let mut console = Console::new(Boot::Title);
        console.wait(delay);
        console.tap(&TO_THE_SKIRMISH);
        console
    });
    let first = seed_in(&console);
    assert_ne!(first, seed_in(&later));
    console.tap(&[A, B]);
    assert_eq!(seed_in(&console), first);
    console.tap(&[Buttons::Y]);
    assert_ne!(seed_in(&console), first);
    later.load(&console.state());
    assert!(later.look() == console.look());
}

#[test]
fn a_guest_who_joins_a_skirmish_has_its_map_for_the_pause_the_results_and_the_rematch() {
    let [mut host, mut guest] = [Role::Host, Role::Guest].map(|role| {
        let mut console = Console::new(Boot::Title);
        console.app.set_netplay(Some(role));
        console
    });
    host.tap(&TO_THE_SKIRMISH);
    host.tap(&[DOWN, RIGHT, START]);
    host.wait(40);
    host.tap(&[START]);
    let map = layout(host.app.world());
    guest.load(&host.state());
    assert!(host.look() == guest.look());
    for peer in [&mut host, &mut guest] {
        peer.tap(&[START]);
        peer.finish(5, FIRST_WINS);
        peer.tap(&[B]);
        assert_eq!((peer.app.place(), layout(peer.app.world())), (Place::Level, map.clone()));
        assert_eq!(peer.tallies(), ["Player 1, Player 2 [1, 0, 0]"]);
    }
    assert!(host.state() == guest.state());
}

#[test]
fn wins_on_random_maps_leave_the_records_and_the_campaign_alone() {
    let mut console = Console::new(Boot::Title);
    console.tap(&[B, DOWN, B]);
    console.finish(0, openrf_sim::Outcome::Nobody);
    console.tap(&[A]);
    console.tap(&TO_THE_SKIRMISH);
    let maps = [(); 2].map(|()| {
        console.tap(&[B]);
        console.finish(5, FIRST_WINS);
        console.tap(&[DOWN, B]);
        layout(console.app.world())
    });
    assert!(maps[0] != maps[1] && console.save_ram.iter().all(|&byte| byte == 0));
    console.tap(&[A, B, B]);
    console.finish(0, FIRST_WINS);
    assert_eq!(console.times(), ["RFMAP020 Player 1 16"]);
}

#[test]
fn the_computer_plays_a_skirmish_at_the_chosen_strength() {
    let mut console = Console::new(Boot::Title);
    console.tap(&TO_THE_SKIRMISH);
    console.tap(&[DOWN, LEFT, START]);
    console.wait(900);
    assert!(console.app.world().vehicle_of(Team::SECOND).is_some());
    console.finish(0, FIRST_WINS);
    assert_eq!(console.tallies(), ["Player 1, Veteran (CPU) [1, 0, 0]"]);
}

#[test]
fn the_main_menus_cursor_in_a_format_1_state_stays_on_its_entry() {
    let mut console = Console::new(Boot::Title);
    console.load(&sample("builtin/names-and-steering"));
    console.tap(&[A, DOWN, DOWN, DOWN, B]);
    assert_eq!(console.app.place(), Place::Viewer);
}
