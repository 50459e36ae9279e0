use std::collections::HashMap;
use std::fs;
use std::process::Command;

use openrf_app::{Buttons, SAVE_RAM_SIZE};
use openrf_builtin::master::{iso_image, raw_image};
use openrf_disc::MemoryStorage;
use openrf_fuzz::stand_in::{self, Layout};

use super::driver::{RetroArch, Running};
use super::netplay::on_loopback;
use super::netplay_menu::contents;
use crate::harness::*;

const FRAMES: usize = 70;
const OPEN_START_DIRECTORY: &str = "TOGGLE B DOWN A A";

/// Runs RetroArch into the first map, and compares its screenshot with the harness's picture of the same frame.
pub fn assert_plays(retroarch: RetroArch) {
    assert_plays_like(retroarch, Core::playing(&[("openrf_boot", "1p")]));
}

fn assert_plays_like(retroarch: RetroArch, mut core: Core) {
    let (screenshot, log) = retroarch.option("openrf_boot", "1p").screenshot_after(FRAMES);
    core.skip(Buttons::NONE, FRAMES - 1);
    core.wait(1);
    assert!(screenshot.colours() > 30, "{log}");
    assert_eq!((screenshot.width, screenshot.difference(&core.picture())), (640, 0.0), "{log}");
}

#[test]
fn a_cue_sheet_plays() {
    let retroarch = RetroArch::new();
    let sheet = write_cue(&retroarch.home().join("100% jeux"), "Feu à volonté (Europe) (En,Fr)");
    assert_plays(retroarch.argument(sheet));
}

#[test]
fn a_zipped_cue_sheet_plays_whole_or_picked_from_the_archive() {
    let folder = tempfile::tempdir().unwrap();
    write_cue(folder.path(), "game");
    let zip = Command::new("zip").args(["-q1", "game.zip", "game.cue", "game.bin"]).current_dir(&folder).status();
    assert!(zip.expect("zip runs").success());
    fs::remove_file(folder.path().join("game.bin")).unwrap();
    for content in ["game.zip", "game.zip#game.cue"] {
        assert_plays(RetroArch::new().argument(folder.path().join(content)));
    }
}

