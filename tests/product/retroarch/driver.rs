//! Runs the real RetroArch, with a home folder and an X server of its own.
//!
//! ```ignore
//! let mut retroarch = RetroArch::new().option("openrf_boot", "1p").argument(&cue).start();
//! retroarch.set_key("Right", true);
//! let state = retroarch.save_state();
//! ```
//!
//! Nothing here depends on how fast the machine is: every wait is for something to happen.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use libretro_rs::libc;
use tempfile::TempDir;

use crate::harness::{Picture, library_path, repository};

/// How long a hung RetroArch may hold up the tests.
const PATIENCE: Duration = Duration::from_secs(180);

/// A RetroArch that has not been started yet.
pub struct RetroArch {
    home: TempDir,
    /// The words of the command line that come before RetroArch's own arguments.
    program: Vec<OsString>,
    settings: String,
    options: String,
    arguments: Vec<OsString>,
    variables: Vec<(&'static str, OsString)>,
}

impl RetroArch {
    /// With the built core and its info file in the core folder.
    pub fn new() -> Self {
        let retroarch = Self::without_core();
        fs::create_dir_all(retroarch.cores()).unwrap();
        fs::copy(library_path(), retroarch.cores().join("openrf_libretro.so")).unwrap();
        fs::copy(repository("openrf_libretro.info"), retroarch.cores().join("openrf_libretro.info")).unwrap();
        retroarch
    }

    /// With a home folder that holds nothing but [`Self::configuration`].
    pub fn without_core() -> Self {
        let settings = fs::read_to_string(repository("scripts/headless.cfg")).unwrap();
        let home = tempfile::tempdir().unwrap();
        let program = vec!["retroarch".into()];
        let retroarch =
            Self { home, program, settings, options: String::new(), arguments: Vec::new(), variables: Vec::new() };
        fs::create_dir_all(retroarch.configuration().parent().unwrap()).unwrap();
        retroarch
            .setting("libretro_directory", "~/.config/retroarch/cores")
            .setting("libretro_info_path", "~/.config/retroarch/cores")
            .setting("core_options_path", "~/options.cfg")
            .setting("savestate_file_compression", "false")
            // Commands come through a pipe, where the usual UDP port would be shared between tests.
            .setting("stdin_cmd_enable", "true")
            .setting("quit_press_twice", "false")
            .argument("--verbose")
            .argument("--libretro=openrf")
    }

    /// Runs the RetroArch of the Debian 13 tree that `make test-current` names, instead of the installed one.
    pub fn current(mut self) -> Self {
        let tree = PathBuf::from(std::env::var_os("OPENRF_DEBIAN_TREE").expect("run this with `make test-current`"));
        let libraries = tree.join(format!("usr/lib/{}-linux-gnu", std::env::consts::ARCH));
        // With the tree's own loader and libraries it needs no chroot, and sees the same files as the test.
        let search_path = std::env::join_paths([libraries.join("pulseaudio"), libraries]).unwrap();
        let [loader, retroarch] = ["usr/bin/ld.so", "usr/bin/retroarch"].map(|path| tree.join(path).into());
        self.program = vec![loader, "--library-path".into(), search_path, retroarch];
        // Unlike 1.14, it would keep saves in a folder for each core.
        self.setting("sort_savefiles_enable", "false")
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn configuration(&self) -> PathBuf {
        self.home().join(".config/retroarch/retroarch.cfg")
    }

    pub fn cores(&self) -> PathBuf {
        self.configuration().with_file_name("cores")
    }

    /// Sets one of RetroArch's own settings.
    pub fn setting(mut self, key: &str, value: &str) -> Self {
        // Of two lines with one key, RetroArch takes the first.
        self.settings.insert_str(0, &format!("{key} = \"{value}\"\n"));
        fs::write(self.configuration(), &self.settings).unwrap();
        self
    }

    /// Sets a core option.
    pub fn option(mut self, key: &str, value: &str) -> Self {
        self.options += &format!("{key} = \"{value}\"\n");
        fs::write(self.home().join("options.cfg"), &self.options).unwrap();
        self
    }

    /// Adds to the command line. The content's path is an argument too. RetroArch runs in the home folder.
    pub fn argument(mut self, argument: impl AsRef<OsStr>) -> Self {
        self.arguments.push(argument.as_ref().into());
        self
    }

    /// Sets an environment variable.
    pub fn variable(mut self, name: &'static str, value: impl AsRef<OsStr>) -> Self {
        self.variables.push((name, value.as_ref().into()));
        self
    }

    pub fn start(self) -> Running {
        // Debian's build aborts without a session bus.
        let mut command = clean_command("dbus-run-session");
        // Answers to commands go to standard output, which would otherwise be held back.
        command.args(["--", "stdbuf", "-o0"]).args(&self.program).args(&self.arguments).current_dir(self.home());
        self.start_through(command)
    }

    /// Starts a command that starts RetroArch.
    pub fn start_through(self, mut command: Command) -> Running {
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp", "-noreset"]);
        let mut server = Group::spawn(server.stdout(Stdio::piped()).stderr(Stdio::null()));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().expect("Xvfb starts").unwrap();
        let display = format!(":{number}");

        let log = File::create(self.home().join("log")).unwrap();
        command.envs(self.variables.iter().cloned());
        command.env("HOME", self.home()).env("DISPLAY", &display).env("SDL_AUDIODRIVER", "dummy");
        let process = Group::spawn(command.stdin(Stdio::piped()).stdout(log.try_clone().unwrap()).stderr(log));
        Running { process, _server: server, display, home: self.home }
    }

    /// Runs this many frames, and gives the last picture and the log.
    pub fn screenshot_after(self, frames: usize) -> (Picture, String) {
        let limited = self.argument(format!("--max-frames={frames}"));
        let mut running = limited.argument("--max-frames-ss").argument("--max-frames-ss-path=./last.png").start();
        assert!(running.wait().success(), "{}", running.log());
        let file = fs::read(running.home().join("last.png")).unwrap_or_else(|_| panic!("{}", running.log()));
        (Picture::from_png(&file), running.log())
    }
}

/// A command that has nothing of this user's environment but the search path.
pub fn clean_command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.env_clear().env("PATH", std::env::var_os("PATH").unwrap());
    command
}

/// A process and its children, which end when this is dropped.
struct Group(Child);

impl Group {
    fn spawn(command: &mut Command) -> Self {
        // If the tests are interrupted the X server goes with them, and RetroArch with the X server.
        let end_with_parent = || {
            unsafe { libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGTERM) };
            Ok(())
        };
        unsafe { command.pre_exec(end_with_parent) };
        Self(command.process_group(0).spawn().unwrap_or_else(|error| panic!("{command:?}: {error}")))
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        if self.0.try_wait().unwrap().is_none() {
            unsafe { libc::killpg(self.0.id() as i32, libc::SIGTERM) };
            self.0.wait().unwrap();
        }
    }
}

