//! Writes a level 1 ISO 9660 image. Every date in it is one constant, so equal files give equal images.

use std::collections::BTreeMap;

use openrf_disc::SECTOR_SIZE;

const SYSTEM_AREA_SECTORS: usize = 16;
/// The system area, the primary descriptor and the terminator.
const FIRST_FREE_SECTOR: usize = SYSTEM_AREA_SECTORS + 2;
/// Midnight UTC on 1 January 2000: years since 1900, month, day, hour, minute, second, zone.
const RECORD_DATE: [u8; 7] = [100, 1, 1, 0, 0, 0, 0];
const VOLUME_DATE: &[u8] = b"2000010100000000\0";
const NO_DATE: &[u8] = b"0000000000000000\0";

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" cannot go on a disc: each part of a path is up to 8 letters or digits, and 3 more after a dot")]
pub struct BadPath(pub String);

/// A run of sectors: its first, and its length in bytes.
#[derive(Clone, Copy, Default)]
struct Extent {
    sector: usize,
    len: usize,
}

/// A folder's depth and path. Sorting these gives the order that path tables must have.
type FolderKey = (usize, Vec<String>);

fn key(path: &[String]) -> FolderKey {
    (path.len(), path.to_vec())
}

#[derive(Default)]
struct Folder<'a> {
    extent: Extent,
    /// By the name without its version, which is the order of records.
    files: BTreeMap<String, (Extent, &'a [u8])>,
}

struct Volume<'a>(BTreeMap<FolderKey, Folder<'a>>);

/// An image of 2048-byte sectors that holds `files`, whose paths have `/` between folders.
pub fn iso_image<P: AsRef<str>, B: AsRef<[u8]>>(label: &str, files: &[(P, B)]) -> Result<Vec<u8>, BadPath> {
    let mut volume = Volume(BTreeMap::from([(key(&[]), Folder::default())]));
    for (path, bytes) in files {
        volume.add(path.as_ref(), bytes.as_ref()).ok_or_else(|| BadPath(path.as_ref().into()))?;
    }

    let mut next_sector = FIRST_FREE_SECTOR;
    let mut allocate = |len: usize| {
        let sector = next_sector;
        next_sector += len.div_ceil(SECTOR_SIZE);
        Extent { sector, len }
    };
    // Tables and directories have the same size wherever things lie, so they are measured before anything is placed.
    let tables = [(); 2].map(|()| allocate(volume.path_table(false).len()));
    let directories: Vec<_> = volume.0.keys().map(|(_, path)| allocate(volume.directory(path).len())).collect();
    for (folder, extent) in volume.0.values_mut().zip(directories) {
        folder.extent = extent;
        folder.files.values_mut().for_each(|(extent, bytes)| *extent = allocate(bytes.len()));
    }
    // Drives and operating systems read ahead past the last file.
    allocate(SYSTEM_AREA_SECTORS * SECTOR_SIZE);

    let mut image = vec![0; next_sector * SECTOR_SIZE];
    let mut put = |sector: usize, bytes: &[u8]| image[sector * SECTOR_SIZE..][..bytes.len()].copy_from_slice(bytes);
    put(SYSTEM_AREA_SECTORS, &primary_descriptor(label, next_sector, tables, volume.extent(&[])));
    put(SYSTEM_AREA_SECTORS + 1, b"\xffCD001\x01");
    put(tables[0].sector, &volume.path_table(false));
    put(tables[1].sector, &volume.path_table(true));
    for ((_, path), folder) in &volume.0 {
        put(folder.extent.sector, &volume.directory(path));
        folder.files.values().for_each(|(extent, bytes)| put(extent.sector, bytes));
    }
    Ok(image)
}

impl<'a> Volume<'a> {
    fn add(&mut self, path: &str, bytes: &'a [u8]) -> Option<()> {
        let fits =
            |name: &str, most| name.len() <= most && name.bytes().all(|c| c.is_ascii_alphanumeric() || c == b'_');
        let parts: Vec<_> = path.split('/').map(str::to_ascii_uppercase).collect();
        let (name, folders) = parts.split_last()?;
        let (stem, extension) = name.split_once('.').unwrap_or((name, ""));
        let mut names = folders.iter().map(String::as_str).chain([stem]);
        (fits(extension, 3) && names.all(|name| !name.is_empty() && fits(name, 8))).then_some(())?;
        for depth in 1..=folders.len() {
            self.0.entry(key(&folders[..depth])).or_default();
        }
        self.0.get_mut(&key(folders))?.files.insert(format!("{stem}.{extension}"), (Extent::default(), bytes));
        Some(())
    }

    fn extent(&self, path: &[String]) -> Extent {
        self.0[&key(path)].extent
    }

    fn directory(&self, path: &[String]) -> Vec<u8> {
        let mut named = BTreeMap::new();
        for (name, (extent, _)) in &self.0[&key(path)].files {
            named.insert(name, record(format!("{name};1").as_bytes(), *extent, false));
        }
        for ((_, child), folder) in self.0.iter().filter(|((depth, child), _)| *depth > 0 && parent(child) == path) {
            named.insert(&child[path.len()], record(child[path.len()].as_bytes(), folder.extent, true));
        }
        let dots = [record(&[0], self.extent(path), true), record(&[1], self.extent(parent(path)), true)];
        let mut bytes = Vec::new();
        for record in dots.into_iter().chain(named.into_values()) {
            if bytes.len() % SECTOR_SIZE + record.len() > SECTOR_SIZE {
                pad_to(&mut bytes, SECTOR_SIZE);
            }
            bytes.extend(record);
        }
        pad_to(&mut bytes, SECTOR_SIZE);
        bytes
    }

