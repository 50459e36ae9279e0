//! Writes RFM files.

use openrf_data::{Map, MapCounts};

const HEADER_SIZE: usize = 0x50;
const NAME_SIZE: usize = 260;
/// Makes the original's level dialog list a map among the shipped ones.
const EDITION: u32 = 0x0327_0327;

/// The file's text is Latin-1, so any other character of the name, author or briefing becomes `?`.
pub fn map_file(map: &Map) -> Vec<u8> {
    assert_eq!(map.tiles.len(), map.width * map.height, "a map has a byte for each cell");
    let mut chunks = Vec::new();
    let mut name = latin1(&map.name, Map::MAX_NAME);
    name.resize(NAME_SIZE, 0);
    append_chunk(&mut chunks, b"NAME", &name);
    if map.counts != MapCounts::default() {
        let MapCounts { msvs, helicopters, jeeps, tanks, drones, mines } = map.counts;
        let counts = [msvs, helicopters, jeeps, tanks, drones, mines].map(|count| count.unwrap_or(u8::MAX));
        append_chunk(&mut chunks, b"VHCL", &[&counts[..], &[0; 2]].concat());
    }
    append_chunk(&mut chunks, b"LEVL", &(u32::from(map.difficulty) + 1).to_le_bytes());
    if !map.briefing.is_empty() {
        let mut briefing = latin1(&map.briefing, Map::MAX_BRIEFING);
        briefing.resize((briefing.len() + 1).next_multiple_of(4), 0);
        append_chunk(&mut chunks, b"BRFG", &briefing);
    }
    for (tag, number) in [(b"PARS", map.par_seconds), (b"ORDR", map.order.map(u16::from))] {
        if let Some(number) = number {
            append_chunk(&mut chunks, tag, &u32::from(number).to_le_bytes());
        }
    }
    append_chunk(&mut chunks, b"EDTN", &EDITION.to_le_bytes());

    [header(map, HEADER_SIZE + chunks.len()).as_slice(), &chunks, &map.tiles].concat()
}

fn header(map: &Map, tiles_at: usize) -> [u8; HEADER_SIZE] {
    let mut header = [0; HEADER_SIZE];
    let mut put = |offset: usize, bytes: &[u8]| header[offset..][..bytes.len()].copy_from_slice(bytes);
    put(0x00, b"WRL\0TM\0\x05");
    put(0x08, &(map.width as u16).to_le_bytes());
    put(0x0a, &(map.height as u16).to_le_bytes());
    put(0x0c, &[1, 1]);
    put(0x16, &[map.players.count() as u8]);
    put(0x17, &latin1(&map.author, Map::MAX_AUTHOR));
    put(0x40, &[1, 1, 1]);
    put(0x44, &(map.tiles.len() as u32).to_le_bytes());
    put(0x48, &(tiles_at as u32).to_le_bytes());
    header
}

fn latin1(text: &str, most: usize) -> Vec<u8> {
    text.chars().take(most).map(|character| u8::try_from(character).unwrap_or(b'?')).collect()
}

fn append_chunk(file: &mut Vec<u8>, tag: &[u8; 4], body: &[u8]) {
    file.extend(tag);
    file.extend((8 + body.len() as u32).to_le_bytes());
    file.extend(body);
}
