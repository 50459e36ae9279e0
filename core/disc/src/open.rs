//! Works out what a path holds. Cue sheets and zip files go by their names, and images by their bytes.

use std::sync::Arc;

use crate::disc::Tree;
use crate::storage::{Source, Storage};
use crate::track::{Start, Track};
use crate::{Error, cue, folder, iso9660, path, zip};

/// Archives that are not read. A zip file gets this far only from inside another, or under another name.
const ARCHIVES: [(&[u8], &str); 5] = [
    (zip::SIGNATURE, "zip"),
    (b"7z\xbc\xaf\x27\x1c", "7z"),
    (b"Rar!\x1a\x07", "RAR"),
    (b"\x1f\x8b\x08", "gzip"),
    (b"ECM\0", "packed ECM"),
];
const SIGNATURE_BYTES: u64 = 8;

pub fn content(storage: Arc<dyn Storage>, path: &str, folder_marker: &str) -> Result<Tree, Error> {
    // RetroArch names a file that was picked inside an archive as "archive.zip#member".
    let (path, member) = path::split_archive(path).filter(|_| storage.open(path).is_err()).unwrap_or((path, ""));
    let name = path::file_name(path);
    if path::stem_and_extension(name).1 != "zip" || storage.list(path).is_ok() {
        return unpacked(storage, path, folder_marker);
    }
    let archive = zip::Archive::read(storage.open(path).map_err(Error::unreadable(path))?, name)?;
    let members = if member.is_empty() { archive.contents(folder_marker) } else { vec![member.into()] };
    let archive = Arc::new(archive);
    // A sheet may be a soundtrack's, and a ".bin" a program. If none is a disc, the likeliest says why not.
    let mut attempts = members.iter().map(|member| unpacked(archive.clone(), member, folder_marker));
    let likeliest = attempts.next().ok_or_else(|| Error::ArchiveWithoutDisc { name: name.into() })?;
    likeliest.or_else(|refusal| attempts.find_map(Result::ok).ok_or(refusal))
}

fn unpacked(storage: Arc<dyn Storage>, path: &str, folder_marker: &str) -> Result<Tree, Error> {
    if storage.list(path).is_ok() {
        return folder::read_tree(storage, path);
    }
    let (parent, name) = path::split(path);
    let source = storage.open(path).map_err(Error::unreadable(path))?;
    if path::stem_and_extension(name).1 == "cue" && source.size() > 0 {
        let track = cue::open(&*storage, path, &*source)?;
        return data_track(track.image, track.start, &track.image_name);
    }
    match image(source, name) {
        // Only now, because a dump that is named after its volume label can have the marker's name too.
        Err(Error::NotADisc { .. }) if name.eq_ignore_ascii_case(folder_marker) => folder::read_tree(storage, parent),
        opened => opened,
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
