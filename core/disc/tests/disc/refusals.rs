use openrf_disc::{Disc, MemoryStorage, limits};

use crate::sample::*;

#[test]
fn a_sheet_that_leads_nowhere() {
    let missing = sheet("C:\\Old\\Gone (Europe).bin", "MODE1/2352");
    assert_refused(open(&[("a.cue", missing.as_bytes()), ("other.bin", &BIN)]), "\"Gone (Europe).bin\" is missing");
    assert_refused(open(&[("a.cue", b"TRACK 01 MODE1/2352\n")]), "\"a.cue\" has no FILE line");
    assert_refused(open(&[("a.cue", sheet("a.wav", "AUDIO").as_bytes())]), "only audio tracks");
    assert_refused(open(&[("a.cue", &vec![b'\n'; limits::SHEET_BYTES as usize + 1])]), "bytes for a cue sheet");
    assert_refused(Disc::open(MemoryStorage::default(), "roms/a.cue", MARKER), "Cannot read \"roms/a.cue\"");
}

#[test]
fn an_empty_file() {
    assert_refused(open(&[("a.iso", &[])]), "\"a.iso\" is empty");
    assert_refused(open(&[("a.cue", &[])]), "\"a.cue\" is empty");
    assert_refused(open(&[("a.cue", sheet("b.bin", "MODE1/2352").as_bytes()), ("b.bin", &[])]), "\"b.bin\" is empty");
}

#[test]
fn an_image_cut_off_before_its_first_directory() {
    for image in [&*ISO, &*BIN] {
        for len in [100, 20_000, 32_771, 37_700, 40_000] {
            assert_refused(open(&[("a.img", &image[..len])]), &format!("\"a.img\" is cut off: it has {len} bytes"));
        }
    }
    let whole = chd(&sheet("a.bin", "MODE1/2352"), &BIN);
    assert_refused(open(&[("a.chd", &whole[..whole.len() / 2])]), "\"a.chd\" is cut off");
    assert_refused(open(&[("a.chd", &whole[..50])]), "not a whole CHD file");
}

#[test]
fn the_3do_disc_in_any_form() {
    let mut opera = noise(3, 400 * 2048);
    opera[..7].copy_from_slice(&[1, 0x5a, 0x5a, 0x5a, 0x5a, 0x5a, 1]);
    let bin = raw(&opera, 16, 2352);
    for image in [&opera, &bin, &chd(&sheet("a.bin", "MODE1/2352"), &bin)] {
        assert_refused(open(&[("a.img", image)]), "is a 3DO disc");
    }
    assert_refused(open(&[("a.cue", sheet("b.bin", "MODE1/2352").as_bytes()), ("b.bin", &bin)]), "is a 3DO disc");
}

#[test]
fn a_file_of_another_kind() {
    assert_refused(open(&[("a.iso", &noise(1, 100_000))]), "\"a.iso\" is not a disc image");
    assert_refused(open(&[("a.bin", b"hello")]), "\"a.bin\" is not a disc image");
    assert_refused(open(&[("a.7z", b"7z\xbc\xaf\x27\x1c\0\x04")]), "is a 7z archive. Unpack it");
}

#[test]
fn a_changed_byte_in_a_chd_is_a_failed_read_and_not_wrong_data() {
    let whole = chd(&sheet("a.bin", "MODE1/2352"), &BIN);
    for at in (whole.len() / 2..).step_by(9001).take(8) {
        let mut changed = whole.clone();
        changed[at] ^= 1;
        let disc = open(&[("a.chd", &changed)]).unwrap();
        assert_refused(disc.file(SCORE).unwrap().read_all(), "\"SOUND/SCORE.WAV\" is damaged");
    }
}

#[test]
fn a_chd_from_before_version_5() {
    let mut header = [&b"MComprHD"[..], &108u32.to_be_bytes(), &4u32.to_be_bytes(), &[0; 200]].concat();
    // One deflated hunk of eight sectors.
    for (at, word) in [(20, 1u32), (24, 1), (32, 19_584), (44, 19_584)] {
        header[at..][..4].copy_from_slice(&word.to_be_bytes());
    }
    assert_refused(open(&[("a.chd", &header)]), "from before version 5");
}

#[test]
fn a_chd_that_needs_its_parent() {
    let command = "chdman createcd -i a.iso -o parent && chdman createcd -i a.iso -op parent -o out";
    assert_refused(open(&[("a.chd", &Workshop::new().with("a.iso", &*ISO).make(command))]), "only the changes");
}

/// The sample with `ART` as the first of ten nested directories, each of which lists the next 48 times.
fn multiplying_folders() -> Vec<u8> {
    let (mut iso, art) = (ISO.clone(), record_offset(&ISO, "ART"));
    let first = ISO.len() / 2048;
    set_extent(&mut iso[art..], first, 2048);
    for next in first + 1..=first + 10 {
        let mut record = ISO[art..][..ISO[art].into()].to_vec();
        set_extent(&mut record, next, 2048);
        iso.extend(record.repeat(48));
        iso.resize(next * 2048, 0);
    }
    iso
}

#[test]
fn folders_that_multiply_without_end() {
    assert_refused(Disc::from_image(multiplying_folders()), "limit of 65536 files");
}

#[test]
fn many_directories_that_claim_to_be_huge() {
    let (mut iso, art) = (ISO.clone(), record_offset(&ISO, "ART"));
    let mut blank = ISO[art..][..ISO[art].into()].to_vec();
    set_extent(&mut blank, ISO.len() / 2048 + 2, u32::MAX);
    set_extent(&mut iso[art..], ISO.len() / 2048, 4096);
    for sectors in [1, 200] {
        let end = iso.len() + sectors * 2048;
        iso.extend(blank.repeat(48));
        iso.resize(end, 0);
    }
    assert_refused(Disc::from_image(iso), "limit of 16777216 bytes of directories");
}

#[test]
fn a_file_too_large_to_hold() {
    let disc = Disc::from_files([("BIG", vec![0; limits::WHOLE_FILE_BYTES as usize + 1])]);
    assert_refused(disc.file("big").unwrap().read_all(), "\"BIG\" is past the limit");
}
