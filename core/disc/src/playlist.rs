//! `.m3u` playlists, which frontends use to give all the discs of a game one entry.

use crate::sheet::{self, Kind};
use crate::{cue, path};

/// Each file that is named, and the member that is meant if the file is an archive. Other playlists are passed over,
/// so one that names itself leads nowhere.
pub fn entries(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = sheet::lines(text).filter(|line| !line.starts_with('#'));
    let files = lines.map(|line| {
        // RetroArch allows a label after a bar, and Windows copies a path in quotes.
        let file = line.split_once('|').map_or(line, |(file, _label)| file).trim().trim_matches(cue::QUOTES);
        let file = file.strip_prefix("file://").unwrap_or(file);
        path::split_archive(file).unwrap_or((file, ""))
    });
    files.filter(|(file, _)| !file.is_empty() && Kind::of(file) != Some(Kind::Playlist))
}
