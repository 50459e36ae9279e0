//! What is not the game is refused, on screen and in the log, with the cause.

use libretro_rs::sys::*;
use openrf_builtin::maps::{compile, map_file};
use openrf_builtin::master::{cue_sheet, iso_image};
use openrf_data::{Map, paths};
use openrf_disc::MemoryStorage;

use crate::harness::*;

#[track_caller]
fn assert_refuses(core: &mut Core, name: &str, bytes: Vec<u8>, words: &str) {
    let path = format!("vfs://{name}");
    core.host().files = MemoryStorage::default().with(&path, bytes);
    assert!(!core.load(Some(&path)), "{words}");
    assert!(core.save_ram().is_empty());
    let mut host = core.host();
    let message = host.messages.pop().unwrap();
    assert!(message.contains(words) && host.messages.is_empty(), "{message}");
    assert_eq!(host.log.last(), Some(&format!("error: [OpenRF] {message}\n")));
    assert_eq!(host.open_handles, 0);
}

/// The built-in disc without its music and movies, and with one file replaced or left out.
fn disc_with(path: &str, bytes: Option<Vec<u8>>) -> Vec<u8> {
    let mut files = builtin_files();
    files.retain(|(name, _)| name != path && !name.ends_with(".WAV") && !name.ends_with(".STM"));
    files.extend(bytes.map(|bytes| (path.into(), bytes)));
    iso_image("RFIRE", &files).unwrap()
}

#[test]
fn each_kind_of_wrong_content_has_its_own_message() {
    let mut core = Core::new(Host::default());
    let three_do = [&b"\x01ZZZZZ\x01"[..], &[0; 100_000]].concat();
    let program = |len| disc_with(paths::PROGRAM, Some(vec![0; len]));
    for (name, bytes, words) in [
        ("a.cue", cue_sheet("100%s %n.bin").into_bytes(), "\"100%s %n.bin\" is missing"),
        ("a.iso", Vec::new(), "is empty"),
        ("a.bin", BIN[..BIN.len() / 2].to_vec(), "is cut off"),
        ("a.bin", b"a letter".to_vec(), "is not a disc image"),
        ("a.iso", three_do, "3DO"),
        ("a.iso", disc_with(paths::PROGRAM, None), "no RFIRE.BIN"),
        ("a.iso", disc_with(paths::ART, None), "ART/ART.CAR is missing"),
        ("a.iso", program(1000), "1000 bytes, CRC-32 060b1780"),
    ] {
        assert_refuses(&mut core, name, bytes, words);
    }
    assert!(core.load(None) && core.wait(1)[0].video.is_some());
}

#[test]
fn a_map_that_cannot_be_played_is_refused_with_the_cause() {
    let mut core = Core::new(Host::default());
    let island = compile(b"name: Isle\nmap:\nhF").unwrap().map;
    let (file, sea) = (map_file(&island), Map { tiles: vec![1; island.tiles.len()], ..island });
    for (bytes, words) in [
        (b"map:\nhF".to_vec(), "\"a.RFM\" cannot be played: it is not a map. Load an unzipped RFM file"),
        (Vec::new(), "it is not a map"),
        (file[..1000].to_vec(), "its size is 1000"),
        (vec![0; Map::MAX_FILE_SIZE + 1], "larger than the limit"),
        (map_file(&sea), "\"Isle\" cannot be played: the map has no home pad for player 1"),
    ] {
        assert_refuses(&mut core, "a.RFM", bytes, words);
    }
    assert!(!core.load(Some("vfs://maps.zip#b.rfm")));
    assert!(core.host().messages[0].starts_with("\"maps.zip#b.rfm\" cannot be played: it is missing"));
}

#[test]
fn a_frontend_that_lacks_something_is_told_what() {
    let mut core = Core::new(Host::default().and(|host| host.old_vfs = Some(1)));
    core.host().refused = vec![RETRO_ENVIRONMENT_GET_MESSAGE_INTERFACE_VERSION, RETRO_ENVIRONMENT_SET_MESSAGE_EXT];
    assert_refuses(&mut core, paths::PROGRAM, b"MZ".to_vec(), "cannot list folders");
    core.host().refused = vec![RETRO_ENVIRONMENT_SET_PIXEL_FORMAT];
    assert_refuses(&mut core, "a.bin", BIN.clone(), "XRGB8888");
}
