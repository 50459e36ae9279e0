//! Cheats, through `retro_cheat_set`.

use std::ffi::{CString, c_char, c_uint};

use openrf_app::{App, Buttons, Cheats, SaveData, Settings};
use openrf_builtin::maps::{compile, map_file};
use openrf_disc::MemoryStorage;
use openrf_sim::{Team, World};

use crate::harness::*;

fn set(core: &Core, index: c_uint, is_enabled: bool, codes: &str) {
    let set: unsafe extern "C" fn(c_uint, bool, *const c_char) = core.export("retro_cheat_set");
    unsafe { set(index, is_enabled, CString::new(codes).unwrap().as_ptr()) };
}

fn clear(core: &Core) {
    core.export::<extern "C" fn()>("retro_cheat_reset")();
}

fn world(core: &Core) -> World {
    let mut app = App::new(builtin(), Settings::default());
    app.load_state(&core.state()).unwrap();
    app.world().clone()
}

fn in_first_map() -> Core {
    let mut core = Core::playing(&[("openrf_boot", "1p"), ("openrf_resolution", "320x240")]);
    core.wait(1);
    core.enable(false, false);
    core
}

#[test]
fn each_code_does_its_own_thing_and_no_other() {
    let mut core = in_first_map();
    core.launch();
    let (start, full) = (core.state(), world(&core).armies[0].clone());
    let mut kept = |codes: &str| {
        clear(&core);
        set(&core, 3, true, codes);
        assert!(core.restore(&start));
        core.skip(Buttons::UP | Buttons::B, 100);
        core.skip(Buttons::NONE, 40);
        let driven = world(&core);
        core.skip(Buttons::SELF_DESTRUCT, 5);
        let state = &driven.armies[0].vehicle_state;
        [
            state.fuel() >= full.vehicle_state.fuel(),
            state.magazines()[0].rounds == full.vehicle_state.magazines()[0].rounds,
            world(&core).armies[0].stock == full.starting_stock,
            driven.flag_of(Team::SECOND).is_some(),
        ]
    };
    for (code, place) in [("", 9), ("fuel", 0), ("ammunition", 1), ("armour", 9), ("vehicles", 2), ("flag", 3)] {
        assert_eq!(kept(code), std::array::from_fn(|index| index == place), "{code}");
    }
    assert_eq!(kept(" Fuel + FLAG "), [true, false, false, true]);
}

#[test]
fn armour_turns_a_drones_fire() {
    let is_unhurt = |is_enabled| {
        let map = compile(b"drones: 2\nmap:\n.......\n.h.....\n.......\n.......\n.....F.\n.......").unwrap().map;
        let files = MemoryStorage::default().with("a.rfm", map_file(&map));
        let mut core = Core::with_content(Host::default().and(|host| host.files = files), Some("a.rfm"));
        set(&core, 0, is_enabled, "armour");
        core.launch();
        let whole = world(&core).armies[0].vehicle_state.hit_points();
        core.skip(Buttons::NONE, 2000);
        world(&core).armies[0].vehicle_state.hit_points() == whole
    };
    assert_eq!([false, true].map(is_unhurt), [false, true]);
}

#[test]
fn a_game_in_which_a_cheat_was_ever_on_sets_no_record() {
    let input = winning_input(&in_first_map().state());
    let (opening, rest) = input.split_at(input.len() / 2);
    let sets_a_record = |core: &mut Core, input: &[Buttons]| {
        core.play(input);
        core.skip(Buttons::NONE, 5);
        assert!(world(core).outcome.is_some());
        !SaveData::parse(core.save_ram()).unwrap().records.times().is_empty()
    };

    let mut core = in_first_map();
    let start = core.state();
    core.play(opening);
    let before = core.state();
    set(&core, 0, true, "armour");
    core.play(&rest[..1]);
    set(&core, 0, false, "armour");
    let after = core.state();
    assert!(!sets_a_record(&mut core, &rest[1..]), "switched off again");
    assert!(core.host().messages.iter().any(|message| message.contains("no record")));
    assert!(core.restore(&before) && !sets_a_record(&mut core, rest), "from a state before the cheat");
    assert!(core.restore(&start) && sets_a_record(&mut core, &input), "a new game");

    let mut fresh = in_first_map();
    assert!(fresh.restore(&after) && !sets_a_record(&mut fresh, &rest[1..]), "in a core that saw no cheat");
}

#[test]
fn netplay_ignores_cheats_and_says_so_once() {
    let [(plain, _), (cheating, told)] = [false, true].map(|is_enabled| {
        let mut core = in_first_map();
        core.host().is_netplay = true;
        set(&core, 0, is_enabled, "flag+fuel");
        for _ in 0..50 {
            core.state();
            core.skip(Buttons::NONE, 1);
        }
        (core.state(), core.host().messages.iter().filter(|message| message.contains("Cheats are ignored")).count())
    });
    assert!(plain == cheating);
    assert_eq!(told, 1);
}

#[test]
fn an_unknown_code_gets_a_message_and_does_nothing() {
    let mut core = in_first_map();
    set(&core, 0, false, "off");
    set(&core, 1, true, "flag+100%s");
    core.skip(Buttons::NONE, 5);
    let expected = "\"100%s\" is not a cheat code. The codes are fuel, ammunition, armour, vehicles, flag.";
    assert_eq!(core.host().messages, [expected]);
    assert!(world(&core).flag_of(Team::SECOND).is_none());
}

#[test]
fn the_cheat_file_has_every_code_switched_off() {
    let file = include_str!("../../cheats/OpenRF.cht");
    assert!(file.starts_with(&format!("cheats = {}\n", Cheats::CODES.len())));
    for (index, (code, _)) in Cheats::CODES.into_iter().enumerate() {
        assert!(file.contains(&format!("cheat{index}_code = \"{code}\"\ncheat{index}_enable = false")), "{code}");
    }
    assert!(include_str!("../../openrf_libretro.info").contains("cheats = \"true\""));
}