/// With the built-in game's files in `~/disc`.
pub fn with_copied_folder(retroarch: RetroArch) -> RetroArch {
    for (path, bytes) in builtin_files() {
        let path = retroarch.home().join("disc").join(path.to_lowercase());
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    retroarch
}

#[test]
fn a_copied_folder_plays() {
    for content in ["disc/rfire.bin", "disc"] {
        assert_plays(with_copied_folder(RetroArch::new()).argument(content));
    }
}

/// The `/` among the extensions, which only a later RetroArch understands, hides no file from this one.
#[test]
fn the_file_browser_offers_a_copied_folders_program() {
    assert_plays_from_the_file_browser(RetroArch::new(), "UP A", "rfire.bin");
}

/// Opens Load Content in a copied folder, where `buttons` must choose `content`.
pub fn assert_plays_from_the_file_browser(retroarch: RetroArch, buttons: &str, content: &str) {
    let retroarch = with_copied_folder(retroarch).setting("rgui_browser_directory", "~/disc");
    let mut running = on_loopback(retroarch).option("openrf_boot", "1p").start();
    let mut timeline = Timeline::of(Core::playing(&[("openrf_boot", "1p")]));
    timeline.wait_for_play(&mut running);
    running.work_menu(&format!("{OPEN_START_DIRECTORY} {buttons}"));
    running.wait_for_log("[OpenRF] Version", 2);
    assert_eq!(contents(&running), ["the built-in game", content]);
    timeline.wait_for_play(&mut running);
}

#[test]
fn without_content_the_save_file_is_read_and_kept() {
    let retroarch = RetroArch::new().setting("savefile_directory", "~/");
    let (path, nonsense) = (retroarch.home().join("OpenRF.srm"), [0x5a; SAVE_RAM_SIZE]);
    fs::write(&path, nonsense).unwrap();
    let mut running = retroarch.argument("--max-frames=2").start();
    assert!(running.wait().success() && running.log().contains("The save file cannot be used"), "{}", running.log());
    assert!(fs::read(path).unwrap() == nonsense);
}

#[test]
fn a_refusal_reaches_the_log_without_a_crash() {
    let retroarch = RetroArch::new().argument("lost.cue");
    fs::write(retroarch.home().join("lost.cue"), "FILE \"100%s.bin\" BINARY\n").unwrap();
    let mut running = retroarch.start();
    assert_eq!(running.wait().code(), Some(1));
    assert!(
        running.log().contains("[libretro ERROR] [OpenRF] The image \"100%s.bin\" is missing"),
        "{}",
        running.log()
    );
}

/// Tells which frame of a game without input a state is from, by playing that game in the harness.
struct Timeline {
    core: Core,
    frames: HashMap<u32, usize>,
}

impl Timeline {
    fn of(core: Core) -> Self {
        Self { core, frames: HashMap::new() }
    }

    fn wait_for_play(&mut self, running: &mut Running) {
        // RetroArch 1.20 ignores a command that comes as the content starts.
        running.wait_for_passes(10);
        running.until("the game to run", |running| (self.frame_of(&running.save_state()) > 30).then_some(()));
    }

    fn frame_of(&mut self, state: &[u8]) -> usize {
        let hash = crc32fast::hash(state);
        while !self.frames.contains_key(&hash) {
            let frame = self.frames.len() + 1;
            self.core.skip(Buttons::NONE, 1);
            let is_new = self.frames.insert(crc32fast::hash(&self.core.state()), frame).is_none();
            assert!(is_new && frame < 20_000, "RetroArch saved a state that the game never has");
        }
        self.frames[&hash]
    }
}

#[test]
fn saving_loading_and_rewinding_land_on_the_games_own_frames() {
    let retroarch = RetroArch::new();
    let sheet = write_cue(retroarch.home(), "game");
    assert_saves_loads_and_rewinds(retroarch.argument(sheet), Core::playing(&[("openrf_boot", "1p")]));
}

#[test]
fn a_cue_sheet_whose_program_has_moved_tables_plays_and_rewinds() {
    let [european, moved] = [Layout::european(), Layout::shuffled(1)]
        .map(|layout| iso_image("STAND_IN", &stand_in::disc_files(builtin_files(), &layout)).unwrap());
    let playing = |image: &[u8]| {
        let mut host = Host::with_options(&[("openrf_boot", "1p")]);
        host.files = MemoryStorage::default().with("vfs://game.iso", image.to_vec());
        Core::with_content(host, Some("vfs://game.iso"))
    };
    // Without input RetroArch only shows the bunker, so the harness drives out among the models.
    let [expected, drive] = [&european, &moved].map(|image| {
        let mut core = playing(image);
        core.launch();
        core.hold(Buttons::UP | Buttons::B, 30)
    });
    assert!(drive == expected && drive.first() != drive.last());

    let folder = tempfile::tempdir().unwrap();
    let sheet = write_cue_of(&raw_image(&moved), folder.path(), "moved");
    assert_plays_like(RetroArch::new().argument(&sheet), playing(&european));
    // A state belongs to one edition, so here the harness plays the same disc.
    assert_saves_loads_and_rewinds(RetroArch::new().argument(&sheet), playing(&moved));
}

/// `core` has the same game, before its first frame.
fn assert_saves_loads_and_rewinds(retroarch: RetroArch, core: Core) {
    let mut timeline = Timeline::of(core);
    let mut running = retroarch.option("openrf_boot", "1p").setting("rewind_enable", "true").start();
    timeline.wait_for_play(&mut running);
    running.command("PAUSE_TOGGLE");

    let saved = timeline.frame_of(&running.save_state());
    let slot = fs::read(running.slot()).unwrap();
    (1..5).for_each(|_| running.command("FRAMEADVANCE"));
    assert_eq!(timeline.frame_of(&running.save_state()), saved + 5);
    fs::write(running.slot(), slot).unwrap();
    running.load_state();
    // RetroArch reads the file in the background, so the load may land a frame or two later.
    let mut is_back = |running: &mut Running| (saved..saved + 3).contains(&timeline.frame_of(&running.save_state()));
    assert!([(); 3].into_iter().any(|()| is_back(&mut running)));

    running.set_key("r", true);
    running.command("PAUSE_TOGGLE");
    running.until("the rewind", |running| (timeline.frame_of(&running.save_state()) < saved - 10).then_some(()));
}
