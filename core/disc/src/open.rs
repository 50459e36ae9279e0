//! Works out what a path holds. Sheets, playlists and zip files go by their names, and images by their bytes.

use std::cell::Cell;
use std::sync::Arc;

use crate::disc::Tree;
use crate::read_log::ReadLog;
use crate::sheet::{self, DataTrack, Kind};
use crate::storage::{Source, Storage};
use crate::track::{Start, Track};
use crate::{
    Error, alcohol, clone_cd, cue, folder, iso9660, limits, named_file, nero, path, playlist, zip, zip_members,
};

/// Archives that are not read. A zip file gets this far only from inside another, or under another name.
const ARCHIVES: [(&[u8], &str); 5] = [
    (zip::SIGNATURE, "zip"),
    (b"7z\xbc\xaf\x27\x1c", "7z"),
    (b"Rar!\x1a\x07", "RAR"),
    (b"\x1f\x8b\x08", "gzip"),
    (b"ECM\0", "packed ECM"),
];
const SIGNATURE_BYTES: u64 = 8;

pub fn content(storage: Arc<dyn Storage>, path: &str, folder_marker: &str, log: &Arc<ReadLog>) -> Result<Tree, Error> {
    // RetroArch names a file that was picked inside an archive as "archive.zip#member".
    let (path, member) = path::split_archive(path).filter(|_| storage.open(path).is_err()).unwrap_or((path, ""));
    let attempts = Cell::new(0);
    Search { storage, folder_marker, is_in_zip: false, attempts: &attempts, log }.open(path, member)
}

/// The search for the disc, on the host or inside one zip file.
struct Search<'a> {
    storage: Arc<dyn Storage>,
    folder_marker: &'a str,
    is_in_zip: bool,
    /// How many candidates were tried. It is shared, as playlists and zip files can lead to one another.
    attempts: &'a Cell<usize>,
    log: &'a Arc<ReadLog>,
}

impl Search<'_> {
    /// `member` is the one to try first if `path` is a zip file.
    fn open(&self, path: &str, member: &str) -> Result<Tree, Error> {
        if named_file::is_folder(&*self.storage, path) {
            return folder::read_tree(self.storage.clone(), path);
        }
        let (parent, name) = path::split(path);
        let source = self.storage.open(path).map_err(Error::unreadable(path))?;
        if let Some(kind) = Kind::of(name).filter(|_| source.size() > 0) {
            return self.open_sheet(kind, path, &sheet::read(&*source, name)?);
        }
        let (_, extension) = path::stem_and_extension(name);
        if extension == "zip" && !self.is_in_zip {
            return self.open_zip(source, name, member);
        }
        match image(source.clone(), name) {
            // Only now, because a dump that is named after its volume label can have the marker's name too.
            Err(Error::NotADisc { .. }) if name.eq_ignore_ascii_case(self.folder_marker) => {
                folder::read_tree(self.storage.clone(), parent)
            }
            // Only now, because the table is needed only where the data track is not the first.
            Err(refusal @ Error::NotADisc { .. }) if extension == "nrg" => {
                let start = nero::data_track(&*source, name)?.ok_or(refusal)?;
                data_track(source, start, name)
            }
            opened => opened,
        }
    }

    fn open_sheet(&self, kind: Kind, path: &str, bytes: &[u8]) -> Result<Tree, Error> {
        let name = path::file_name(path);
        let DataTrack { image, start } = match kind {
            Kind::Playlist => return self.open_playlist(path, &sheet::text(bytes)),
            Kind::Cue => cue::data_track(&sheet::text(bytes), name)?,
            Kind::CloneCd => clone_cd::data_track(&sheet::text(bytes), name)?,
            Kind::Alcohol => alcohol::data_track(bytes, name)?,
        };
        let (image_name, source) = named_file::open_image(&*self.storage, path, &image)?;
        data_track(source, start, &image_name)
    }

    fn open_playlist(&self, path: &str, text: &str) -> Result<Tree, Error> {
        let name = path::file_name(path);
        let outcomes = playlist::entries(text).map(|(file, member)| {
            let missing = || named_file::why_absent(&*self.storage, path, file);
            let found = named_file::locate(&*self.storage, path, file);
            // A loose match could lead back to a playlist under a name that does not look like one's.
            self.open(&found.filter(|found| Kind::of(found) != Some(Kind::Playlist)).ok_or_else(missing)?, member)
        });
        self.choose(outcomes).unwrap_or_else(|| Err(Error::EmptyPlaylist { name: name.into() }))
    }

    fn open_zip(&self, source: Arc<dyn Source>, name: &str, member: &str) -> Result<Tree, Error> {
        let archive = zip::Archive::read(source, name, self.log)?;
        let members = zip_members::candidates(archive.paths(), member, self.folder_marker);
        let inside = Search { storage: Arc::new(archive), is_in_zip: true, ..*self };
        let outcomes = members.iter().map(|member| inside.open(member, ""));
        self.choose(outcomes).unwrap_or_else(|| Err(Error::ArchiveWithoutDisc { name: name.into() }))
    }

    /// The first candidate that is the game: a sheet may be a soundtrack's, a ".bin" a program, and a disc another
    /// game's. If none is, the first that at least looks like a disc says why not.
    fn choose(&self, outcomes: impl Iterator<Item = Result<Tree, Error>>) -> Option<Result<Tree, Error>> {
        let marker = path::on_disc(self.folder_marker);
        // A marker with no folder beside it is a stray copy of the program.
        let is_game = |tree: &Tree| tree.contains_key(&marker) && tree.keys().any(|path| path.contains('/'));
        let is_no_disc = |outcome: &Result<Tree, Error>| matches!(outcome, Err(Error::NotADisc { .. }));
        let mut likeliest = None;
        for outcome in outcomes {
            if outcome.as_ref().is_ok_and(is_game) {
                return Some(outcome);
            }
            if likeliest.as_ref().is_none_or(|earlier| is_no_disc(earlier) && !is_no_disc(&outcome)) {
                likeliest = Some(outcome);
            }
            self.attempts.set(self.attempts.get() + 1);
            if self.attempts.get() >= limits::CANDIDATES {
                break;
            }
        }
        likeliest
    }
}

/// Opens a bare image or a CHD file.
pub fn image(source: Arc<dyn Source>, name: &str) -> Result<Tree, Error> {
    data_track(source, Start::default(), name)
}

fn data_track(source: Arc<dyn Source>, start: Start, name: &str) -> Result<Tree, Error> {
    let head = source.read_start(SIGNATURE_BYTES).map_err(Error::unreadable(name))?;
    if let Some(&(_, kind)) = ARCHIVES.iter().find(|(signature, _)| head.starts_with(signature)) {
        return Err(Error::Archive { name: name.into(), kind });
    }
    #[cfg(feature = "chd")]
    let (source, start) =
        if head.starts_with(crate::chd::SIGNATURE) { crate::chd::open(source, name)? } else { (source, start) };
    iso9660::read_tree(Track::find(source, start, name)?, name)
}
