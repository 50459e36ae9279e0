//! Which files are programs, and what is said of the others.

use super::draft::{Draft, PE_HEADER, SECTION_HEADER, WILD, as_retail, minus, patch};
use crate::edition::Build;
use crate::import::{Cause, ImageError, ImportError, MAX_PROGRAM_SIZE, import};
use crate::math::Fix;
use crate::program::effect::ProjectileClass;

fn patched(offset: usize, word: u32) -> Vec<u8> {
    let mut file = Draft::new().file();
    patch(&mut file, offset, word);
    file
}

fn image_error(file: &[u8]) -> Option<ImageError> {
    match import(file) {
        Err(ImportError { cause: Cause::Image(error), .. }) => Some(error),
        _ => None,
    }
}

#[test]
fn an_unknown_checksum_is_no_reason_to_refuse() {
    let file = Draft::new().file();
    let (ours, retail) = (import(&file).unwrap(), import(&as_retail(file.clone())).unwrap());
    assert_eq!((ours.edition.build, ours.edition.crc32), (Build::EuropeanLayout, crc32fast::hash(&file)));
    assert_eq!((retail.edition.build, retail.edition.crc32), (Build::European, 0x64c4_9a1b));
    assert_eq!((ours.program, ours.warnings), (retail.program, vec![]));
}

#[test]
fn a_size_alone_does_not_make_a_program_another_build() {
    for size in [432_128, 401_920] {
        let mut file = Draft::new().file();
        file.resize(size, 0);
        assert_eq!(import(&file).unwrap().edition.build, Build::EuropeanLayout);
    }
}

#[test]
fn a_program_without_anchors_is_refused_with_a_line_for_each_block() {
    let message = import(&patched(SECTION_HEADER + 12, 0x3_7000)).unwrap_err().to_string();
    let lines: Vec<_> = message.lines().collect();
    assert!(lines[0].contains("bytes, CRC-32 ") && lines[0].contains("openrf check"), "{message}");
    assert_eq!((lines.len(), lines[2]), (20, "bunker: FAILED, as its anchor was not found"));
}

#[test]
fn any_other_refusal_gives_size_checksum_and_cause() {
    assert_eq!(
        import(b"123456789").unwrap_err().to_string(),
        "RFIRE.BIN (9 bytes, CRC-32 cbf43926) cannot be used: it is not a Windows program. Copy or dump the disc again."
    );
}

#[test]
fn broken_headers_are_named() {
    for (offset, word, error) in [
        (0, 0, ImageError::NotPe),
        (PE_HEADER, u32::from_le_bytes(*b"NE\0\0"), ImageError::NotPe),
        (PE_HEADER + 20, 59, ImageError::NotPe),
        (0x3c, u32::MAX, ImageError::CutOff),
        (SECTION_HEADER + 20, u32::MAX, ImageError::CutOff),
        (PE_HEADER + 52, 0x1000_0000, ImageError::WrongBase),
        (PE_HEADER + 80, u32::MAX, ImageError::TooLarge),
        (PE_HEADER + 6, 97, ImageError::TooManySections),
    ] {
        assert_eq!(image_error(&patched(offset, word)), Some(error), "{word:#x} at {offset:#x}");
    }
    let mut file = Draft::new().file();
    for length in (2..0x110).chain([file.len() - 1]) {
        assert_eq!(image_error(&file[..length]), Some(ImageError::CutOff), "{length} bytes");
    }
    file.resize(MAX_PROGRAM_SIZE + 1, 0);
    assert_eq!(image_error(&file), Some(ImageError::TooLarge));
}

#[test]
fn sections_are_cut_to_the_image_and_later_ones_win() {
    let draft = Draft::new();
    let mut file = patched(SECTION_HEADER + 16, u32::MAX);
    patch(&mut file, PE_HEADER + 6, 2);
    for (field, word) in [(12, draft.root("high_score_key") - 0x40_0000), (16, 2), (20, 0)] {
        patch(&mut file, SECTION_HEADER + 40 + field, word);
    }
    assert_eq!(&import(&file).unwrap().program.high_score_key, b"MZ\0\0\0\0\0\0");

    patch(&mut file, SECTION_HEADER + 40 + 12, WILD);
    assert_eq!(import(&file).unwrap().program, draft.clean());
}

#[test]
fn the_unstored_tail_reads_as_zeros_but_a_root_must_be_inside_the_image() {
    let draft = Draft::new();
    let stored = draft.written.iter().max().unwrap() + 4 - 0x43_e000;
    assert_eq!(import(&patched(SECTION_HEADER + 16, stored)).unwrap().program, draft.clean());

    let tiny = patched(PE_HEADER + 80, 0x1000);
    assert!(import(&tiny).is_err());
    let warnings = import(&as_retail(tiny)).unwrap().warnings;
    assert!(warnings.iter().any(|warning| warning.contains("sound tables lead to")), "{warnings:?}");
}

#[test]
fn vehicles_must_know_their_numbers() {
    let mut draft = Draft::new();
    draft.set(draft.vehicle(2), &[1]);
    draft.flawed("vehicle type 2 is missing");
    draft.set_root("vehicle_types", &[0]);
    draft.flawed("vehicle type 0 is missing");
}

#[test]
fn every_event_must_have_a_sample() {
    let samples = Draft::new().root("sound_samples");
    for pointer in [0, samples + 4, samples + 37 * 0x1c] {
        let mut draft = Draft::new();
        draft.set(draft.event(47) + 4, &[pointer]);
        assert_eq!(draft.flawed("sound event 47 has no sample").sounds.events[47].sample, None);
    }
}

#[test]
fn every_script_sound_must_be_an_event() {
    for number in [0, 43] {
        let mut draft = Draft::new();
        draft.set(draft.root("script_sounds") + 4 * number, &[draft.event(48)]);
        let sounds = draft.flawed(&format!("script sound {number} is no sound event")).sounds;
        assert_eq!(sounds.script[0].is_none(), number == 0);
    }
}

#[test]
fn projectiles_must_have_a_class_and_a_table_of_impacts() {
    let mut draft = Draft::new();
    draft.set(draft.projectile(11) + 0x34, &[0]);
    assert!(!draft.flawed("projectile type 11 has no table of impacts").effects.projectiles[11].heavy);
    draft.set(draft.projectile(10), &[draft.root("class_probe")]);
    let projectiles = draft.flawed("projectile type 10 has the wrong class").effects.projectiles;
    assert_eq!(projectiles[10].class, ProjectileClass::HomingMissile);
    draft.set(draft.projectile(0), &[WILD]);
    draft.flawed("projectile type 0 has the wrong class");
}

#[test]
fn camera_rates_must_be_usable() {
    let mut draft = Draft::new();
    draft.set_root("camera_rates", &[0, 0x8_0000, minus(5)]);
    let rates = draft.flawed("camera rate").camera.position;
    assert_eq!((rates.acceleration, rates.braking, rates.top_speed), (Fix(1), Fix(0x7_ffff), Fix(1)));
}
