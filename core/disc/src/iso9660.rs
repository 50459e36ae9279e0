//! The ISO 9660 directory tree.
//!
//! Only the primary volume is read. Joliet and Rock Ridge add longer names beside it, and names of eight and three
//! characters come through unchanged.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::disc::{Location, Tree};
use crate::extents::{self, Extent};
use crate::storage::{Integrity, Source};
use crate::track::{DESCRIPTOR_SECTOR, SECTOR, SECTOR_SIZE, Track};
use crate::{Error, limits, path};

const ROOT_RECORD_AT: usize = 156;
const FLAGS_AT: usize = 25;
const NAME_AT: usize = 33;
const DIRECTORY_FLAG: u8 = 2;
/// Marks a Macintosh resource fork, which has the name of its file and comes before it.
const ASSOCIATED_FLAG: u8 = 4;
/// The file goes on in the extent of the next record.
const CONTINUED_FLAG: u8 = 0x80;

/// A file or folder in a directory.
struct Child {
    name: String,
    flags: u8,
    /// Never empty.
    extents: Vec<Extent>,
}

/// The records of one sector of a directory, which end at the first that is too short or does not fit.
fn records(mut sector: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let len = usize::from(*sector.first()?);
        sector.split_off(..len).filter(|record| record.len() > NAME_AT)
    })
}

/// Nothing for the records that stand for a directory itself and its parent, whose names are control characters.
fn record_name(record: &[u8]) -> Option<String> {
    let name = record[NAME_AT..].get(..record[NAME_AT - 1].into())?;
    path::entry_name(&String::from_utf8_lossy(name))
}

/// Adds what one sector of a directory lists.
fn add_children(sector: &[u8], children: &mut Vec<Child>) {
    for record in records(sector) {
        let (extent, flags) = (Extent::of(record), record[FLAGS_AT]);
        let Some(name) = record_name(record).filter(|_| flags & ASSOCIATED_FLAG == 0) else { continue };
        match children.last_mut().filter(|last| last.flags & CONTINUED_FLAG != 0 && last.name == name) {
            Some(last) => {
                last.flags = flags;
                last.extents.push(extent);
            }
            None => children.push(Child { name, flags, extents: vec![extent] }),
        }
    }
}

/// Only the root has to be readable. Whether anything else that is flawed or cut off matters is for its reader to say.
pub fn read_tree(track: Track, name: &str) -> Result<Tree, Error> {
    let track = Arc::new(track);
    let read_sector = |start: u64| {
        let mut sector = [0; SECTOR_SIZE];
        track.require(start + SECTOR, name)?;
        let integrity = track.read_checked_at(start, &mut sector).map_err(Error::unreadable(name))?;
        Ok::<_, Error>((sector, integrity))
    };
    let (descriptor, descriptor_integrity) = read_sector(DESCRIPTOR_SECTOR * SECTOR)?;
    let root = Extent::of(&descriptor[ROOT_RECORD_AT..]);
    read_sector(root.start)?;

    let mut tree = Tree::new();
    if descriptor_integrity == Integrity::Damaged {
        tree.insert("/".into(), Location::DamagedFolder);
    }
    let (mut entries, mut directory_bytes, mut has_warned) = (0, 0, false);
    // With each folder go the starts of those that it lies in.
    let mut pending = VecDeque::from([(String::new(), root, Vec::new())]);
    while let Some((folder, directory, mut ancestors)) = pending.pop_front() {
        let mut children = Vec::new();
        for offset in (0..directory.len.min(limits::ONE_DIRECTORY_BYTES)).step_by(SECTOR_SIZE) {
            directory_bytes += SECTOR;
            Error::check_limit(name, directory_bytes, limits::DIRECTORY_BYTES, "bytes of directories")?;
            let sector = read_sector(directory.place(offset));
            if matches!(sector, Ok((_, Integrity::Damaged)) | Err(Error::Damaged { .. })) {
                tree.insert(format!("{folder}/"), Location::DamagedFolder);
            }
            match sector {
                Ok((sector, _)) => add_children(&sector, &mut children),
                Err(error) => {
                    if !std::mem::replace(&mut has_warned, true) {
                        log::warn!("The folder /{folder} cannot be listed in full: {error}");
                    }
                    break;
                }
            }
        }
        entries += children.len() as u64;
        Error::check_limit(name, entries, limits::ENTRIES as u64, "files and folders")?;
        ancestors.push(directory.start);
        for Child { name, flags, extents } in children {
            let path = path::join(&folder, &name);
            if path.len() > limits::PATH_BYTES {
                continue;
            }
            if flags & DIRECTORY_FLAG == 0 {
                tree.entry(path).or_insert_with(|| extents::locate(track.clone(), extents));
            // Two folders may share a directory. Only one that lies inside itself would never end.
            } else if ancestors.len() <= limits::DEPTH && !ancestors.contains(&extents[0].start) {
                pending.push_back((path, extents[0], ancestors.clone()));
            }
        }
    }
    Ok(tree)
}
