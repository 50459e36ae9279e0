//! The built-in maps.

#[cfg(test)]
mod tests;

use openrf_data::MapEntry;
use openrf_maps::{Compiled, compile, map_file};

use crate::File;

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
    (19, include_str!("019.txt")),
    (20, include_str!("020.txt")),
    (21, include_str!("021.txt")),
    (22, include_str!("022.txt")),
    (23, include_str!("023.txt")),
    (24, include_str!("024.txt")),
    (25, include_str!("025.txt")),
    (26, include_str!("026.txt")),
    (27, include_str!("027.txt")),
    (28, include_str!("028.txt")),
    (29, include_str!("029.txt")),
    (30, include_str!("030.txt")),
    (31, include_str!("031.txt")),
    (32, include_str!("032.txt")),
    (33, include_str!("033.txt")),
    (34, include_str!("034.txt")),
    (35, include_str!("035.txt")),
    (36, include_str!("036.txt")),
    (101, include_str!("101.txt")),
    (102, include_str!("102.txt")),
    (103, include_str!("103.txt")),
    (104, include_str!("104.txt")),
    (105, include_str!("105.txt")),
    (106, include_str!("106.txt")),
    (107, include_str!("107.txt")),
    (108, include_str!("108.txt")),
    (109, include_str!("109.txt")),
    (110, include_str!("110.txt")),
    (111, include_str!("111.txt")),
    (112, include_str!("112.txt")),
];

/// The built-in maps, each in the folder of its difficulty.
pub fn files() -> Vec<File> {
    let file = |&(number, source): &(u8, &str)| match compile(source.as_bytes()) {
        Ok(Compiled { map, .. }) => (MapEntry::new(number, map.difficulty + 1).path, map_file(&map)),
        Err(errors) => panic!("built-in map {number}: {}", errors[0]),
    };
    SOURCES.iter().map(file).collect()
}
