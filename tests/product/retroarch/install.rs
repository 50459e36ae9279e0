//! The script behind `make install`, which is also the one in the archive.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use super::driver::{RetroArch, clean_command};
use super::play::assert_plays;
use crate::harness::*;

const INSTALLED_SHEET: &str = ".config/retroarch/downloads/openrf/OpenRF.cue";

/// An unpacked archive, with the core that these tests were built with.
struct Archive(TempDir);

impl Archive {
    fn new() -> Self {
        let folder = tempfile::Builder::new().prefix("Open RF (1)").tempdir().unwrap();
        assert!(
            Command::new(repository("scripts/stage.sh"))
                .arg(library_path())
                .arg(folder.path())
                .status()
                .unwrap()
                .success()
        );
        let sheet = write_cue(&folder.path().join("game"), "openrf");
        fs::rename(&sheet, sheet.with_file_name("OpenRF.cue")).unwrap();
        fs::write(folder.path().join("openrf"), "the tool").unwrap();
        Self(folder)
    }

    fn run(&self, arguments: &[&str], variables: &[(&str, &Path)]) -> String {
        let mut script = clean_command(self.0.path().join("install.sh"));
        let output = script.envs(variables.iter().copied()).args(arguments).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }
}

fn files_under(folder: &Path) -> Vec<String> {
    let found = Command::new("find").arg(folder).args(["-type", "f", "-printf", "%P\n"]).output().unwrap();
    let mut files: Vec<_> = String::from_utf8(found.stdout).unwrap().lines().map(String::from).collect();
    files.sort();
    files
}

#[test]
fn retroarch_finds_the_installed_core_and_plays_the_installed_disc() {
    let retroarch = RetroArch::without_core()
        .setting("libretro_directory", "~/My Cores")
        .setting("libretro_info_path", "~/My Info");
    Archive::new().run(&[], &[("HOME", retroarch.home())]);
    assert!(retroarch.home().join("My Info/openrf_libretro.info").is_file());
    let shaders = retroarch.configuration().with_file_name("shaders/openrf");
    assert_eq!(files_under(&shaders), files_under(&repository("shaders")));
    assert_plays(retroarch.argument(INSTALLED_SHEET));
}

#[test]
fn start_core_and_the_installed_disc_save_to_one_file() {
    let archive = Archive::new();
    let saves = [None, Some(INSTALLED_SHEET)].map(|content| {
        let retroarch = RetroArch::without_core().setting("savefile_directory", "~/saves");
        fs::create_dir(retroarch.home().join("saves")).unwrap();
        archive.run(&[], &[("HOME", retroarch.home())]);
        let mut running = content.into_iter().fold(retroarch, RetroArch::argument).argument("--max-frames=2").start();
        assert!(running.wait().success(), "{}", running.log());
        files_under(&running.home().join("saves"))
    });
    assert_eq!(saves, [["OpenRF.srm"]; 2]);
}

#[test]
fn retroarch_loads_the_installed_cheats_and_a_second_install_keeps_the_players_choice() {
    let (archive, retroarch) =
        (Archive::new(), RetroArch::without_core().setting("cheat_database_path", "~/My Cheats"));
    archive.run(&[], &[("HOME", retroarch.home())]);
    let file = retroarch.home().join("My Cheats/OpenRF/OpenRF.cht");
    let mut running = retroarch.argument(INSTALLED_SHEET).argument("--max-frames=2").start();
    assert!(running.wait().success(), "{}", running.log());
    // RetroArch names the file before it opens it, but saves only cheats that it has loaded.
    assert!(running.log().contains(&format!("Save game-specific cheatfile: {}", file.display())), "{}", running.log());
    let saved = fs::read_to_string(&file).unwrap();
    assert!(saved != fs::read_to_string(repository("cheats/OpenRF.cht")).unwrap() && saved.contains("\"armour\""));

    archive.run(&[], &[("HOME", running.home())]);
    assert_eq!(fs::read_to_string(&file).unwrap(), saved);
    archive.run(&["--uninstall"], &[("HOME", running.home())]);
    assert!(!file.parent().unwrap().exists());
}

