//! The built-in maps.

use openrf_data::MapEntry;

use crate::File;
use crate::maps::{Compiled, compile};
use crate::master::map_file;

/// Each built-in map's number and text. Records are kept by number, so a released map keeps its own.
pub const SOURCES: &[(u8, &str)] = &[
    (1, include_str!("001.txt")),
    (2, include_str!("002.txt")),
    (3, include_str!("003.txt")),
    (4, include_str!("004.txt")),
    (5, include_str!("005.txt")),
    (6, include_str!("006.txt")),
    (7, include_str!("007.txt")),
    (8, include_str!("008.txt")),
    (9, include_str!("009.txt")),
    (10, include_str!("010.txt")),
    (11, include_str!("011.txt")),
    (12, include_str!("012.txt")),
    (13, include_str!("013.txt")),
    (14, include_str!("014.txt")),
    (15, include_str!("015.txt")),
    (16, include_str!("016.txt")),
    (17, include_str!("017.txt")),
    (18, include_str!("018.txt")),
    (101, include_str!("101.txt")),
    (102, include_str!("102.txt")),
    (103, include_str!("103.txt")),
    (104, include_str!("104.txt")),
    (105, include_str!("105.txt")),
    (106, include_str!("106.txt")),
    (107, include_str!("107.txt")),
    (108, include_str!("108.txt")),
    (109, include_str!("109.txt")),
];

/// The built-in maps, each in the folder of its difficulty.
pub fn files() -> Vec<File> {
    let file = |&(number, source): &(u8, &str)| match compile(source.as_bytes()) {
        Ok(Compiled { map, .. }) => (MapEntry::new(number, map.difficulty + 1).path, map_file(&map)),
        Err(errors) => panic!("built-in map {number}: {}", errors[0]),
    };
    SOURCES.iter().map(file).collect()
}
