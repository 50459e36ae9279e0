//! Cue sheets: which file holds the data track, and where in it the track starts.

use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use crate::storage::{Source, Storage};
use crate::track::Start;
use crate::{Error, limits, path};

/// The extensions of bare images, likeliest first.
pub const IMAGE_EXTENSIONS: [&str; 4] = ["bin", "img", "iso", "mdf"];
const FILE_TYPES: [&str; 6] = ["BINARY", "MOTOROLA", "WAVE", "AIFF", "MP3", "FLAC"];
/// Straight ones, and the curly ones that a word processor puts in their place.
const QUOTES: [char; 4] = ['"', '\u{201c}', '\u{201d}', '\u{201e}'];
const AUDIO_SECTOR_BYTES: u64 = 2352;

pub struct DataTrack {
    pub image: Arc<dyn Source>,
    pub image_name: String,
    pub start: Start,
}

/// Reads the sheet at `sheet_path` and opens the image of its first data track.
pub fn open(storage: &dyn Storage, sheet_path: &str, sheet: &dyn Source) -> Result<DataTrack, Error> {
    let sheet_name = path::file_name(sheet_path);
    Error::check_limit(sheet_name, sheet.size(), limits::CUE_SHEET_BYTES, "bytes for a cue sheet")?;
    let bytes = sheet.read_start(limits::CUE_SHEET_BYTES).map_err(Error::unreadable(sheet_name))?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let (file, start) = parse(&text, sheet_name)?;
    let (image_name, image) = find_image(storage, sheet_path, file)?;
    Ok(DataTrack { image, image_name, start })
}

fn parse<'a>(text: &'a str, sheet_name: &str) -> Result<(&'a str, Start), Error> {
    let mut file = None;
    let mut position = Start::default();
    // The sector size of the track being read, and of the one whose sectors lie before its first index.
    let (mut sector_bytes, mut passed_sector_bytes) = (AUDIO_SECTOR_BYTES, None);
    let (mut in_data_track, mut saw_audio) = (false, false);
    for line in text.split(['\n', '\r']).map(str::trim) {
        let (keyword, rest) = line.split_at(line.find(|c: char| c.is_whitespace() || c == '"').unwrap_or(line.len()));
        let mut words = rest.split_whitespace();
        match keyword.to_ascii_uppercase().as_str() {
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
        Some(file) => Ok((file, position)),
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

/// Ignores letter case, and whether an accent is a character of its own, as macOS stores it. A sheet does not say which
/// code page it is in, so a byte that was not UTF-8 fits any letter.
fn stands_for(written: &str, real: &str) -> bool {
    let [written, real] = [written, real].map(|name| name.nfkc().collect::<String>().to_lowercase());
    let fits =
        |(written, real): (char, char)| written == real || written == char::REPLACEMENT_CHARACTER && !real.is_ascii();
    written.chars().count() == real.chars().count() && written.chars().zip(real.chars()).all(fits)
}

/// Tries the name as written, then beside the sheet, then the sheet's own name, which is what a renamed pair shares.
fn find_image(storage: &dyn Storage, sheet_path: &str, written: &str) -> Result<(String, Arc<dyn Source>), Error> {
    let (folder, sheet_name) = path::split(sheet_path);
    let (stem, _) = path::stem_and_extension(sheet_name);
    let name = path::file_name(written);
    let is_absolute = written.starts_with(['/', '\\']) || written.get(1..2) == Some(":");
    let as_written = if is_absolute { written.to_owned() } else { path::join(folder, &written.replace('\\', "/")) };

    let neighbours = std::cell::LazyCell::new(|| {
        let mut entries = storage.list(path::listable(folder)).unwrap_or_default();
        entries.sort();
        entries
    });
    let open = |path: &str| storage.open(path).map(|image| (path::file_name(path).to_owned(), image));
    let beside = |name: &str| {
        open(&path::join(folder, name)).ok().or_else(|| {
            let found = neighbours.iter().find(|entry| !entry.is_folder && stands_for(name, &entry.name))?;
            open(&path::join(folder, &found.name)).ok()
        })
    };
    open(&as_written).or_else(|cause| {
        let renamed = || IMAGE_EXTENSIONS.iter().find_map(|extension| beside(&format!("{stem}.{extension}")));
        beside(name).or_else(renamed).ok_or_else(|| {
            if neighbours.iter().any(|entry| entry.name == name) {
                Error::Unreadable { name: name.into(), cause }
            } else {
                Error::MissingImage { sheet: sheet_name.into(), image: name.into() }
            }
        })
    })
}
