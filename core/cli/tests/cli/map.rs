use crate::{Desk, read_png};
use openrf_data::{Map, Players};
use openrf_maps::random_map;

pub fn manuals_example() -> &'static str {
    include_str!("../../../../docs/maps.md").split("```").nth(1).unwrap()
}

#[test]
fn the_manuals_example_becomes_a_map_that_plays() {
    let desk = Desk::with_game();
    desk.write("island.txt", manuals_example());
    let outcome = desk.run(["map", "island.txt"]);
    assert!(outcome.succeeded && outcome.errors.is_empty(), "{}", outcome.errors);
    let map = Map::parse(&desk.read("island.rfm")).unwrap();
    assert_eq!((&*map.name, map.counts.tanks), ("Two Sandbanks", Some(2)));
    let (width, height, _) = read_png(&desk.path("island.png"));
    assert!(width > height && height > 100);

    desk.ok("map island.txt -o game/WORLDS/1PLAYER/LEVEL1/RFMAP099.RFM --preview other.png");
    desk.ok("run game --frames 2 --level 99");
}

#[test]
fn a_mistake_is_given_by_line_and_column_and_nothing_is_written() {
    let desk = Desk::new();
    desk.write("island.txt", "map:\n.h?F.");
    assert!(desk.refused("map island.txt").starts_with("island.txt:2:3: error: '?' stands for nothing"));
    assert!(!desk.path("island.rfm").exists());
}

#[test]
fn the_text_is_never_overwritten() {
    let desk = Desk::new();
    desk.write("island.rfm", manuals_example());
    assert!(desk.refused("map island.rfm").contains("is also the input island.rfm"));
    assert_eq!(desk.read("island.rfm"), manuals_example().as_bytes());
}

#[test]
fn a_map_that_cannot_be_won_is_written_with_a_warning_at_its_flag() {
    let desk = Desk::new();
    desk.write("pen.txt", "map:\n.........\n.....^^^.\n..h..^F^.\n.....^^^.\n.........");
    let outcome = desk.run(["map", "pen.txt"]);
    let warning = "pen.txt:4:7: warning: no jeep can get to this flag building from the pad at 4:3: rocks bar every \
                   way, and cannot be shot\n";
    assert_eq!((outcome.succeeded, &*outcome.errors), (true, warning));
    assert!(desk.path("pen.rfm").exists());
}

#[test]
fn a_seed_gives_the_map_of_that_skirmish() {
    let desk = Desk::new();
    desk.ok("map --random 4000000000 --players 2 --difficulty 7 --output duel.rfm");
    assert_eq!(Map::parse(&desk.read("duel.rfm")), Ok(random_map(4_000_000_000, Players::Two, 7)));
    assert!(desk.path("duel.png").exists());
    desk.ok("map --random 5 --output solo.rfm");
    assert_eq!(Map::parse(&desk.read("solo.rfm")), Ok(random_map(5, Players::One, 2)));
}

#[test]
fn wrong_usage_of_a_seed_is_named() {
    let desk = Desk::new();
    for (arguments, words) in [
        ("map", "<TEXT>"),
        ("map --random 1", "--output"),
        ("map --random 1 --difficulty 10 -o a.rfm", "1..=9"),
        ("map --random 1 --players 3 -o a.rfm", "1..=2"),
        ("map a.txt --random 1 -o a.rfm", "cannot be used with"),
        ("map a.txt --difficulty 2", "cannot be used with"),
    ] {
        let errors = desk.refused(arguments);
        assert!(errors.contains(words), "{arguments}: {errors}");
    }
}

#[test]
fn a_map_file_runs_as_it_does_on_a_disc() {
    let desk = Desk::new();
    desk.write("launch.input", "0 8000000 0\n1 0 0\n");
    let data = openrf_data::GameData::load(openrf_libretro::builtin_disc()).unwrap();
    for number in [2, 101] {
        desk.write("copy.RFM", openrf_maps::map_file(&data.map(&data.maps.get(number).unwrap().path).unwrap()));
        let trace = |start: &str| desk.ok(&format!("run {start} --frames 200 --input launch.input --trace 100"));
        assert_eq!(trace("--map copy.RFM"), trace(&format!("--level {number}")));
    }
    assert!(desk.refused("run --map copy.RFM --frames 1 --wav copy.RFM").contains("is also the input copy.RFM"));
}

#[test]
fn what_is_no_map_file_is_not_played() {
    let desk = Desk::new();
    desk.write("island.txt", manuals_example());
    for command in ["run --frames 1", "autoplay"] {
        let expected =
            "openrf: cannot play island.txt, which must be an RFM file such as `openrf map` writes: it is not a map\n";
        assert_eq!(desk.refused(&format!("{command} --map island.txt")), expected);
        assert!(desk.refused(&format!("{command} --map none.rfm")).contains("cannot read none.rfm"));
        assert!(desk.refused(&format!("{command} --map a.rfm --level 1")).contains("cannot be used with"));
    }
}
