//! The program's table of tracks, and where each lies in the music files.

use super::score::Piece;
use super::{FORMAT, LEAD_IN, entries, pieces, recorded_length};

/// The pieces of SCORE.WAV, in order.
pub(super) const SCORE: [&Piece; 14] = [
    &pieces::TANK,
    &pieces::TANK_LOST,
    &pieces::JEEP,
    &pieces::JEEP_LOST,
    &pieces::MSV,
    &pieces::MSV_LOST,
    &pieces::HELICOPTER,
    &pieces::HELICOPTER_LOST,
    &pieces::HALLELUJAH,
    &pieces::FLAG_CARRIED,
    &pieces::ODE_TO_JOY,
    &pieces::BUNKER,
    &pieces::FUNERAL_MARCH,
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

/// The frames of a piece that have a slot: its start and, if it loops, its loop point and its later entries. It ends
/// at the slot after those, where the next piece starts.
fn marks(piece: &Piece) -> Vec<usize> {
    [0].into_iter().chain(piece.ring_out.is_none().then_some(LEAD_IN)).chain(entries(piece)).collect()
}

/// Byte offsets into a file's sound.
pub fn offsets() -> [u32; 32] {
    let mut offsets = [0; 32];
    let (score, drums) = offsets.split_at_mut(TITLE_SLOT);
    for (slots, pieces) in [(score, &SCORE[..]), (drums, &[&pieces::TITLE])] {
        let (mut frames, mut start) = (Vec::new(), 0);
        for piece in pieces {
            frames.extend(marks(piece).iter().map(|mark| start + mark));
            start += recorded_length(piece);
        }
        for (slot, frame) in frames.into_iter().chain([start]).enumerate() {
            slots[slot] = (frame * FORMAT.frame_size()) as u32;
        }
    }
    offsets
}

/// The track that plays all of a piece whose first slot is `start`.
fn whole(piece: &Piece, start: usize) -> Track {
    let one_shot = piece.ring_out.is_some();
    let (loop_point, end) = (start + usize::from(!one_shot), start + marks(piece).len());
    Track { name: "", group: [0; 2], always: false, transition: FADE, one_shot, start, loop_point, end }
}

pub fn tracks() -> [Track; 18] {
    let mut next_slot = 0;
    let score = SCORE.map(|piece| {
        let track = whole(piece, next_slot);
        next_slot = track.end;
        track
    });
    let [tank, tank_lost, jeep, jeep_lost, msv, msv_lost, helicopter, helicopter_lost, rest @ ..] = score;
    let [found, carried, victory, bunker, other_death, submarine] = rest;
    let entering = |track: Track, entry: usize| Track { start: track.loop_point + entry, ..track };
    [
        Track { name: "tank", group: [0, 3], ..tank },
        Track { name: "tank, second entry", group: [0, 3], ..entering(tank, 1) },
        Track { name: "tank near a flag", group: [0, 3], ..entering(tank, 2) },
        Track { name: "tank lost", group: [0, 3], ..tank_lost },
        Track { name: "jeep", group: [4, 4], ..jeep },
        Track { name: "jeep lost", group: [5, 5], ..jeep_lost },
        Track { name: "MSV", group: [6, 7], ..msv },
        Track { name: "MSV lost", group: [6, 7], ..msv_lost },
        Track { name: "helicopter", group: [8, 10], ..helicopter },
        Track { name: "helicopter, second entry", group: [8, 10], ..entering(helicopter, 1) },
        Track { name: "helicopter lost", group: [8, 10], ..helicopter_lost },
        Track { name: "flag found", group: [11, 11], always: true, transition: CUT, ..found },
        Track { name: "flag carried", group: [12, 12], ..carried },
        Track { name: "victory", group: [13, 13], always: true, transition: CUT, ..victory },
        Track { name: "bunker", group: [14, 14], ..bunker },
        Track { name: "other death", group: [15, 15], transition: CUT, ..other_death },
        Track { name: "submarine", group: [16, 16], always: true, ..submarine },
        Track { name: "title", group: [17, 17], always: true, transition: CUT, ..whole(&pieces::TITLE, TITLE_SLOT) },
    ]
}
