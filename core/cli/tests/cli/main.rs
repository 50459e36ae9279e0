//! The built `openrf` program, used as a person would use it.

mod autoplay;
mod bench;
mod check;
mod disc;
mod editions;
mod extract;
mod map;
mod outputs;
mod retail;
mod run;
mod scores;
mod upgrade;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

/// A scratch folder in which the program runs.
struct Desk(TempDir);

struct Outcome {
    succeeded: bool,
    out: String,
    errors: String,
}

impl Desk {
    fn new() -> Self {
        Self(tempfile::Builder::new().prefix("my (é) desk").tempdir().unwrap())
    }

    /// With the built-in game's files in `game`.
    fn with_game() -> Self {
        let desk = Self::new();
        desk.ok("disc game --format folder");
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    fn command<'a>(&self, arguments: impl IntoIterator<Item = &'a str>) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_openrf"));
        command.args(arguments).current_dir(&self.0);
        command
    }

    fn run<'a>(&self, arguments: impl IntoIterator<Item = &'a str>) -> Outcome {
        let output = self.command(arguments).output().unwrap();
        let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(!errors.contains("panicked"), "{errors}");
        Outcome { succeeded: output.status.success(), out, errors }
    }

    /// Gives what a successful command printed.
    fn ok(&self, arguments: &str) -> String {
        let Outcome { succeeded, out, errors } = self.run(arguments.split(' '));
        assert!(succeeded, "openrf {arguments}\n{out}{errors}");
        out
    }

    /// Gives the errors of a command that must fail.
    fn refused(&self, arguments: &str) -> String {
        let outcome = self.run(arguments.split(' '));
        assert!(!outcome.succeeded, "openrf {arguments} succeeded");
        outcome.errors
    }
}

/// A PNG file's width, height and RGBA pixels.
fn read_png(path: &Path) -> (u32, u32, Vec<[u8; 4]>) {
    let mut reader = png::Decoder::new(std::io::Cursor::new(fs::read(path).unwrap())).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut bytes).unwrap();
    (info.width, info.height, bytes.as_chunks().0.to_vec())
}
