//! Every way to reach a disc gives the same game.

use libretro_rs::sys::RETRO_ENVIRONMENT_GET_VFS_INTERFACE;
use openrf_app::Buttons;
use openrf_builtin::master::installed_copy;
use openrf_data::paths;
use openrf_disc::MemoryStorage;

use crate::harness::*;

fn first_map(files: MemoryStorage) -> Host {
    Host::with_options(&[("openrf_boot", "1p")]).and(|host| host.files = files)
}

fn play(host: Host, path: Option<&str>) -> (Vec<Output>, Vec<u8>) {
    let mut core = Core::with_content(host, path);
    let mut outputs = core.wait(10);
    core.launch();
    outputs.extend(core.hold(Buttons::UP | Buttons::A, 30));
    assert!(core.picture().colours() > 30);
    assert!(core.host().log.iter().all(|line| line.starts_with("info")), "{:?}", core.host().log);
    (outputs, core.state())
}

#[test]
fn every_route_to_the_disc_plays_like_the_embedded_game() {
    let embedded = play(first_map(MemoryStorage::default()), None);
    assert!(play(first_map(cue_storage()), Some(CUE_PATH)) == embedded, "a cue sheet behind the VFS");

    let oldest_vfs = first_map(cue_storage()).and(|host| host.old_vfs = Some(1));
    assert!(play(oldest_vfs, Some(CUE_PATH)) == embedded, "VFS version 1");

    let copy = |storage: MemoryStorage, (path, bytes): (String, _)| {
        storage.with(&format!("vfs://{}", path.to_lowercase()), bytes)
    };
    let copied = builtin_files().into_iter().fold(MemoryStorage::default(), copy);
    assert!(play(first_map(copied), Some("vfs://rfire.bin")) == embedded, "a folder behind the VFS");

    let folder = tempfile::tempdir().unwrap();
    let no_vfs =
        first_map(MemoryStorage::default()).and(|host| host.refused = vec![RETRO_ENVIRONMENT_GET_VFS_INTERFACE]);
    assert!(play(no_vfs, write_cue(folder.path(), "Game (Europe)").to_str()) == embedded, "no VFS");
}

#[test]
fn a_playlist_and_a_clone_cd_dump_play() {
    let embedded = play(first_map(MemoryStorage::default()), None);
    let files = cue_storage()
        .with("vfs://100% jeux/game.m3u", "Feu à volonté (Europe).cue\n")
        .with(
            "vfs://openrf.ccd",
            "[CloneCD]\r\nVersion=3\r\n[Disc]\r\nSessions=1\r\n[TRACK 1]\r\nMODE=1\r\nINDEX 1=0\r\n",
        )
        .with("vfs://openrf.img", &BIN[..]);
    for path in ["vfs://100% jeux/game.m3u", "vfs://openrf.ccd"] {
        assert!(play(first_map(files.clone()), Some(path)) == embedded, "{path}");
    }
}

#[test]
fn discs_play_where_a_file_lists_as_an_empty_folder() {
    let embedded = play(first_map(MemoryStorage::default()), None);
    let folder = tempfile::tempdir().unwrap();
    write_cue(folder.path(), "game");
    let zip = std::process::Command::new("zip").args(["-0", "-", "game.cue", "game.bin"]).current_dir(&folder).output();
    let copy =
        |storage: MemoryStorage, (path, bytes): (String, _)| storage.with(&format!("saf://a%3A/Fire/{path}"), bytes);
    let files = builtin_files().into_iter().fold(cue_storage(), copy).with("saf://a%3A/game.zip", zip.unwrap().stdout);
    for path in [CUE_PATH, "saf://a%3A/game.zip", "saf://a%3A/Fire/RFIRE.BIN", "saf://a%3A/Fire"] {
        let android = first_map(files.clone()).and(|host| host.files_list_as_empty_folders = true);
        assert!(play(android, Some(path)) == embedded, "{path}");
    }
}

#[test]
fn an_installed_copy_plays_and_says_once_how_to_get_its_music() {
    let copy = |storage: MemoryStorage, (path, bytes): (String, _)| storage.with(&format!("vfs://Fire/{path}"), bytes);
    let installed = installed_copy(builtin_files()).into_iter().fold(MemoryStorage::default(), copy);
    for path in ["vfs://Fire/Rfire.bin", "vfs://Fire"] {
        let mut core = Core::with_content(Host::default().and(|host| host.files = installed.clone()), Some(path));
        core.wait(30);
        assert!(core.picture().colours() > 30 && core.host().samples.iter().any(|&sample| sample != 0));
        core.set_option("openrf_boot", "1p");
        core.reset();
        core.launch();
        let host = core.host();
        let [message] = &host.messages[..] else { panic!("{:?}", host.messages) };
        assert!(message.contains("Replace it with SOUND/SCORE.WAV from a Return Fire CD"), "{message}");
        let complaints: Vec<_> = host.log.iter().filter(|line| !line.starts_with("info")).collect();
        assert_eq!(complaints, [&format!("warning: [OpenRF] {message}\n")]);
    }

    let score = builtin_files().into_iter().find(|(path, _)| path == paths::SCORE).unwrap().1;
    let mended = first_map(installed.with("vfs://Fire/Sound/Score.wav", score));
    // The states differ, since a state notes which movies its disc has.
    assert!(play(mended, Some("vfs://Fire/Rfire.bin")).0 == play(first_map(MemoryStorage::default()), None).0);
}