#[test]
fn the_zip_for_windows_is_laid_out_like_retroarchs_folder() {
    let (folder, archive) = (tempfile::tempdir().unwrap(), Archive::new());
    let stage = folder.path().join("Open RF");
    fs::rename(archive.0.path(), &stage).unwrap();
    fs::write(stage.join("game/openrf.bin"), "quick to pack").unwrap();
    ["openrf_libretro.dll", "openrf.exe"].iter().for_each(|name| fs::write(stage.join(name), name).unwrap());
    assert!(Command::new(repository("scripts/zip-for-windows.sh")).arg(&stage).status().unwrap().success());

    let listing = Command::new("zip").arg("--show-files").arg(stage.with_extension("zip")).output().unwrap().stdout;
    let listing = String::from_utf8(listing).unwrap();
    let mut files: Vec<_> = listing.lines().filter_map(|line| line.strip_prefix("  ")).collect();
    assert!(files.contains(&"shaders/openrf/vga.slangp") && files.contains(&"openrf/docs/manual.md"), "{listing}");
    files.retain(|file| {
        !(file.ends_with('/') || file.starts_with("shaders/openrf/") || file.starts_with("openrf/docs/"))
    });
    files.sort();
    let expected = [
        "cheats/OpenRF/OpenRF.cht",
        "cores/openrf_libretro.dll",
        "downloads/openrf/OpenRF.cue",
        "downloads/openrf/openrf.bin",
        "info/core_info.refresh",
        "info/openrf_libretro.info",
        "openrf/LICENSE",
        "openrf/README.md",
        "openrf/openrf.exe",
    ];
    assert_eq!(files, expected);
}

#[test]
fn native_and_flatpak_are_both_served_and_nothing_of_the_players_is_touched() {
    let (archive, home) = (Archive::new(), tempfile::tempdir().unwrap());
    let (native, flatpak) = (".config/retroarch", ".var/app/org.libretro.RetroArch/config/retroarch");
    let own = [
        (format!("{native}/downloads/openrf/openrf.srm"), "records"),
        (format!("{native}/retroarch.cfg"), "libretro_directory = \"/dev/null/cores\"\n"),
        (format!("{flatpak}/retroarch.cfg"), "libretro_info_path = \"/app/share/libretro/info\"\n"),
    ];
    for (path, text) in &own {
        fs::create_dir_all(home.path().join(path).parent().unwrap()).unwrap();
        fs::write(home.path().join(path), text).unwrap();
    }
    let said = archive.run(&[], &[("HOME", home.path())]);
    assert!(said.contains("RetroArch looks in /dev/null/cores") && said.contains("looks in /app/share"), "{said}");
    for base in [native, flatpak] {
        let cores = files_under(&home.path().join(base).join("cores"));
        assert_eq!(cores, ["core_info.refresh", "openrf_libretro.info", "openrf_libretro.so"]);
        assert_eq!(files_under(&home.path().join(base).join("cheats")), ["OpenRF/OpenRF.cht"]);
    }
    archive.run(&["--uninstall"], &[("HOME", home.path())]);
    let left =
        files_under(home.path()).into_iter().map(|path| (fs::read_to_string(home.path().join(&path)).unwrap(), path));
    assert!(left.eq(own.map(|(path, text)| (text.to_owned(), path))));
}

#[test]
fn a_packager_gets_everything_under_the_prefix() {
    let (archive, root) = (Archive::new(), tempfile::tempdir().unwrap());
    let variables = [("DESTDIR", root.path()), ("PREFIX", Path::new("/opt/my games"))];
    archive.run(&[], &variables);
    let mut files = files_under(&root.path().join("opt/my games"));
    files.retain(|file| !file.starts_with("share/libretro/shaders/openrf/"));
    let expected = [
        "bin/openrf",
        "lib/libretro/openrf_libretro.so",
        "share/libretro/cheats/OpenRF/OpenRF.cht",
        "share/libretro/info/openrf_libretro.info",
        "share/openrf/OpenRF.cue",
        "share/openrf/openrf.bin",
    ];
    assert_eq!(files, expected);
    archive.run(&["--uninstall"], &variables);
    assert_eq!(files_under(root.path()), [""; 0]);
}
