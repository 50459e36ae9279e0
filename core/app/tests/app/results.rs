//! The page that follows every game, its medals, and the end of the campaign.

use openrf_app::{Boot, Buttons, Place, SaveData};
use openrf_builtin::master::map_file;
use openrf_data::math::{Fix, Random};
use openrf_data::{Map, MapCounts};
use openrf_sim::scenery::{self, SceneryDamage};
use openrf_sim::world::{Toll, UNLIMITED};
use openrf_sim::{Outcome, Team, Tick};

use crate::console::{Console, FIRST_WINS, builtin};
use crate::menus::{A, B, DOWN, LEFT, RIGHT, START, UP, first_map};
use crate::samples::save_ram_sample;

pub const DEFEAT_RED: u32 = 0xff_7a68;
/// Gold, silver and bronze.
const METALS: [u32; 3] = [0xff_d23c, 0xd0_dae2, 0xcd_8248];

fn metals(console: &mut Console) -> [bool; 3] {
    let picture = console.look();
    METALS.map(|metal| picture.iter().filter(|&&pixel| pixel == metal).count() > 100)
}

#[test]
fn a_run_of_presses_stops_at_the_results_and_changes_no_record() {
    let mut console = Console::new(Boot::OnePlayer);
    console.wait(100);
    console.decide(FIRST_WINS);
    console.wait(1);
    let (saved, random) = (console.save_ram.clone(), &mut Random(1));
    for _ in 0..200 {
        console.tap(&[[A, B, B, START, Buttons::Y, DOWN, UP][random.pick(7) as usize]]);
        console.wait(random.pick(35) as usize);
    }
    (0..100).for_each(|_| console.hold([DOWN, Buttons::NONE]));
    assert!(console.app.place() == Place::Menu && console.save_ram == saved);

    // The cursor is still on the first choice.
    console.read();
    console.tap(&[B]);
    console.finish(0, FIRST_WINS);
    assert_eq!(console.times(), ["RFMAP001 Player 1 1584", "RFMAP002 Player 1 16"]);
}

#[test]
fn pressing_on_and_on_at_the_keyboard_types_nothing_and_a_time_can_be_signed_twice() {
    let mut console = Console::new(Boot::OnePlayer);
    console.finish(10, FIRST_WINS);
    console.tap(&[DOWN, DOWN]);
    console.tap(&[B; 10]);
    assert_eq!(console.times(), ["RFMAP001 Player 1 144"]);
    console.tap(&[B, DOWN, B, START, B, DOWN, RIGHT, B, START]);
    assert_eq!(console.times(), ["RFMAP001 A 144"]);
    assert_eq!(SaveData::parse(&console.save_ram).unwrap().preferences.players[0].name.to_string(), "Player 1");
}

#[test]
fn a_time_earns_its_medal_on_the_results_and_in_the_list_after_a_restart() {
    let par = i32::from(first_map().par_seconds.unwrap()) * 1000 / 16;
    for (rank, ticks) in [par, par + 1, 2 * par].into_iter().enumerate() {
        let mut console = Console::new(Boot::OnePlayer);
        console.wait(1);
        console.edit_world(|world| world.now = Tick(ticks));
        console.finish(0, FIRST_WINS);
        let expected = [0, 1, 2].map(|metal| metal == rank);
        assert_eq!(metals(&mut console), expected);
        let mut console = console.restarted(Boot::Title);
        console.tap(&[B]);
        assert_eq!(metals(&mut console), expected);
    }
}

#[test]
fn a_best_time_from_save_ram_1_has_its_medal() {
    let mut console = Console::with(builtin(), Boot::Title, save_ram_sample("played"));
    console.tap(&[B]);
    assert_eq!(metals(&mut console), [true, false, false]);
}

#[test]
fn a_defeat_has_a_reason_and_no_medal_and_its_first_choice_plays_the_map_again() {
    let cases = [(&[B, B][..], Outcome::Nobody), (&[DOWN, DOWN, B, B, B], Outcome::Won(Team::SECOND))];
    for (way, outcome) in cases {
        let mut console = Console::new(Boot::Title);
        console.tap(way);
        let sites = console.app.world().grid.flag_sites(Team::SECOND).to_vec();
        console.finish(10, outcome);
        assert!(console.look().contains(&DEFEAT_RED) && metals(&mut console) == [false; 3]);
        console.tap(&[B]);
        let world = console.app.world();
        assert_eq!(
            (console.app.place(), world.outcome, world.grid.flag_sites(Team::SECOND)),
            (Place::Level, None, &*sites)
        );
    }
}

#[test]
fn a_rematch_keeps_the_sides() {
    let mut console = Console::new(Boot::TwoPlayers);
    console.wait(5);
    console.tap(&[START, DOWN, DOWN, B]);
    console.finish(0, FIRST_WINS);
    console.tap(&[B]);
    console.finish(5, FIRST_WINS);
    assert_eq!(console.tallies(), ["Player 1, Player 2 [0, 2, 0]"]);
}

#[test]
fn losses_count_what_was_destroyed_and_neither_a_docked_vehicle_nor_one_that_is_out() {
    let map = Map { counts: MapCounts { tanks: Some(UNLIMITED), ..MapCounts::default() }, ..first_map() };
    let mut console = Console::new(Boot::Title);
    console.add_map("endless.rfm", map_file(&map));
    console.tap(&[B, LEFT, B]);
    let losses = |console: &Console| console.app.world().losses(&console.app.data().program, &map);
    console.launch();
    console.wait(100);
    console.tap(&[B]);
    console.wait(400);
    console.launch();
    console.wait(100);
    let [own, enemy] = losses(&console);
    assert_eq!((own.vehicles, enemy.flag_buildings), (0, Toll { destroyed: 0, total: 1 }));
    assert_eq!([own.structures.destroyed, enemy.structures.destroyed], [0, 0]);

    let site = console.app.world().grid.flag_sites(Team::SECOND)[0];
    scenery::damage(&mut console.app.sim().context(), site, SceneryDamage::new(Fix::from_int(255), None));
    console.tap(&[Buttons::SELF_DESTRUCT]);
    console.wait(300);
    let [own, enemy] = losses(&console);
    assert_eq!((own.vehicles, enemy.flag_buildings), (1, Toll { destroyed: 1, total: 1 }));
}

#[test]
fn the_last_map_leads_to_the_epilogue_and_that_to_the_main_menu() {
    let mut console = Console::new(Boot::Title);
    console.wait(1);
    let main_menu = console.look();
    console.tap(&[B, UP, B]);
    console.finish(0, FIRST_WINS);
    console.tap(&[B, B, B]);
    // Its count of each medal has one of each beside it.
    assert_eq!((console.app.place(), metals(&mut console)), (Place::Menu, [true; 3]));
    console.read();
    console.tap(&[B]);
    assert!(console.look() == main_menu);
}
