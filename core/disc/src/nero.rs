//! Nero's `.nrg` images: sectors, then a table of contents in chunks, then a footer that points to the table.
//!
//! Numbers are big-endian. Nero 5.5 widened the offsets from 32 bits to 64, and renamed the footer and the chunks.

use crate::storage::Source;
use crate::track::Start;
use crate::{Error, limits};

const FOOTER_BYTES: usize = 12;
/// Without and with subchannel data.
const AUDIO_MODES: [u8; 2] = [0x07, 0x10];

/// A kind of chunk that lists tracks.
struct TrackList {
    id: &'static [u8],
    header_bytes: usize,
    track_bytes: usize,
    /// Where a track's record has its mode, and the image offset of its first sector after the pregap.
    mode: usize,
    offset: std::ops::Range<usize>,
}

/// Disc-at-once and track-at-once, each old and new.
const TRACK_LISTS: [TrackList; 4] = [
    TrackList { id: b"DAOI", header_bytes: 22, track_bytes: 30, mode: 14, offset: 22..26 },
    TrackList { id: b"DAOX", header_bytes: 22, track_bytes: 42, mode: 14, offset: 26..34 },
    TrackList { id: b"ETNF", header_bytes: 0, track_bytes: 20, mode: 11, offset: 0..4 },
    TrackList { id: b"ETN2", header_bytes: 0, track_bytes: 32, mode: 19, offset: 0..8 },
];

/// Where the first data track starts, if the image has a table that says so.
pub fn data_track(image: &dyn Source, name: &str) -> Result<Option<Start>, Error> {
    let table = read_table(image).map_err(Error::unreadable(name))?;
    let (mut rest, mut saw_audio) = (&table[..], false);
    while let Some((head, after)) = rest.split_first_chunk::<8>() {
        let Some((body, after)) = after.split_at_checked(number(&head[4..]) as usize) else { break };
        rest = after;
        let Some(list) = TRACK_LISTS.iter().find(|list| head.starts_with(list.id)) else { continue };
        for track in body.get(list.header_bytes..).unwrap_or_default().chunks_exact(list.track_bytes) {
            if !AUDIO_MODES.contains(&track[list.mode]) {
                let bytes = number(&track[list.offset.clone()]);
                return Ok((bytes < image.size()).then_some(Start { sectors: 0, bytes }));
            }
            saw_audio = true;
        }
    }
    if saw_audio { Err(Error::OnlyAudio { name: name.into() }) } else { Ok(None) }
}

/// Empty if there is no footer.
fn read_table(image: &dyn Source) -> std::io::Result<Vec<u8>> {
    let Some(footer_at) = image.size().checked_sub(FOOTER_BYTES as u64) else { return Ok(Vec::new()) };
    let mut footer = [0; FOOTER_BYTES];
    image.read_exact_at(footer_at, &mut footer)?;
    let pointer = footer.strip_prefix(b"NER5").or_else(|| footer[4..].strip_prefix(b"NERO"));
    let Some(table_at) = pointer.map(number).filter(|&at| at < footer_at) else { return Ok(Vec::new()) };
    let mut table = vec![0; (image.size() - table_at).min(limits::SHEET_BYTES) as usize];
    image.read_exact_at(table_at, &mut table)?;
    Ok(table)
}

fn number(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
}