#[test]
fn with_a_vfs_the_file_system_is_not_touched() {
    let folder = tempfile::tempdir().unwrap();
    assert!(!Core::new(Host::default()).load(write_cue(folder.path(), "game").to_str()));
}

#[test]
fn a_read_error_in_mid_game_silences_the_music_with_one_warning() {
    let [mut good, mut failing] = [(); 2].map(|()| {
        let mut core = Core::with_content(first_map(cue_storage()), Some(CUE_PATH));
        core.set_option("openrf_effects_volume", "0");
        core.launch();
        core.enable(false, true);
        core.wait(5);
        core
    });
    failing.host().reads_fail = true;
    good.wait(600);
    failing.wait(600);
    let is_silent = |core: &Core| core.host().samples.iter().all(|&sample| sample == 0);
    assert!(is_silent(&failing) && !is_silent(&good) && failing.state() == good.state());
    let log = failing.host().log.clone();
    assert_eq!(log.iter().filter(|line| line.starts_with("warning")).count(), 1, "{log:?}");
}

#[test]
fn a_level_starts_with_its_whole_picture_while_the_disc_cannot_be_read() {
    let mut core = Core::with_content(first_map(cue_storage()), Some(CUE_PATH));
    core.host().reads_fail = true;
    let mut healthy = Core::playing(&[("openrf_boot", "1p")]);
    assert_eq!(core.wait(20)[19].video, healthy.wait(20)[19].video);
    assert!(core.state() == healthy.state() && core.host().messages.is_empty());
}

/// The cue sheet's image, with a bit changed in one sector of each of these files.
fn damaged_in(places: &[(&str, usize)]) -> MemoryStorage {
    let (mut image, files) = (BIN.clone(), builtin_files());
    for &(path, offset) in places {
        let start = &files.iter().find(|(name, _)| name == path).unwrap().1[..2048];
        let sector = image.chunks(2352).position(|sector| sector[16..].starts_with(start)).unwrap();
        image[(sector + offset / 2048) * 2352 + 16 + offset % 2048] ^= 1;
    }
    cue_storage().with("vfs://100% jeux/image.bin", image)
}

#[test]
fn damage_is_reported_once_when_it_is_read_and_the_game_plays_on() {
    let host = Host::with_options(&[("openrf_boot", "title")]);
    let files = damaged_in(&[(paths::DRUMS, 40_000), (paths::DRUMS, 70_000)]);
    let mut core = Core::with_content(host.and(|host| host.files = files), Some(CUE_PATH));
    core.enable(false, true);
    core.wait(2);
    assert_eq!(core.host().messages, [""; 0]);
    core.wait(200);
    let messages = core.host().messages.clone();
    assert!(matches!(&messages[..], [it] if it.contains("damaged, in SOUND/DRUMS.WAV")), "{messages:?}");
    assert!(core.host().samples.iter().any(|&sample| sample != 0));
}

#[test]
fn a_disc_that_is_too_damaged_to_play_is_refused_as_damaged() {
    let mut core = Core::new(first_map(damaged_in(&[(paths::PROGRAM, 0)])));
    assert!(!core.load(Some(CUE_PATH)));
    let messages = core.host().messages.clone();
    assert!(messages[0].starts_with("The disc is damaged in RFIRE.BIN"), "{messages:?}");
}

#[test]
fn maps_in_the_system_folder_are_offered_and_a_bad_one_is_named() {
    let map = builtin_files().into_iter().find(|(path, _)| path.ends_with(".RFM")).unwrap().1;
    let files =
        MemoryStorage::default().with("vfs://system/openrf/bad.RFM", "text").with("vfs://system/openrf/a.txt", "");
    let [without, with] = [files.clone(), files.with("vfs://system/openrf/Mine.rfm", map)].map(|files| {
        let mut core = Core::with_content(first_map(files), None);
        core.wait(1);
        let messages = core.host().messages.clone();
        assert!(matches!(&messages[..], [message] if message.contains("bad.RFM is left out")), "{messages:?}");
        core.state()
    });
    assert!(with != without);
}

#[test]
fn the_library_holds_exactly_the_files_that_were_mastered() {
    let disc = openrf_libretro::builtin_disc();
    for (path, mastered) in openrf_builtin::files() {
        let (file, mut read) = (disc.file(&path).unwrap(), vec![0; mastered.len()]);
        // Backwards, and in pieces that start and end in the middle of blocks and of samples.
        const PIECE: usize = 250_007;
        for (index, piece) in read.chunks_mut(PIECE).enumerate().rev() {
            file.read_at((index * PIECE) as u64, piece).unwrap();
        }
        assert!(file.len() == mastered.len() as u64 && read == mastered, "{path}");
    }
}

#[test]
fn the_built_in_disc_leaves_room_for_the_code_in_a_library_of_32_mib() {
    // A release build's code and tables take 4.7 MiB.
    let (room, packed) = ((32 << 20) - (5 << 20), openrf_libretro::BUILTIN_DISC.0.len());
    assert!(packed <= room, "{packed} bytes");
}
