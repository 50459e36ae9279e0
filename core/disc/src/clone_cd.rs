//! CloneCD's `.ccd` files: a table of contents as INI text, for the raw sectors in an `.img` file of the same name.

use crate::sheet::{self, DataTrack};
use crate::track::Start;
use crate::{Error, path};

const SECTOR_BYTES: u64 = 2352;
/// The bit of an entry's `Control` that marks a data track.
const DATA_FLAG: u32 = 4;

/// The image and its subchannel data.
pub fn files(sheet_name: &str) -> [String; 2] {
    ["img", "sub"].map(|extension| format!("{}.{extension}", path::stem_and_extension(sheet_name).0))
}

/// Every version lists the tracks as `[Entry N]`, and version 3 again as `[TRACK N]`. Either will do.
pub fn data_track(text: &str, sheet_name: &str) -> Result<DataTrack, Error> {
    let text = text.to_ascii_uppercase();
    let tracks: Vec<_> = text.split('[').filter_map(track).collect();
    let first = tracks.iter().filter(|track| track.is_data).map(|track| track.sector).min();
    if first.is_none() && !tracks.is_empty() {
        return Err(Error::OnlyAudio { name: sheet_name.into() });
    }
    let ([image, _], sectors) = (files(sheet_name), u64::from(first.unwrap_or(0)));
    Ok(DataTrack { image, start: Start { sectors, bytes: sectors * SECTOR_BYTES } })
}

struct Track {
    is_data: bool,
    sector: u32,
}

fn track(section: &str) -> Option<Track> {
    let number = |wanted: &str| {
        let (_, value) =
            sheet::lines(section).filter_map(|line| line.split_once('=')).find(|(key, _)| key.trim() == wanted)?;
        let value = value.trim();
        value.strip_prefix("0X").map_or_else(|| value.parse(), |digits| u32::from_str_radix(digits, 16)).ok()
    };
    if section.starts_with("TRACK") {
        Some(Track { is_data: number("MODE")? != 0, sector: number("INDEX 1").unwrap_or(0) })
    } else if section.starts_with("ENTRY") && (1..=99).contains(&number("POINT")?) {
        Some(Track { is_data: number("CONTROL")? & DATA_FLAG != 0, sector: number("PLBA")? })
    } else {
        None
    }
}
