//! An opened disc and its files.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use crate::folder::Folder;
use crate::storage::{self, Bytes, Entry, Source, Storage};
use crate::{Error, limits, open, path};

/// Where a file's bytes are.
pub(crate) enum Location {
    /// The source is shorter than `len` if the image is cut off.
    Run {
        source: Arc<dyn Source>,
        len: u64,
    },
    Host {
        folder: Arc<Folder>,
        path: Arc<str>,
    },
}

pub(crate) type Tree = BTreeMap<String, Location>;

/// A read-only tree of files. Cheap to clone. Look-up ignores ASCII case and takes either slash.
#[derive(Clone)]
pub struct Disc(Arc<Tree>);

impl Disc {
    /// Opens a cue sheet, a descriptor, an image, a folder, or a playlist or zip archive that has one of those.
    ///
    /// A frontend can only pick files, so a file called `folder_marker` that is not an image stands for its folder.
    pub fn open(storage: impl Storage + 'static, path: &str, folder_marker: &str) -> Result<Self, Error> {
        open::content(Arc::new(storage), path, folder_marker).map(Self::new)
    }

    /// Opens a bare image held in memory.
    pub fn from_image(image: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Self, Error> {
        open::image(Arc::new(Bytes(image)), "the image").map(Self::new)
    }

    /// A disc of these paths and contents. Of two files with one path, the later stays.
    pub fn from_files<P: AsRef<str>, B: Into<Vec<u8>>>(files: impl IntoIterator<Item = (P, B)>) -> Self {
        let locate = |(name, bytes): (P, B)| {
            let source = Arc::new(Bytes(bytes.into()));
            (path::on_disc(name.as_ref()), Location::Run { len: source.size(), source })
        };
        Self::new(files.into_iter().map(locate).collect())
    }

    fn new(tree: Tree) -> Self {
        Self(Arc::new(tree))
    }

    /// The file at `path`, if there is one.
    pub fn file(&self, path: &str) -> Option<DiscFile> {
        let path = path::on_disc(path);
        let (source, len) = match self.0.get(&path)? {
            Location::Run { source, len } => (source.clone(), *len),
            Location::Host { folder, path } => {
                let source = folder.file(path).inspect_err(|error| log::warn!("{error}")).ok()?;
                let len = source.size();
                (source, len)
            }
        };
        Some(DiscFile { path: path.into(), source, len })
    }

    /// The files and folders directly in `folder` (`""` is the root), sorted by name. Empty if there is no such folder.
    pub fn list(&self, folder: &str) -> Vec<Entry> {
        storage::children(&self.0, &path::join(&path::on_disc(folder), ""))
    }

    /// Every file's path, sorted. No part of one is empty, `.` or `..`, or holds a backslash or a colon.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// The files that the image lists but ends too early to hold in full, sorted. Reading past that end fails.
    pub fn cut_off_paths(&self) -> impl Iterator<Item = &str> {
        let is_cut_off =
            |location: &Location| matches!(location, Location::Run { source, len } if source.size() < *len);
        self.0.iter().filter(move |(_, location)| is_cut_off(location)).map(|(path, _)| path.as_str())
    }
}

impl fmt::Debug for Disc {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Disc({} files)", self.0.len())
    }
}

/// One file of a disc. Cheap to clone, and keeps what it reads from open.
#[derive(Clone)]
pub struct DiscFile {
    path: Arc<str>,
    source: Arc<dyn Source>,
    len: u64,
}

impl DiscFile {
    /// The path on the disc, as [`Disc::paths`] spells it.
    pub fn path(&self) -> &str {
        &self.path
    }

    pub fn len(&self) -> u64 {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Reads from `offset` and gives the count, which is less than the buffer's length only at the end of the file.
    pub fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<usize, Error> {
        let count = self.len.saturating_sub(offset).min(buffer.len() as u64) as usize;
        if count > 0 {
            if offset + count as u64 > self.source.size() {
                return Err(Error::damaged(&self.path, "the image is cut off before the end of that file"));
            }
            self.source.read_exact_at(offset, &mut buffer[..count]).map_err(Error::unreadable(&self.path))?;
        }
        Ok(count)
    }

    /// The whole file, if it is within [`limits::WHOLE_FILE_BYTES`].
    pub fn read_all(&self) -> Result<Vec<u8>, Error> {
        Error::check_limit(&self.path, self.len, limits::WHOLE_FILE_BYTES, "bytes")?;
        let mut bytes = vec![0; self.len as usize];
        self.read_at(0, &mut bytes)?;
        Ok(bytes)
    }
}

impl fmt::Debug for DiscFile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "DiscFile({}, {} bytes)", self.path, self.len)
    }
}
