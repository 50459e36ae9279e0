use super::*;
use openrf_data::program::scenery::{Tile, TileRole};
use openrf_data::{MapCounts, Players};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const ISLAND: &str = "name: Café Bay\ndifficulty: 4\njeeps: 2\n\nmap:\n .....\n .h.F.\n .....\n";

fn tile_at(map: &Map, x: usize, y: usize) -> Tile {
    tile_table()[usize::from(map.tiles[y * map.width + x])].expect("the compiler uses only tiles that exist")
}

/// One field of the cells of a drawing, which gets a pad and a flag building on an islet far below it.
fn drawn(rows: &[&str], field: fn(Tile) -> u8) -> Vec<Vec<u8>> {
    let text = format!("map:\n{}\n\n\n\n\nhF", rows.join("\n"));
    let map = compile(text.as_bytes()).unwrap().map;
    let (left, top) = ((128 - rows[0].len()) / 2, (128 - rows.len() - 5) / 2);
    (0..rows.len()).map(|y| (0..rows[0].len()).map(|x| field(tile_at(&map, left + x, top + y))).collect()).collect()
}

/// The terrain, with the variations of sand and shallows folded together.
fn terrain(tile: Tile) -> u8 {
    match tile.terrain {
        24..=39 => 1,
        52..=59 => 0,
        other => other,
    }
}

fn errors(text: impl AsRef<[u8]>) -> Vec<String> {
    compile(text.as_ref()).unwrap_err().iter().map(Remark::to_string).collect()
}

#[test]
fn settings_reach_the_map() {
    let map = compile(ISLAND.as_bytes()).unwrap().map;
    assert_eq!((&*map.name, map.difficulty, map.players, map.width), ("Café Bay", 3, Players::One, 128));
    assert_eq!(map.counts, MapCounts { jeeps: Some(2), ..MapCounts::default() });
    assert_eq!(compile(b"map:\nhfHF").unwrap().map.players, Players::Two);
}

#[test]
fn a_briefing_a_par_and_an_order_reach_the_file() {
    let map = compile(b"briefing: Go south: fast.\npar: 4:05\norder: 7\nmap:\nhF").unwrap().map;
    assert_eq!((&*map.briefing, map.par_seconds, map.order), ("Go south: fast.", Some(245), Some(7)));
    assert_eq!(Map::parse(&map_file(&map)), Ok(map));
    for par in ["4", "4:5", "4:60", "0:00", "100:00"] {
        let expected = format!("1:6: expected a time from 0:01 to 99:59, not {par:?}");
        assert_eq!(errors(format!("par: {par}\nmap:\nhF")), [expected]);
    }
}

#[test]
fn an_island_gets_a_shore_and_a_ring_of_shallows() {
    let island = ["~~~~~~~", "~~...~~", "~~....~", "~~....~", "~~~~~~~"];
    let expected = [
        [2, 44, 42, 42, 42, 45, 2],
        [2, 43, 18, 12, 19, 49, 45],
        [2, 43, 13, 0, 9, 19, 40],
        [2, 43, 22, 7, 7, 23, 40],
        [2, 46, 41, 41, 41, 41, 47],
    ];
    assert_eq!(drawn(&island, terrain), expected);
}

#[test]
fn grass_gets_a_verge_and_runs_under_the_plants_inside_it() {
    let meadow = drawn(&[".....", ".,,,.", ".,*,.", ".,,,*", "....."], terrain);
    let middle: Vec<_> = meadow[1..4].iter().map(|row| &row[1..]).collect();
    assert_eq!(middle, [[65, 61, 66, 6], [64, 60, 62, 6], [68, 63, 67, 0]]);
}

#[test]
fn a_dune_has_both_its_ends() {
    use crate::pieces::DUNE;
    let row = ".".repeat(60);
    let desert = drawn(&[row.as_str(); 30], |tile| tile.terrain);
    let [west, middle, east] = DUNE;
    assert!(DUNE.iter().all(|piece| desert.concat().contains(piece)));
    for pair in desert.concat().windows(2) {
        assert_eq!([west, middle].contains(&pair[0]), [middle, east].contains(&pair[1]), "{pair:?}");
    }
}

#[test]
fn roads_join_and_bridges_get_their_ends() {
    assert_eq!(drawn(&["###", "###", "###"], terrain), [[80, 75, 81], [74, 78, 77], [82, 76, 83]]);
    assert_eq!(drawn(&["##===##"], terrain), [[79, 84, 40, 2, 43, 85, 79]]);
    assert_eq!(drawn(&["#.", "#.", "|~", "#."], terrain).iter().map(|row| row[0]).collect::<Vec<_>>(), [73, 86, 1, 87]);
}

#[test]
fn walls_line_up_and_buildings_face_the_road() {
    let fort = ["twgwt", "wl.bw", "g.i#g", "w..kw"];
    let expected = [[49, 46, 43, 46, 49], [45, 69, 0, 24, 45], [44, 0, 29, 0, 44], [45, 0, 0, 31, 45]];
    assert_eq!(drawn(&fort, |tile| tile.scenery), expected);
    assert_eq!(drawn(&["wW^"], |tile| tile.team), [[0, 1, 2]]);
}

