//! Cue sheets: which file holds the data track, and where in it the track starts.

use crate::Error;
use crate::sheet::{self, DataTrack};
use crate::track::Start;

const FILE_TYPES: [&str; 6] = ["BINARY", "MOTOROLA", "WAVE", "AIFF", "MP3", "FLAC"];
/// Straight ones, and the curly ones that a word processor puts in their place.
pub const QUOTES: [char; 4] = ['"', '\u{201c}', '\u{201d}', '\u{201e}'];
const AUDIO_SECTOR_BYTES: u64 = 2352;

/// Each line's keyword in upper case, and the rest of it.
fn commands(text: &str) -> impl Iterator<Item = (String, &str)> {
    sheet::lines(text).map(|line| {
        let (keyword, rest) = line.split_at(line.find(|c: char| c.is_whitespace() || c == '"').unwrap_or(line.len()));
        (keyword.to_ascii_uppercase(), rest)
    })
}

/// The files of all the tracks.
pub fn files(text: &str) -> impl Iterator<Item = &str> {
    commands(text).filter(|(keyword, _)| keyword == "FILE").filter_map(|(_, rest)| file_argument(rest))
}

pub fn data_track(text: &str, sheet_name: &str) -> Result<DataTrack, Error> {
    let mut file = None;
    let mut position = Start::default();
    // The sector size of the track being read, and of the one whose sectors lie before its first index.
    let (mut sector_bytes, mut passed_sector_bytes) = (AUDIO_SECTOR_BYTES, None);
    let (mut in_data_track, mut saw_audio) = (false, false);
    for (keyword, rest) in commands(text) {
        let mut words = rest.split_whitespace();
        match keyword.as_str() {
            "FILE" | "TRACK" if in_data_track && file.is_some() => break,
            "FILE" => (file, position, passed_sector_bytes) = (file_argument(rest), Start::default(), None),
            "TRACK" => {
                let mode = words.last().unwrap_or_default().to_ascii_uppercase();
                in_data_track = !matches!(mode.as_str(), "AUDIO" | "CDG");
                saw_audio |= !in_data_track;
                let stated = mode.split_once('/').and_then(|(_, size)| size.parse::<u16>().ok());
                sector_bytes = stated.map_or(AUDIO_SECTOR_BYTES, u64::from);
            }
            "INDEX" => {
                let number = words.next().and_then(|number| number.parse::<u8>().ok());
                let Some(sectors) = words.next().and_then(sectors_at) else { continue };
                let passed = sectors.saturating_sub(position.sectors);
                position.bytes += passed * passed_sector_bytes.unwrap_or(sector_bytes);
                position.sectors += passed;
                passed_sector_bytes = Some(sector_bytes);
                if in_data_track && number == Some(1) {
                    break;
                }
            }
            _ => {}
        }
    }
    match file {
        None => Err(Error::SheetWithoutFile { sheet: sheet_name.into() }),
        Some(_) if saw_audio && !in_data_track => Err(Error::SheetWithoutData { sheet: sheet_name.into() }),
        Some(file) => Ok(DataTrack { image: file.into(), start: position }),
    }
}

/// The name on a `FILE` line. People leave the quotes off names with spaces, so a bare one runs up to the file type.
fn file_argument(rest: &str) -> Option<&str> {
    let rest = rest.trim();
    // Curly quotes can be part of a name, so they close only what they opened.
    let closing = if rest.starts_with('"') { &QUOTES[..1] } else { &QUOTES };
    let quoted = rest.strip_prefix(QUOTES).and_then(|rest| rest.split_once(closing));
    let name = match (quoted, rest.rsplit_once(char::is_whitespace)) {
        (Some((quoted, _)), _) => quoted,
        (_, Some((bare, kind))) if FILE_TYPES.iter().any(|known| known.eq_ignore_ascii_case(kind)) => bare,
        _ => rest,
    };
    Some(name.trim()).filter(|name| !name.is_empty())
}

/// A time as `minutes:seconds:frames`, at 75 sectors a second.
fn sectors_at(time: &str) -> Option<u64> {
    let mut parts = time.split(':').map(|part| part.parse::<u16>().ok().map(u64::from));
    Some((parts.next()?? * 60 + parts.next()??) * 75 + parts.next()??)
}
