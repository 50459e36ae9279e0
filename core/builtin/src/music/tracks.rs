//! The program's table of tracks, and where each lies in the music files.

use super::score::Piece;
use super::{LEAD_IN, pieces, recorded_length};

/// The pieces of SCORE.WAV, in order.
pub(super) const SCORE: [&Piece; 9] = [
    &pieces::MARS,
    &pieces::BUMBLEBEE,
    &pieces::MOUNTAIN_KING,
    &pieces::VALKYRIES,
    &pieces::HALLELUJAH,
    &pieces::WILLIAM_TELL,
    &pieces::ODE_TO_JOY,
    &pieces::ALLEGRETTO,
    &pieces::TOCCATA,
];
/// The slots of the offset table from here on are for DRUMS.WAV.
const TITLE_SLOT: usize = 26;
const FADE: u8 = 0;
const CUT: u8 = 2;

#[derive(Clone, Copy, Debug)]
pub struct Track {
    pub name: &'static str,
    /// The lowest and highest track that may replace this one at the same priority.
    pub group: [u8; 2],
    /// It plays even while the music is switched off.
    pub always: bool,
    pub transition: u8,
    pub one_shot: bool,
    /// Slots of `offsets()`. The program holds them negated.
    pub start: usize,
    pub loop_point: usize,
    pub end: usize,
}

/// Byte offsets into a file's sound. Each piece has a slot for its start and one for its loop point, and ends where the
/// next one starts.
pub fn offsets() -> [u32; 32] {
    let mut offsets = [0; 32];
    for (first_slot, pieces) in [(0, &SCORE[..]), (TITLE_SLOT, &[&pieces::TITLE])] {
        for (index, piece) in pieces.iter().enumerate() {
            let slot = first_slot + 2 * index;
            offsets[slot + 1] = offsets[slot] + 2 * LEAD_IN as u32;
            offsets[slot + 2] = offsets[slot] + 2 * recorded_length(piece) as u32;
        }
    }
    offsets
}

/// The game never asks for the second entries or the laments, so they share the music of their vehicle.
pub fn tracks() -> [Track; 18] {
    let [tank, jeep, msv, helicopter, found, carried, victory, bunker, submarine] = std::array::from_fn(|it| 2 * it);
    let looping = |name, start: usize, group| Track {
        name,
        group,
        always: false,
        transition: FADE,
        one_shot: false,
        start,
        loop_point: start + 1,
        end: start + 2,
    };
    let once = |name, start, group| Track { one_shot: true, ..looping(name, start, group) };
    [
        looping("tank", tank, [0, 3]),
        looping("tank, second entry", tank, [0, 3]),
        looping("tank near a flag", tank, [0, 3]),
        once("tank lost", tank, [0, 3]),
        looping("jeep", jeep, [4, 4]),
        once("jeep lost", jeep, [5, 5]),
        looping("MSV", msv, [6, 7]),
        once("MSV lost", msv, [6, 7]),
        looping("helicopter", helicopter, [8, 10]),
        looping("helicopter, second entry", helicopter, [8, 10]),
        once("helicopter lost", helicopter, [8, 10]),
        Track { always: true, transition: CUT, ..once("flag found", found, [11, 11]) },
        looping("flag carried", carried, [12, 12]),
        Track { always: true, transition: CUT, ..once("victory", victory, [13, 13]) },
        looping("bunker", bunker, [14, 14]),
        Track { transition: CUT, ..once("other death", submarine, [15, 15]) },
        Track { always: true, ..once("submarine", submarine, [16, 16]) },
        Track { always: true, transition: CUT, ..looping("title", TITLE_SLOT, [17, 17]) },
    ]
}