#[test]
fn text_compiles_alike_however_it_was_saved() {
    let utf16 = format!("\u{feff}{ISLAND}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let retyped =
        ISLAND.replace("name: ", "# A note\n Name : ").replace("map:", "MAP:\n").replace('\n', " \t\n") + "\n";
    let others = [
        ISLAND.replace('\n', "\r\n"),
        ISLAND.replace('\n', "\r"),
        ISLAND.replace('é', "e\u{301}"),
        ISLAND.replace(' ', "\u{a0}"),
        format!("\u{feff}{}", ISLAND.trim()),
        retyped,
    ];
    for variant in others.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(compile(&variant), compile(ISLAND.as_bytes()));
    }
}

#[test]
fn mistakes_in_the_text_are_given_by_line_and_column() {
    let found = errors("name: 島\njeeps:  0\njeeps: 1\ncolour: red\nhello\nmap:\n\n.é?\n.\t.");
    let expected = [
        "1:7: a map file holds only Latin-1 characters, and '島' is not one",
        "2:9: expected a number from 1 to 99, not \"0\"",
        "3:8: `jeeps` is set twice",
        "4:1: \"colour\" is not a setting",
        "5:1: expected a setting",
        "8:2: 'é' stands for nothing in a drawing",
        "9:2: a tab has no fixed width",
    ];
    assert!(
        found.len() == 7 && found.iter().zip(expected).all(|(error, start)| error.starts_with(start)),
        "{found:#?}"
    );
    assert_eq!(errors(b"name: Caf\xe9\nmap:\nhF"), ["1:7: this is not UTF-8 text: save the file as UTF-8"]);
    assert_eq!(errors(""), ["1:1: there is no drawing: put it below a line that says `map:`"]);
}

#[test]
fn a_message_quotes_the_text_as_typed_but_for_control_characters() {
    assert_eq!(printable("l'île \"A\\B\"\x1b[2J\n\u{9b}"), r#"l'île "A\B"\u{1b}[2J\n\u{9b}"#);
    let found = errors("tanks: \"2\x07\"\nmap:\nhF\\");
    let expected =
        [r#"1:8: expected a number from 0 to 99, not ""2\u{7}"""#, r"3:3: '\' stands for nothing in a drawing"];
    assert_eq!(found, expected);
}

#[test]
fn an_unplayable_map_is_refused() {
    assert_eq!(errors("map:\n"), ["1:1: the map needs a flag building `F`", "1:1: the map needs a home pad `h`"]);
    assert_eq!(errors("map:\nhHF"), ["2:1: the map needs a flag building `f`"]);
    assert_eq!(errors("map:\nhhFhhh"), ["2:6: one home pad `h` too many: the limit is 4"]);
    assert_eq!(errors("map:\nhF\n #==."), ["3:4: a bridge needs a road `#` at each end"]);
    assert_eq!(errors("map:\nhF#=#=#"), ["2:5: two bridges cannot share the road at their ends"]);
}

#[test]
fn a_drawing_may_fill_the_map_and_no_more() {
    let full = format!("map:\nhF{}{}", ".".repeat(126), format!("\n{}", ".".repeat(128)).repeat(127));
    assert_eq!(tile_at(&compile(full.as_bytes()).unwrap().map, 0, 0).role, Some(TileRole::HomePad));
    assert_eq!(errors(format!("{full}.")), ["129:129: a map has at most 128 columns"]);
    assert_eq!(errors(format!("{full}\n.")), ["130:1: a map has at most 128 rows"]);
    assert!(errors(vec![b' '; MAX_TEXT_SIZE + 1])[0].contains("longer than the limit"));
}

#[test]
fn a_shore_without_a_fitting_piece_is_a_warning() {
    let warnings = compile(b"map:\n......\n.h.F.\n...*.").unwrap().warnings;
    assert_eq!(warnings.iter().map(|warning| (warning.line, warning.column)).collect::<Vec<_>>(), [(2, 6), (4, 4)]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn damaged_text_gets_a_map_or_an_error_within_it(
        edits in prop::collection::vec((0..ISLAND.len(), prop_oneof![any::<u8>(), prop::sample::select(&b"\n\r\t :#9"[..])]), 1..4)
    ) {
        let mut text = ISLAND.as_bytes().to_vec();
        edits.into_iter().for_each(|(at, byte)| text.insert(at, byte));
        let lines = text.split(|byte| b"\r\n".contains(byte)).count();
        match compile(&text) {
            Ok(Compiled { map, .. }) => prop_assert_eq!(Map::parse(&map_file(&map)).ok(), Some(map)),
            Err(errors) => prop_assert!(errors.iter().all(|error| (1..=lines).contains(&error.line) && error.column <= 22)),
        }
    }

    #[test]
    fn any_drawing_gets_tiles_or_an_error_within_it(rows in "([ .,#*!@+^$&a-gik-mo-ptwA-GIK-MO-PTW-]{0,24}[=|]?\n){1,3}") {
        match compile(format!("map:\nhF\n{rows}").as_bytes()) {
            Ok(compiled) => prop_assert_eq!(compiled.map.tiles.len(), 128 * 128),
            Err(errors) => prop_assert!(errors.iter().all(|error| (3..6).contains(&error.line) && error.column <= 25)),
        }
    }
}
