//! What mastering and dumping tools may leave in an image. None of it is grounds for refusal.

use openrf_disc::Disc;

use crate::sample::*;

type Change<'a> = &'a dyn Fn(&mut [u8]);

const TOOL: &str = "LANGS/CNFGENG.BIN";
const ROOT_RECORD: usize = 16 * 2048 + 156;

fn bytes_of(path: &str) -> &'static [u8] {
    &FILES.iter().find(|(name, _)| *name == path).unwrap().1
}

fn sector_of(record: usize) -> usize {
    u32::from_le_bytes(*ISO[record + 2..].first_chunk().unwrap()) as usize
}

/// The sample with its `LANGS` folder pointed elsewhere. Every file outside that folder must be unharmed.
#[track_caller]
fn with_langs_at(sector: usize, len: u32) -> Disc {
    let mut iso = ISO.clone();
    set_extent(&mut iso[record_offset(&ISO, "LANGS")..], sector, len);
    let disc = Disc::from_image(iso).unwrap();
    for (path, bytes) in FILES.iter().filter(|(path, _)| *path != TOOL) {
        assert!(disc.file(path).unwrap().read_all().unwrap() == *bytes, "{path} differs");
    }
    disc
}

/// The sample with the one record of `LANGS` replaced by these, each of which starts as a copy of it.
fn with_tool_records(changes: &[Change], appended: &[u8]) -> Vec<u8> {
    let (mut iso, at) = (ISO.clone(), record_offset(&ISO, "CNFGENG.BIN;1"));
    let original = &ISO[at..][..ISO[at].into()];
    for (record, change) in iso[at..].chunks_mut(original.len()).zip(changes) {
        record.copy_from_slice(original);
        change(record);
    }
    [&iso, appended].concat()
}

#[test]
fn two_folders_that_share_a_directory_both_have_its_files() {
    // One of them comes before `LANGS`, and one after it.
    for (folder, file) in [("ART", "ART.CAR"), ("SOUND", "SCORE.WAV"), ("WORLDS", "1PLAYER/LEVEL1/RFMAP001.RFM")] {
        let disc = with_langs_at(sector_of(record_offset(&ISO, folder)), 2048);
        let shared = disc.file(&format!("LANGS/{file}")).unwrap().read_all().unwrap();
        assert!(shared == bytes_of(&format!("{folder}/{file}")), "{folder}");
    }
}

#[test]
fn a_folder_that_loops_is_empty_or_cannot_be_read_is_left_out() {
    let (root, end) = (sector_of(ROOT_RECORD), ISO.len() / 2048);
    for (sector, len) in [(root, 2048), (root, 0), (0, 0), (0, 2048), (end, 2048), (u32::MAX as usize, u32::MAX)] {
        assert_eq!(with_langs_at(sector, len).paths().count(), FILES.len() - 1, "{len} bytes at {sector}");
    }
}

#[test]
fn a_directory_of_the_wrong_length_or_of_junk_harms_no_other() {
    for len in [1, 2049, u32::MAX] {
        assert!(with_langs_at(sector_of(record_offset(&ISO, "LANGS")), len).file(TOOL).is_some(), "{len}");
    }
    with_langs_at(sector_of(record_offset(&ISO, "SCORE.WAV;1")), 700_000);
}

#[test]
fn an_image_that_is_cut_off_gives_what_it_holds() {
    let end = sector_of(record_offset(&ISO, "SCORE.WAV;1")) + 100;
    for image in [&ISO[..end * 2048], &BIN[..end * 2352]] {
        let disc = Disc::from_image(image).unwrap();
        let cut_off: Vec<_> = disc.cut_off_paths().collect();
        assert!(cut_off.contains(&SCORE) && !cut_off.contains(&MARKER), "{cut_off:?}");
        for (path, bytes) in FILES.iter() {
            let read = disc.file(path).unwrap().read_all().ok();
            assert!(read.as_ref() == (!cut_off.contains(path)).then_some(bytes), "{path}");
        }
        let score = disc.file(SCORE).unwrap();
        assert_eq!(score.read_at(100 * 2048 - 10, &mut [0; 10]).unwrap(), 10);
        assert_refused(score.read_at(100 * 2048 - 10, &mut [0; 11]), "the image is cut off");
    }
}

#[test]
fn extended_attributes_are_not_part_of_a_file_or_a_directory() {
    let mut iso = ISO.clone();
    for record in [ROOT_RECORD, record_offset(&ISO, "SOUND"), record_offset(&ISO, "SCORE.WAV;1")] {
        iso[record + 1] = 2;
        iso[record + 2..][..4].copy_from_slice(&(sector_of(record) as u32 - 2).to_le_bytes());
    }
    assert_is_sample(Disc::from_image(iso), "extended attributes");
}

#[test]
fn a_file_in_several_extents_is_joined() {
    let (end, (head, tail)) = (ISO.len() / 2048, bytes_of(TOOL).split_at(4096));
    let first = |record: &mut [u8]| {
        set_extent(record, end + 20, 4096);
        record[25] |= 0x80;
    };
    let second = |record: &mut [u8]| set_extent(record, end, tail.len() as u32);
    let stored = [tail, &vec![9; 20 * 2048 - tail.len()], head].concat();
    let iso = with_tool_records(&[&first, &second], &stored);
    assert!(Disc::from_image(iso[..iso.len() - 1].to_vec()).unwrap().cut_off_paths().eq([TOOL]));
    assert_is_sample(Disc::from_image(iso), "two extents");
}

#[test]
fn an_interleaved_file_is_read_without_its_gaps() {
    let units: Vec<_> = bytes_of(TOOL).chunks(3 * 2048).collect();
    let stored = units.join(&[9; 2 * 2048][..]);
    for attributes in [0, 1] {
        let interleave = |record: &mut [u8]| {
            set_extent(record, ISO.len() / 2048 - 5 * usize::from(attributes), 40_000);
            [record[1], record[26], record[27]] = [attributes, 3, 2];
        };
        let disc = Disc::from_image(with_tool_records(&[&interleave], &stored)).unwrap();
        let mut across = [0; 100];
        disc.file(TOOL).unwrap().read_at(12_250, &mut across).unwrap();
        assert_eq!(across, bytes_of(TOOL)[12_250..][..100]);
        assert_is_sample(Ok(disc), "interleaved");
    }
}

#[test]
fn of_records_with_one_name_the_first_that_is_no_resource_fork_counts() {
    let other = |record: &mut [u8]| set_extent(record, 0, 10);
    let fork = |record: &mut [u8]| {
        other(record);
        record[25] |= 4;
    };
    let hidden = |record: &mut [u8]| record[25] |= 1;
    assert_is_sample(Disc::from_image(with_tool_records(&[&fork, &hidden, &other], &[])), "three records");
}

#[test]
fn a_dump_that_starts_with_the_pregap_loads() {
    for (image, stride) in [(&*ISO, 2048), (&*BIN, 2352)] {
        assert_is_sample(Disc::from_image([&vec![0; 150 * stride], &image[..]].concat()), "pregap");
    }
}
