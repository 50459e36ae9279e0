//! The ISO 9660 directory tree.
//!
//! Only the primary volume is read. Joliet and Rock Ridge add longer names beside it, and names of eight and three
//! characters come through unchanged.

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use crate::disc::{Location, Tree};
use crate::storage::Source;
use crate::track::{DESCRIPTOR_SECTOR, SECTOR, SECTOR_SIZE, Track};
use crate::{Error, limits, path};

const VOLUME_SECTORS_AT: usize = 80;
const ROOT_RECORD_AT: usize = 156;
const NAME_AT: usize = 33;
const DIRECTORY_FLAG: u8 = 2;
/// Marks a Macintosh resource fork, which has the name of its file and comes before it.
const ASSOCIATED_FLAG: u8 = 4;

/// A run of the track's bytes.
#[derive(Clone, Copy)]
struct Extent {
    start: u64,
    len: u64,
}

impl Extent {
    fn of(record: &[u8]) -> Self {
        Self { start: number(record, 2) * SECTOR, len: number(record, 10) }
    }

    fn end(self) -> u64 {
        self.start + self.len
    }
}

fn number(bytes: &[u8], at: usize) -> u64 {
    u32::from_le_bytes([bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]]).into()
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

pub fn read_tree(track: Track, name: &str) -> Result<Tree, Error> {
    let track = Arc::new(track);
    let read_sector = |start: u64| {
        let mut sector = [0; SECTOR_SIZE];
        track.require(start + SECTOR, name)?;
        track.read_exact_at(start, &mut sector).map_err(Error::unreadable(name))?;
        Ok::<_, Error>(sector)
    };
    let descriptor = read_sector(DESCRIPTOR_SECTOR * SECTOR)?;
    let volume_end = number(&descriptor, VOLUME_SECTORS_AT) * SECTOR;

    let mut tree = Tree::new();
    let (mut entries, mut directory_bytes, mut files_end) = (0, 0, 0);
    let mut visited = BTreeSet::new();
    let mut pending = VecDeque::from([(String::new(), Extent::of(&descriptor[ROOT_RECORD_AT..]), 0)]);
    while let Some((folder, directory, depth)) = pending.pop_front() {
        if directory.len > 0 && !visited.insert(directory.start) {
            return Err(Error::damaged(name, format_args!("its folder {folder} leads back to another folder")));
        }
        directory_bytes += directory.len.next_multiple_of(SECTOR);
        Error::check_limit(name, directory_bytes, limits::DIRECTORY_BYTES, "bytes of directories")?;
        for start in (directory.start..directory.end()).step_by(SECTOR_SIZE) {
            for record in records(&read_sector(start)?) {
                let (extent, flags) = (Extent::of(record), record[25]);
                let Some(entry) = record_name(record).filter(|_| flags & ASSOCIATED_FLAG == 0) else { continue };
                entries += 1;
                Error::check_limit(name, entries, limits::ENTRIES as u64, "files and folders")?;
                let path = path::join(&folder, &entry);
                if flags & DIRECTORY_FLAG == 0 {
                    // A record that points outside the volume says nothing about how long the image should be.
                    if extent.len > 0 && extent.end() <= volume_end {
                        files_end = files_end.max(extent.end());
                    }
                    let Extent { start, len } = extent;
                    tree.entry(path).or_insert(Location::Run { source: track.clone(), start, len });
                } else if depth < limits::DEPTH {
                    pending.push_back((path, extent, depth + 1));
                }
            }
        }
    }
    // Dumps often lack the padding at the end of the volume, so only the files have to be there.
    track.require(files_end, name)?;
    Ok(tree)
}
