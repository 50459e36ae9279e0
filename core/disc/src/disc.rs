//! An opened disc and its files.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::{fmt, io};

use crate::folder::Folder;
use crate::read_log::ReadLog;
use crate::retry::RetryingStorage;
use crate::storage::{self, Bytes, Entry, Integrity, Source, Storage};
use crate::{Error, limits, named_file, open, path};

/// Where a file's bytes are or, under a path that ends with `/`, what is wrong with a folder.
#[derive(Clone)]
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
    /// The host failed to list it.
    UnlistedFolder,
    /// A sector of its directory is damaged.
    DamagedFolder,
}

pub(crate) type Tree = BTreeMap<String, Location>;

/// A read-only tree of files. Cheap to clone. Look-up ignores ASCII case and takes either slash.
#[derive(Clone)]
pub struct Disc {
    files: Arc<Tree>,
    unlisted_folders: Arc<[String]>,
    log: Arc<ReadLog>,
}

impl Disc {
    /// Opens a cue sheet, a descriptor, an image, a folder, or a playlist or zip archive that has one of those.
    ///
    /// A frontend can only pick files, so a file called `folder_marker` that is not an image stands for its folder.
    ///
    /// From here on, whatever fails in `storage` is tried [`limits::ATTEMPTS`] times.
    pub fn open(storage: impl Storage + 'static, path: &str, folder_marker: &str) -> Result<Self, Error> {
        let log = Arc::<ReadLog>::default();
        let storage = Arc::new(RetryingStorage { host: Arc::new(storage), log: log.clone() });
        let tree = open::content(storage.clone(), path, folder_marker, &log);
        // The readers pass over what is flawed, and to them a failed read can look the same. It must not cost a file.
        // Reading a folder fails too, but that is only a way of learning that it is one.
        if let Some((name, cause)) = log.take_failure().filter(|(path, _)| !named_file::is_folder(&*storage, path)) {
            return Err(Error::Unreadable { name, cause: io::Error::other(cause) });
        }
        Ok(Self::new(tree?, log))
    }

