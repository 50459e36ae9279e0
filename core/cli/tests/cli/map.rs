use crate::{Desk, read_png};
use openrf_data::Map;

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
