//! RFM files: a battlefield as one tile byte per cell.

use super::fields::{Fields, clipped, text};
use super::{FormatError, within};
use minicbor::{Decode, Encode};

const HEADER_SIZE: usize = 0x50;
const CHUNK_HEADER_SIZE: usize = 8;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Encode, Decode)]
#[cbor(index_only)]
pub enum Players {
    #[default]
    #[n(0)]
    One,
    #[n(1)]
    Two,
}

impl Players {
    pub fn count(self) -> usize {
        self as usize + 1
    }
}

/// What a map says of the forces on it. `None` leaves the count to the game's rules.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct MapCounts {
    pub msvs: Option<u8>,
    pub helicopters: Option<u8>,
    pub jeeps: Option<u8>,
    pub tanks: Option<u8>,
    pub drones: Option<u8>,
    /// Scattered over the whole map.
    pub mines: Option<u8>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Map {
    pub name: String,
    pub author: String,
    /// This, the par and the order are in chunks of our own, which no retail map has.
    pub briefing: String,
    /// The time to beat.
    pub par_seconds: Option<u16>,
    /// Its place among the maps of its difficulty, if that is not its number.
    pub order: Option<u8>,
    pub players: Players,
    /// 0 to 8.
    pub difficulty: u8,
    pub counts: MapCounts,
    pub width: usize,
    pub height: usize,
    /// Width × height bytes as stored, north row first. They index the program's tile table; 240 and up mean 0.
    pub tiles: Vec<u8>,
}

impl Map {
    pub const MAX_SIDE: usize = 128;
    pub const MAX_FILE_SIZE: usize = 256 << 10;
    pub const MAX_NAME: usize = 63;
    pub const MAX_AUTHOR: usize = 40;
    pub const MAX_BRIEFING: usize = 160;
    pub const MAX_DIFFICULTY: u8 = 8;

    pub fn parse(file: &[u8]) -> Result<Self, FormatError> {
        if file.len() < HEADER_SIZE || !file.starts_with(b"WRL\0") {
            return Err(FormatError::WrongKind("a map"));
        }
        let (tile_count, tiles_at) = (file.size_at(0x44), file.size_at(0x48));
        let stated_size = tile_count.saturating_add(tiles_at);
        within("size", file.len(), stated_size..=stated_size)?;
        let width = within("width", usize::from(file.u16_at(0x08)), 0..=Self::MAX_SIDE)?;
        let height = within("height", usize::from(file.u16_at(0x0a)), 0..=Self::MAX_SIDE)?;
        if file[0x40] == 0 {
            return Err(FormatError::Lacks("tile layer"));
        }
        let mut map = Self {
            author: text(clipped(file, 0x17, Self::MAX_AUTHOR)),
            players: if file[0x16] > 1 { Players::Two } else { Players::One },
            width,
            height,
            tiles: file[tiles_at..].get(..width * height).ok_or(FormatError::CutOff("tiles"))?.to_vec(),
            ..Self::default()
        };
        let mut chunks = file.get(HEADER_SIZE..tiles_at).unwrap_or_default();
        while let Some(body) = chunks.get(CHUNK_HEADER_SIZE..chunks.size_at(4)) {
            map.read_chunk(chunks.array_at(0), body);
            chunks = &chunks[CHUNK_HEADER_SIZE + body.len()..];
        }
        Ok(map)
    }

    fn read_chunk(&mut self, tag: [u8; 4], body: &[u8]) {
        match &tag {
            b"NAME" => self.name = text(clipped(body, 0, Self::MAX_NAME)),
            b"LEVL" if body.len() >= 4 => {
                self.difficulty = (body.i32_at(0).clamp(1, i32::from(Self::MAX_DIFFICULTY) + 1) - 1) as u8;
            }
            b"VHCL" if body.len() >= 6 => {
                let [msvs, helicopters, jeeps, tanks, drones, mines] =
                    body.array_at(0).map(|count| (count != u8::MAX).then_some(count));
                self.counts = MapCounts { msvs, helicopters, jeeps, tanks, drones, mines };
            }
            b"BRFG" => self.briefing = text(clipped(body, 0, Self::MAX_BRIEFING)),
            b"PARS" if body.len() >= 2 => self.par_seconds = Some(body.u16_at(0)).filter(|&seconds| seconds != 0),
            b"ORDR" => self.order = body.first().copied(),
            _ => {}
        }
    }

    /// The sum of the tile bytes as stored, which seeds the look of the scenery.
    pub fn tile_sum(&self) -> u32 {
        self.tiles.iter().copied().map(u32::from).sum()
    }
}
