//! The files that a command writes. None may be one of its inputs or another of its outputs, under any name.

use anyhow::{Context, Result, bail};
use file_id::{FileId, get_file_id};
use openrf_data::Picture;
use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Component, Path, PathBuf};

/// Linux's own limit, past which it takes symbolic links for a loop.
const MOST_LINKS: u32 = 40;

pub type Output = BufWriter<File>;

/// The files that are spoken for, and by what.
#[derive(Clone)]
pub struct Outputs(HashMap<Identity, String>);

impl Outputs {
    /// Checks all of a command's outputs at once, so that nothing is touched if one of them is refused.
    pub fn plan(
        inputs: impl IntoIterator<Item = impl AsRef<Path>>,
        outputs: impl IntoIterator<Item = impl AsRef<Path>>,
    ) -> Result<Self> {
        let mut taken = Self(HashMap::new());
        // What the shell has sent to a file is an output too.
        for (path, stream) in [("/dev/stderr", "standard error"), ("/dev/stdout", "standard output")] {
            if Path::new(path).is_file() {
                taken.reserve(Path::new(path), stream.into());
            }
        }
        for input in inputs {
            taken.reserve(input.as_ref(), format!("the input {}", input.as_ref().display()));
        }
        let mut trial = taken.clone();
        for output in outputs {
            trial.require_free(output.as_ref())?;
            trial.reserve_output(output.as_ref());
        }
        Ok(taken)
    }

    fn reserve(&mut self, path: &Path, user: String) {
        self.0.insert(Identity::of(path), user);
    }

    fn reserve_output(&mut self, path: &Path) {
        self.reserve(path, format!("the output {}", path.display()));
    }

    fn require_free(&self, path: &Path) -> Result<()> {
        let Some(user) = self.0.get(&Identity::of(path)) else { return Ok(()) };
        bail!("will not write {}, which is also {user}: choose another name", path.display())
    }

    /// Creates a file and its folders.
    pub fn create(&mut self, path: &Path) -> Result<Output> {
        // Again, because two new names that differ in letter case are seen to be one file only once it exists.
        self.require_free(path)?;
        let file = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| File::create(path));
        self.reserve_output(path);
        file.map(BufWriter::new).with_context(|| format!("cannot create {}", path.display()))
    }

    pub fn write_with(&mut self, path: &Path, fill: impl FnOnce(&mut Output) -> Result<()>) -> Result<()> {
        let mut file = self.create(path)?;
        fill(&mut file).and_then(|()| Ok(file.flush()?)).with_context(|| cannot_write(path))
    }

    pub fn write(&mut self, path: &Path, bytes: &[u8]) -> Result<()> {
        self.write_with(path, |file| Ok(file.write_all(bytes)?))
    }

    /// `pixels` are red, green, blue and opacity, top row first.
    pub fn write_png(&mut self, path: &Path, width: usize, pixels: &[[u8; 4]]) -> Result<()> {
        self.write_with(path, |file| {
            let mut encoder = png::Encoder::new(file, width.try_into()?, (pixels.len() / width.max(1)).try_into()?);
            encoder.set_color(png::ColorType::Rgba);
            let mut writer = encoder.write_header()?;
            writer.write_image_data(pixels.as_flattened())?;
            Ok(writer.finish()?)
        })
    }

    pub fn write_picture(&mut self, path: &Path, picture: &Picture) -> Result<()> {
        let colours = picture.pixels.iter().map(|&slot| picture.palette[slot]);
        self.write_png(path, picture.width, &colours.map(|[r, g, b]| [r, g, b, u8::MAX]).collect::<Vec<_>>())
    }
}

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// Equal for all the names of one file.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Identity {
    Existing(FileId),
    New(PathBuf),
}

impl Identity {
    fn of(path: &Path) -> Self {
        get_file_id(path).map(Self::Existing).unwrap_or_else(|_| {
            let path = destination(path, &mut { MOST_LINKS });
            get_file_id(&path).map_or(Self::New(path), Self::Existing)
        })
    }
}

/// Where `path` will lead once its folders are made. `canonicalize` needs them to exist, and so cannot follow a link
/// to a file that is yet to be written, or see that `new/../game.iso` is `game.iso`.
fn destination(path: &Path, links_left: &mut u32) -> PathBuf {
    let mut reached = PathBuf::new();
    for part in std::path::absolute(path).as_deref().unwrap_or(path).components() {
        if part == Component::ParentDir {
            reached.pop();
            continue;
        }
        let next = reached.join(part);
        reached = match next.read_link() {
            Ok(target) if *links_left > 0 => {
                *links_left -= 1;
                destination(&reached.join(target), links_left)
            }
            _ => next,
        };
    }
    reached
}
