//! The formats of CloneCD, Alcohol 120% and Nero. No free program writes them, so they are put together here.

use openrf_disc::{MemoryStorage, named_files};

use crate::sample::*;

/// An audio track that comes first, so that only the table of contents can tell where the data is.
const AUDIO_BYTES: usize = 77 * 2352;

fn after_audio(data: &[u8]) -> Vec<u8> {
    [&noise(7, AUDIO_BYTES), data].concat()
}

fn set(bytes: &mut [u8], at: usize, value: &[u8]) {
    bytes[at..][..value.len()].copy_from_slice(value);
}

const CCD_ENTRIES: &str = "[CloneCD]\r\nVersion=2\r\n[Entry 0]\r\nPoint=0xa0\r\nControl=0x04\r\nPLBA=4350\r\n\
    [Entry 3]\r\nPoint=0x01\r\nControl=0x00\r\nPLBA=0\r\n[Entry 4]\r\nPoint=0x02\r\nControl=0x04\r\nPLBA=77\r\n";
const CCD_TRACKS: &str = "[TRACK 1]\r\nMODE=0\r\nINDEX 1=0\r\n[TRACK 2]\r\nMODE=1\r\nINDEX 0=70\r\nINDEX 1=77\r\n";

/// Each track is a mode and an offset in the image. Three blocks for the lead-in come before them.
pub fn mds(tracks: &[(u8, usize)], image_name: &str, is_utf_16: bool) -> Vec<u8> {
    let footer_at = 112 + 80 * (3 + tracks.len());
    let mut bytes = vec![0; footer_at + 16];
    set(&mut bytes, 0, b"MEDIA DESCRIPTOR\x01\x03\0\0\x01");
    (bytes[80], bytes[88 + 10], bytes[88 + 11], bytes[88 + 20]) = (88, 3 + tracks.len() as u8, 3, 112);
    let blocks = [0xa0, 0xa1, 0xa2].map(|point| (point, (0, 0))).into_iter().chain((1..).zip(tracks.iter().copied()));
    for (block, (point, (mode, offset))) in bytes[112..].chunks_mut(80).zip(blocks) {
        (block[0], block[4]) = (mode, point);
        set(block, 40, &(offset as u64).to_le_bytes());
        set(block, 52, &(footer_at as u32).to_le_bytes());
    }
    set(&mut bytes, footer_at, &(footer_at as u32 + 16).to_le_bytes());
    bytes[footer_at + 4] = is_utf_16.into();
    let name = format!("{image_name}\0");
    bytes.extend(if is_utf_16 { name.encode_utf16().flat_map(u16::to_le_bytes).collect() } else { name.into_bytes() });
    bytes
}

/// `list` is the kind of chunk that lists the tracks, each a mode and an offset in `sectors`.
pub fn nrg(list: &str, tracks: &[(u8, usize)], sectors: &[u8]) -> Vec<u8> {
    let is_new = matches!(list, "DAOX" | "ETN2");
    let offset = |value: usize| (value as u64).to_be_bytes()[if is_new { 0 } else { 4 }..].to_vec();
    let chunk = |id: &str, body: &[u8]| [id.as_bytes(), &(body.len() as u32).to_be_bytes(), body].concat();
    let mut body = vec![0; if list.starts_with("DAO") { 22 } else { 0 }];
    for &(mode, start) in tracks {
        body.extend(if list.starts_with("DAO") {
            let pregap = offset(start.saturating_sub(2352));
            [vec![0; 12], vec![9, 48, mode, 0, 0, 1], pregap, offset(start), offset(sectors.len())].concat()
        } else {
            [offset(start), offset(sectors.len() - start), vec![0, 0, 0, mode], vec![0; 4], offset(0)].concat()
        });
    }
    let table = [chunk("CUEX", &[0; 32]), chunk(list, &body), chunk("SINF", &[0, 0, 0, 2]), chunk("END!", &[])];
    [sectors, &table.concat(), if is_new { b"NER5" } else { b"NERO" }, &offset(sectors.len())].concat()
}

pub fn mixed_nrg(list: &str) -> Vec<u8> {
    nrg(list, &[(7, 0), (0, AUDIO_BYTES)], &after_audio(&ISO))
}

