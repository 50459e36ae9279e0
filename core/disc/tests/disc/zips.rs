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

fn open_member(zip: &[u8], member: &str) -> Result<Disc, openrf_disc::Error> {
    Disc::open(MemoryStorage::default().with("a #1.zip", zip.to_vec()), &format!("a #1.zip#{member}"), MARKER)
}

#[test]
fn of_two_discs_the_named_one_is_taken() {
    let workshop = Workshop::new().with("Édition.iso", &*ISO).with("patch/NEW.TXT", "new");
    let zip = workshop.make("genisoimage -o Change.iso disc patch && zip a.zip *.iso && mv a.zip out");
    assert!(open_member(&zip, "Change.iso").unwrap().file("NEW.TXT").is_some());
    for member in ["Édition.iso", "dition.iso", "__MACOSX/._Édition.iso"] {
        assert_is_sample(open_member(&zip, member), member);
    }
}

#[test]
fn the_disc_is_found_whichever_member_is_named() {
    let workshop = Workshop::new()
        .with("in/Été.cue", sheet("Été (Track 1).bin", "MODE1/2352"))
        .with("in/Été (Track 1).bin", &*BIN)
        .with("in/Été (Track 2).bin", noise(2, 90_000))
        .with("backup/RFIRE.BIN", "an older program")
        .with("__MACOSX/in/._Été.cue", [0, 5, 22, 7]);
    let zip = workshop.make("zip -r a.zip __MACOSX backup in && mv a.zip out");
    for member in ["__MACOSX/in/._Été.cue", "in/Été (Track 2).bin", "in/t.cue", "in\\?t?.cue", "backup/RFIRE.BIN"] {
        assert_is_sample(open_member(&zip, member), member);
    }
    assert_is_sample(open_member(&zipped("disc"), "disc/LANGS/CNFGENG.BIN"), "a tool in a folder");
    assert_refused(open_member(&zipped("notes.txt in/a.cue"), "notes.txt"), "\"B.BIN\" is missing");
    assert_refused(open_member(&zipped("notes.txt"), "notes.txt"), "\"notes.txt\" is not a disc image");
}

#[test]
fn a_member_whose_name_is_in_a_dos_code_page_is_found_by_its_sheet() {
    let workshop = Workshop::new().with("a.cue", sheet("volonté.dat", "MODE1/2352")).with("image", &*BIN);
    let zip =
        workshop.make("mv image \"$(printf 'volont\\202.dat')\" && LC_ALL=C zip a.zip a.cue *.dat && mv a.zip out");
    assert_is_sample(open(&[("a.zip", &zip)]), "code page 437");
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