    fn path_table(&self, big_endian: bool) -> Vec<u8> {
        let mut table = Vec::new();
        for ((_, path), folder) in &self.0 {
            let name = path.last().map_or(&[0][..], |name| name.as_bytes());
            let parent_number = self.0.range(..=key(parent(path))).count();
            table.extend([name.len() as u8, 0]);
            table.extend(&both_orders(folder.extent.sector, 4)[4 * usize::from(big_endian)..][..4]);
            table.extend(&both_orders(parent_number, 2)[2 * usize::from(big_endian)..][..2]);
            table.extend(name);
            pad_to(&mut table, 2);
        }
        table
    }
}

/// The root is its own parent.
fn parent(path: &[String]) -> &[String] {
    path.split_last().map_or(path, |(_, parent)| parent)
}

fn pad_to(bytes: &mut Vec<u8>, multiple: usize) {
    bytes.resize(bytes.len().next_multiple_of(multiple), 0);
}

/// A number of `width` bytes, little-endian and then big-endian.
fn both_orders(number: usize, width: usize) -> Vec<u8> {
    let little = &(number as u32).to_le_bytes()[..width];
    little.iter().chain(little.iter().rev()).copied().collect()
}

fn record(name: &[u8], extent: Extent, is_folder: bool) -> Vec<u8> {
    let flags = [if is_folder { 2 } else { 0 }, 0, 0];
    let (sector, len, volume_number) = (both_orders(extent.sector, 4), both_orders(extent.len, 4), both_orders(1, 2));
    let mut record =
        [&[0, 0][..], &sector, &len, &RECORD_DATE, &flags, &volume_number, &[name.len() as u8], name].concat();
    pad_to(&mut record, 2);
    record[0] = record.len() as u8;
    record
}

fn primary_descriptor(label: &str, sectors: usize, [little, big]: [Extent; 2], root: Extent) -> Vec<u8> {
    const SYSTEM_NAME: &[u8] = &[b' '; 32];
    /// Volume set, publisher, preparer, application and three file names.
    const CREDITS: &[u8] = &[b' '; 4 * 128 + 3 * 37];
    [
        &b"\x01CD001\x01\0"[..],
        SYSTEM_NAME,
        &format!("{label:32}").as_bytes()[..32],
        &[0; 8],
        &both_orders(sectors, 4),
        &[0; 32],
        // Volume 1 of 1.
        &both_orders(1, 2),
        &both_orders(1, 2),
        &both_orders(SECTOR_SIZE, 2),
        &both_orders(little.len, 4),
        &(little.sector as u32).to_le_bytes(),
        &[0; 4],
        &(big.sector as u32).to_be_bytes(),
        &[0; 4],
        &record(&[0], root, true),
        CREDITS,
        // Created, modified, expires, effective; then the version of the file structure.
        VOLUME_DATE,
        VOLUME_DATE,
        NO_DATE,
        NO_DATE,
        &[1],
    ]
    .concat()
}

#[cfg(test)]
mod tests {
    use std::{fs, process::Command};

    use openrf_disc::Disc;

    use super::*;

    /// Enough files for a directory of several sectors, an empty one, and one without an extension.
    fn sample() -> Vec<(String, Vec<u8>)> {
        let maps =
            (0..120).map(|n| (format!("WORLDS/1PLAYER/LEVEL{}/MAP{n:03}.RFM", n / 100), vec![n; 41 * n as usize]));
        maps.chain([("README".into(), b"hello".into()), ("ART/ART.CAR".into(), vec![7; 4096])]).collect()
    }

    #[test]
    fn our_reader_and_xorriso_find_every_file() {
        let image = iso_image("OPENRF", &sample()).unwrap();
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.iso"), &image).unwrap();
        let run = |program: &str, arguments: &str| {
            let output = Command::new(program).args(arguments.split(' ')).current_dir(&folder).output().expect(program);
            assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
            String::from_utf8(output.stdout).unwrap()
        };
        run("xorriso", "-abort_on WARNING -osirrox on -indev a.iso -extract / out");
        assert!(run("isovfy", "a.iso").contains("No errors found"));
        assert!(run("isoinfo", "-d -i a.iso").contains("Volume id: OPENRF"));
        let path_table = run("isoinfo", "-p -i a.iso");
        let rows = path_table.lines().skip(4).map(|row| row.split_whitespace().collect::<Vec<_>>());
        let parents: Vec<_> = rows.map(|row| format!("{} {}", row[3], row[1])).collect();
        assert_eq!(parents, ["1PLAYER 3", "LEVEL0 4", "LEVEL1 4"]);

        let disc = Disc::from_image(image).unwrap();
        assert_eq!(disc.paths().count(), sample().len());
        for (path, bytes) in sample() {
            assert_eq!(fs::read(folder.path().join("out").join(&path)).unwrap(), bytes, "{path}");
            assert_eq!(disc.file(&path).unwrap().read_all().unwrap(), bytes, "{path}");
        }
    }

    #[test]
    fn a_name_that_level_1_cannot_hold_is_refused() {
        for path in ["NINECHARS.BIN", "A.LONG", "A B", "ART//A", "A.B/C", "A.B.C", ""] {
            assert_eq!(iso_image("X", &[(path, [0])]), Err(BadPath(path.into())));
        }
    }
}