pub fn mixed_mds() -> Vec<u8> {
    mds(&[(0xa9, 0), (0xaa, AUDIO_BYTES)], "*.mdf", false)
}

#[test]
fn clone_cd_loads_by_either_list_of_tracks() {
    let image = after_audio(&BIN);
    let utf_16 = format!("\u{feff}{CCD_TRACKS}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let retyped = CCD_ENTRIES.to_lowercase().replace('=', " = ").replace('\r', "");
    for text in [CCD_ENTRIES.into(), [CCD_ENTRIES, CCD_TRACKS].concat().into_bytes(), utf_16, retyped.into()] {
        let disc = open(&[("roms/Game v1.0.CCD", &text), ("roms/game V1.0.img", &image)]);
        assert_is_sample(disc, &String::from_utf8_lossy(&text));
    }
    assert_is_sample(open(&[("a.ccd", b"[CloneCD]\r\n"), ("a.img", &BIN)]), "no tracks");
}

#[test]
fn alcohol_loads_under_any_name_of_its_image() {
    let image = after_audio(&raw(&ISO, 16, 2448));
    for (written, is_utf_16, real) in [
        ("*.mdf", false, "a.MDF"),
        ("*.mdf", true, "a.mdf"),
        ("D:\\Été.mdf", true, "été.mdf"),
        ("old.mdf", false, "a.mdf"),
    ] {
        let descriptor = mds(&[(0xa9, 0), (0xaa, AUDIO_BYTES)], written, is_utf_16);
        assert_is_sample(open(&[("a.mds", &descriptor), (real, &image)]), written);
    }
    assert_is_sample(open(&[("a.mds", b"MEDIA DESCRIPTOR\x02\x00encrypted"), ("a.mdf", &BIN)]), "version 2");
}

#[test]
fn nero_loads_old_and_new_by_disc_and_by_track() {
    for list in ["DAOI", "DAOX", "ETNF", "ETN2"] {
        assert_is_sample(open(&[("a.NRG", &mixed_nrg(list))]), list);
        let pregap = 150 * 2352;
        assert_is_sample(open(&[("a.nrg", &nrg(list, &[(5, pregap)], &[&vec![0; pregap], &BIN[..]].concat()))]), list);
        assert_refused(open(&[("a.nrg", &nrg(list, &[(7, 0)], &after_audio(&[])))]), "\"a.nrg\" has only audio");
    }
}

#[test]
fn each_loads_from_a_zip_file() {
    let workshop = Workshop::new().with("a.ccd", CCD_TRACKS).with("a.img", after_audio(&BIN));
    let workshop =
        workshop.with("b.mds", mixed_mds()).with("b.mdf", after_audio(&BIN)).with("c.nrg", mixed_nrg("DAOX"));
    for members in ["a.ccd a.img", "b.mds b.mdf", "c.nrg"] {
        assert_is_sample(open(&[("z.zip", &workshop.make(&format!("zip z.zip {members} && mv z.zip out")))]), members);
    }
}

#[test]
fn one_that_leads_nowhere_says_why() {
    assert_refused(open(&[("a.ccd", CCD_TRACKS.as_bytes())]), "\"a.img\" is missing");
    assert_refused(open(&[("a.mds", &mixed_mds())]), "\"a.mdf\" is missing");
    assert_refused(open(&[("a.ccd", b"[TRACK 1]\nMODE=0\n")]), "\"a.ccd\" has only audio");
    assert_refused(open(&[("a.mds", &mds(&[(0xa9, 0)], "*.mdf", false))]), "\"a.mds\" has only audio");
    assert_refused(open(&[("a.nrg", &after_audio(&[]))]), "\"a.nrg\" is not a disc image");
}

#[test]
fn the_files_of_a_dump_are_listed_even_if_the_game_is_not_in_them() {
    let storage = MemoryStorage::default().with("a.ccd", CCD_TRACKS).with("a.mds", mixed_mds());
    let storage = ["a.img", "a.SUB", "a.mdf"].into_iter().fold(storage, |storage, name| storage.with(name, [0]));
    assert_eq!(named_files(&storage, "a.ccd"), ["a.img", "a.SUB"]);
    assert_eq!(named_files(&storage, "a.mds"), ["a.mdf"]);
}