    /// Opens a bare image held in memory.
    pub fn from_image(image: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Self, Error> {
        Self::from_source(Bytes(image))
    }

    /// Opens a bare image that is read by position.
    pub fn from_source(image: impl Source + 'static) -> Result<Self, Error> {
        open::image(Arc::new(image), "the image").map(|tree| Self::new(tree, Arc::default()))
    }

    /// A disc of these paths and contents. Of two files with one path, the later stays.
    pub fn from_files<P: AsRef<str>, B: Into<Vec<u8>>>(files: impl IntoIterator<Item = (P, B)>) -> Self {
        let locate = |(name, bytes): (P, B)| {
            let source = Arc::new(Bytes(bytes.into()));
            (path::on_disc(name.as_ref()), Location::Run { len: source.size(), source })
        };
        Self::new(files.into_iter().map(locate).collect(), Arc::default())
    }

    /// Those of this disc's files whose paths `keep` accepts, and `added` over them. Nothing is read or copied.
    #[must_use]
    pub fn edited<P: AsRef<str>, B: Into<Vec<u8>>>(
        &self,
        keep: impl Fn(&str) -> bool,
        added: impl IntoIterator<Item = (P, B)>,
    ) -> Self {
        let added = Self::from_files(added);
        let files = self.files.iter().filter(|(path, _)| keep(path)).chain(added.files.iter());
        Self::new(files.map(|(path, location)| (path.clone(), location.clone())).collect(), self.log.clone())
    }

    fn new(mut tree: Tree, log: Arc<ReadLog>) -> Self {
        let mut unlisted_folders = Vec::new();
        tree.retain(|path, location| {
            match location {
                Location::UnlistedFolder => unlisted_folders.push(path.clone()),
                Location::DamagedFolder => log.add_damaged(path),
                Location::Run { .. } | Location::Host { .. } => return true,
            }
            false
        });
        Self { files: Arc::new(tree), unlisted_folders: unlisted_folders.into(), log }
    }

    /// Whether there is a file at `path`. It asks nothing of the host.
    pub fn contains(&self, path: &str) -> bool {
        self.files.contains_key(&path::on_disc(path))
    }

    /// The file at `path`, if there is one. It fails if the host cannot open that file.
    pub fn try_file(&self, path: &str) -> Result<Option<DiscFile>, Error> {
        let path = path::on_disc(path);
        let (source, len) = match self.files.get(&path) {
            Some(Location::Run { source, len }) => (source.clone(), *len),
            Some(Location::Host { folder, path }) => {
                let source = folder.file(path)?;
                let len = source.size();
                (source, len)
            }
            _ => return Ok(None),
        };
        Ok(Some(DiscFile { path: path.into(), source, len, log: self.log.clone() }))
    }

    /// As [`Self::try_file`], for a caller that need not tell a missing file from one that cannot be opened.
    pub fn file(&self, path: &str) -> Option<DiscFile> {
        self.try_file(path).inspect_err(|error| log::warn!("{error}")).ok()?
    }

    /// The folders that the host failed to list, each with a final `/`. Their files are not among [`Self::paths`].
    pub fn unlisted_folders(&self) -> &[String] {
        &self.unlisted_folders
    }

    /// The files, folders and zip members in which reading has come upon damage so far, in the order of finding.
    pub fn damaged_paths(&self) -> Vec<String> {
        self.log.damaged()
    }

    /// Reads all that the image holds of every file, so that [`Self::damaged_paths`] is complete.
    pub fn verify(&self) -> Result<(), Error> {
        let unless_damage = |outcome| if matches!(outcome, Err(Error::Unreadable { .. })) { outcome } else { Ok(()) };
        let mut buffer = vec![0; 1 << 20];
        for path in self.paths() {
            let Some(file) = self.try_file(path)? else { continue };
            let mut offsets = (0..file.len()).step_by(buffer.len());
            unless_damage(offsets.try_for_each(|offset| file.read_at(offset, &mut buffer).map(drop)))?;
        }
        let members = self.log.zip_members();
        members.iter().try_for_each(|member| member.verify().map_err(Error::unreadable(member.name())))
    }

    /// The files and folders directly in `folder` (`""` is the root), sorted by name. Empty if there is no such folder.
    pub fn list(&self, folder: &str) -> Vec<Entry> {
        storage::children(&self.files, &path::join(&path::on_disc(folder), ""))
    }

    /// Every file's path, sorted. No part of one is empty, `.` or `..`, or holds a backslash or a colon.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    /// The files that the image lists but ends too early to hold in full, sorted. Reading past that end fails.
    pub fn cut_off_paths(&self) -> impl Iterator<Item = &str> {
        let is_cut_off =
            |location: &Location| matches!(location, Location::Run { source, len } if source.size() < *len);
        self.files.iter().filter(move |(_, location)| is_cut_off(location)).map(|(path, _)| path.as_str())
    }
}

impl fmt::Debug for Disc {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Disc({} files)", self.files.len())
    }
}

/// One file of a disc. Cheap to clone, and keeps what it reads from open.
#[derive(Clone)]
pub struct DiscFile {
    path: Arc<str>,
    source: Arc<dyn Source>,
    len: u64,
    log: Arc<ReadLog>,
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

    /// The bytes read from the host so far, for all files of this disc. In a packed image a small read can cost many.
    pub fn host_bytes_read(&self) -> u64 {
        self.log.host_bytes()
    }

    /// Reads from `offset` and gives the count, which is less than the buffer's length only at the end of the file.
    /// Bytes that fail their checksum are given as they are, and the file joins [`Disc::damaged_paths`].
    pub fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<usize, Error> {
        let count = self.len.saturating_sub(offset).min(buffer.len() as u64) as usize;
        if count > 0 {
            if offset + count as u64 > self.source.size() {
                return Err(Error::damaged(&self.path, "the image is cut off before the end of that file"));
            }
            let read = self.source.read_checked_at(offset, &mut buffer[..count]).map_err(Error::unreadable(&self.path));
            if matches!(read, Ok(Integrity::Damaged) | Err(Error::Damaged { .. })) {
                self.log.add_damaged(&self.path);
            }
            read?;
        }
        Ok(count)
    }

    /// The whole file, if it is within [`limits::WHOLE_FILE_BYTES`].
    pub fn read_all(&self) -> Result<Vec<u8>, Error> {
        Error::check_limit(&self.path, self.len, limits::WHOLE_FILE_BYTES, "bytes")?;
        self.read_start(self.len)
    }

    /// Up to `limit` bytes from the start, for a caller that knows how much it can hold.
    pub fn read_start(&self, limit: u64) -> Result<Vec<u8>, Error> {
        let mut bytes = vec![0; self.len.min(limit) as usize];
        self.read_at(0, &mut bytes)?;
        Ok(bytes)
    }
}

impl fmt::Debug for DiscFile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "DiscFile({}, {} bytes)", self.path, self.len)
    }
}