pub struct Running {
    process: Group,
    _server: Group,
    display: String,
    home: TempDir,
}

impl Running {
    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.home().join("log")).unwrap()).into_owned()
    }

    /// Asks `outcome` again and again until it has one.
    pub fn until<T>(&mut self, what: &str, mut outcome: impl FnMut(&mut Self) -> Option<T>) -> T {
        let start = Instant::now();
        loop {
            let ended = self.process.0.try_wait().unwrap().is_some();
            if let Some(outcome) = outcome(self) {
                return outcome;
            }
            assert!(!ended && start.elapsed() < PATIENCE, "waited in vain for {what}:\n{}", self.log());
            sleep(Duration::from_millis(20));
        }
    }

    /// Waits until `words` are in the log this many times.
    pub fn wait_for_log(&mut self, words: &str, times: usize) {
        self.until(words, |running| (running.log().matches(words).count() >= times).then_some(()));
    }

    /// Waits for RetroArch to exit.
    pub fn wait(&mut self) -> ExitStatus {
        self.until("the exit", |running| running.process.0.try_wait().unwrap())
    }

    /// Sends one of RetroArch's commands, such as `PAUSE_TOGGLE`.
    pub fn send(&mut self, command: &str) {
        self.process.0.stdin.as_mut().unwrap().write_all(format!("{command}\n").as_bytes()).unwrap();
    }

    /// Sends a command, and waits until it has been acted on.
    pub fn command(&mut self, command: &str) {
        // A command counts as a key held for one pass of the main loop.
        self.wait_for_answer(&format!("{command}\nGET_STATUS"));
        self.wait_for_passes(2);
    }

    /// Waits for so many passes of RetroArch's main loop. Each answer marks one.
    pub fn wait_for_passes(&mut self, passes: usize) {
        (0..passes).for_each(|_| self.wait_for_answer("GET_STATUS"));
    }

    fn wait_for_answer(&mut self, lines: &str) {
        let answers = self.log().matches("GET_STATUS ").count();
        self.send(lines);
        self.wait_for_log("GET_STATUS ", answers + 1);
    }

    /// Presses buttons in RetroArch's menu, such as `TOGGLE DOWN A`.
    pub fn work_menu(&mut self, buttons: &str) {
        buttons.split(' ').for_each(|button| self.command(&format!("MENU_{button}")));
    }

    /// While paused, RetroArch saves and loads only as it advances, so a frame runs after each.
    fn state_command(&mut self, command: &str) {
        let paused = self.log().rsplit_once("GET_STATUS ").is_some_and(|(_, status)| status.starts_with("PAUSED"));
        self.command(&format!("{command}{}", if paused { "\nFRAMEADVANCE" } else { "" }));
    }

    /// The file that states are saved to and loaded from.
    pub fn slot(&mut self) -> PathBuf {
        self.until("the savestate's path", |running| {
            Some(running.log().rsplit_once("Redirecting save state to \"")?.1.split_once('"')?.0.into())
        })
    }

    /// Saves a state in RetroArch's slot, and gives the core's part of the file.
    pub fn save_state(&mut self) -> Vec<u8> {
        let path = self.slot();
        _ = fs::remove_file(&path);
        self.state_command("SAVE_STATE");
        self.until("a savestate", |_| {
            let file = fs::read(&path).ok().filter(|file| file.ends_with(b"END \0\0\0\0"))?;
            let (len, rest) = file.strip_prefix(b"RASTATE\x01MEM ")?.split_first_chunk()?;
            Some(rest[..u32::from_le_bytes(*len) as usize].to_vec())
        })
    }

    /// Loads the state that is in RetroArch's slot.
    pub fn load_state(&mut self) {
        let loads = self.log().matches("Loading state").count();
        self.state_command("LOAD_STATE");
        self.wait_for_log("Loading state", loads + 1);
    }

    /// By default the arrows, `z` (B), `x` (A), `a` (Y) and `Return` (Start) are the first pad, and `r` rewinds.
    pub fn set_key(&self, key: &str, down: bool) {
        let action = if down { "keydown" } else { "keyup" };
        assert!(Command::new("xdotool").args([action, key]).env("DISPLAY", &self.display).status().unwrap().success());
    }
}
