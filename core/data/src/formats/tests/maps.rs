use super::*;
use crate::{Map, MapCatalogue, MapCounts, Players};

fn chunk(tag: &[u8; 4], body: &[u8]) -> Vec<u8> {
    [tag, &(body.len() as u32 + 8).to_le_bytes(), body].concat()
}

/// Three cells by two, for two players.
fn map_file(chunks: &[Vec<u8>]) -> Vec<u8> {
    let chunks = chunks.concat();
    let words = [
        (8, 2 << 16 | 3),
        (0x16, u32::from_le_bytes(*b"\x02Jo\0")),
        (0x40, 1),
        (0x44, 6),
        (0x48, 0x50 + chunks.len() as u32),
    ];
    [header(b"WRL\0", 0x50, &words), chunks, vec![1, 57, 220, 77, 180, 250]].concat()
}

fn with_garbage() -> Vec<u8> {
    let counts = chunk(b"VHCL", &[1, 0xff, 3, 0, 5, 0xff, 0xcd, 0xcd]);
    map_file(&[
        chunk(b"NAME", b"Caf\xe9\0VHCL garbage"),
        counts,
        chunk(b"LEVL", &[6, 0, 0, 0]),
        chunk(b"EDTN", &[9; 4]),
    ])
}

#[test]
fn a_map_with_an_editors_garbage_loads() {
    let map = Map::parse(&with_garbage()).unwrap();
    assert_eq!((&*map.name, &*map.author, map.players, map.difficulty), ("Café", "Jo", Players::Two, 5));
    let counts = MapCounts { msvs: Some(1), jeeps: Some(3), tanks: Some(0), drones: Some(5), ..MapCounts::default() };
    assert_eq!((map.width, map.height, map.counts, map.tile_sum()), (3, 2, counts, 785));
}

#[test]
fn chunks_are_optional_and_the_last_of_a_kind_counts() {
    let level = |value: i32| chunk(b"LEVL", &value.to_le_bytes());
    let difficulty = |chunks: &[Vec<u8>]| Map::parse(&map_file(chunks)).unwrap().difficulty;
    assert_eq!([0, -5, 1, 9, 300].map(|value| difficulty(&[level(4), level(value)])), [0, 0, 0, 8, 8]);
    assert_eq!(difficulty(&[]), 0);
    assert_eq!(difficulty(&[level(4), chunk(b"LEVL", &[9]), chunk(b"levl", &[9, 0, 0, 0])]), 3);
    for bad_length in [0, 7, 21] {
        assert_eq!(difficulty(&[level(4), header(b"JUNK", 8, &[(4, bad_length)]), level(9)]), 3);
    }
    assert_eq!(Map::parse(&map_file(&[chunk(b"NAME", &[b'x'; 100])])).unwrap().name.len(), 63);
}

#[test]
fn a_broken_map_is_refused_with_its_cause() {
    let refused = |words: &[(usize, u32)]| refusal(Map::parse(&with_words(map_file(&[]), words)));
    assert_eq!(refused(&[(0, u32::from_le_bytes(*b"wrl\0"))]), "it is not a map");
    assert_eq!(refused(&[(0x44, 7)]), "its size is 86, but must be 87");
    assert!(refused(&[(0x44, u32::MAX), (0x48, 87)]).starts_with("its size is 86"));
    assert_eq!(refused(&[(8, 129)]), "its width is 129, but must be from 0 to 128");
    assert_eq!(refused(&[(8, 3 << 16 | 3)]), "it is cut off in its tiles");
    assert_eq!(refused(&[(0x40, 0)]), "it has no tile layer");
}

#[test]
fn the_catalogue_finds_numbers_in_any_level_folder() {
    let paths = [
        "Worlds/1Player/Level1/rfmap001.rfm",
        "WORLDS/1PLAYER/LEVEL6/RFMAP052.RFM",
        "WORLDS/1PLAYER/LEVEL6/RFMAP051.RFM",
        "WORLDS/1PLAYER/LEVEL7/RFMAP051.RFM",
        "WORLDS/1PLAYER/LEVEL7/RFMAP101.RFM",
        "WORLDS/2PLAYER/LEVEL9/RFMAP204.RFM",
        "WORLDS/2PLAYER/LEVEL9/MINE.RFM",
        "WORLDS/2PLAYER/LEVEL9/NOTES.TXT",
    ];
    let catalogue = MapCatalogue::list(&Disc::from_files(paths.map(|path| (path, []))));
    let found: Vec<_> = catalogue.numbered.iter().map(|entry| (entry.number, entry.level)).collect();
    assert_eq!((found, catalogue.files.len()), (vec![(1, 1), (51, 6), (52, 6), (204, 9)], 7));
    assert_eq!(catalogue.first_of_level(Players::One, 6).unwrap().path, paths[2]);
    assert_eq!((catalogue.get(204).unwrap().players(), catalogue.get(2)), (Players::Two, None));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_damaged_map_is_refused_or_within_bounds(file in damaged(with_garbage())) {
        if let Ok(map) = Map::parse(&file) {
            prop_assert!(map.tiles.len() == map.width * map.height && map.difficulty <= Map::MAX_DIFFICULTY);
        }
    }
}
