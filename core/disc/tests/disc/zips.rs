use openrf_disc::{Disc, MemoryStorage};

use crate::sample::*;

pub fn zipped(arguments: &str) -> Vec<u8> {
    let workshop = Workshop::new().with("in/a.cue", sheet("B.BIN", "MODE1/2352")).with("in/b.bin", &*BIN);
    workshop.with("c.iso", &*ISO).with("notes.txt", "hello").make(&format!("zip -r a.zip {arguments} && mv a.zip out"))
}

#[test]
fn every_form_loads_from_a_zip_file() {
    for arguments in ["in notes.txt", "-0 in", "-j -9 in/b.bin in/a.cue", "-fz c.iso", "disc"] {
        assert_is_sample(open(&[("roms/Game.ZIP", &zipped(arguments))]), arguments);
    }
}

#[test]
fn a_member_can_be_picked() {
    let storage = MemoryStorage::default().with("a #1.zip", zipped("in notes.txt"));
    assert_is_sample(Disc::open(storage.clone(), "a #1.zip#in/a.cue", MARKER), "the sheet");
    assert_refused(Disc::open(storage, "a #1.zip#notes.txt", MARKER), "\"notes.txt\" is not a disc image");
}

#[test]
fn a_zip_file_that_cannot_be_played_says_why() {
    assert_refused(open(&[("a.zip", &zipped("notes.txt"))]), "\"a.zip\" holds no disc image");
    assert_refused(open(&[("a.zip", &zipped("in/a.cue"))]), "\"B.BIN\" is missing");
    assert_refused(open(&[("a.zip", &zipped("-P secret in"))]), "password-protected zip archive. Unpack it");
    assert_refused(open(&[("a.zip", &zipped("-Z bzip2 in"))]), "specially compressed zip archive. Unpack it");
    assert_refused(open(&[("a.zip", &zipped("in")[..50_000])]), "not a whole zip file");
}

#[test]
fn what_lies_beside_the_game_in_a_zip_file_does_not_matter() {
    let workshop = Workshop::new()
        .with("album.cue", sheet("album.wav", "AUDIO"))
        .with("a/backup/RFIRE.BIN", "an older program")
        .with("setup.bin", noise(1, 50_000))
        .with("c.iso", &*ISO);
    for command in [
        "cp -r disc z && zip -r a.zip z album.cue a",
        "zip a.zip c.iso setup.bin",
        "zip -r a.zip disc && zip -P secret a.zip setup.bin",
        "zip -r a.zip disc && zip -Z bzip2 a.zip setup.bin",
    ] {
        assert_is_sample(open(&[("a.zip", &workshop.make(&format!("{command} && mv a.zip out")))]), command);
    }
    let mut headless = workshop.make("zip a.zip album.cue c.iso && mv a.zip out");
    headless[2] ^= 1;
    assert_is_sample(open(&[("a.zip", &headless)]), "a member without its header");
}
