//! The sizes and counts past which content is refused or left out. The game's disc is far below each of them.

/// Bytes in a cue sheet, a descriptor or a playlist.
pub const SHEET_BYTES: u64 = 1 << 20;
/// Members of zip files and entries of playlists that are tried in search of the disc. A CD has at most 99 tracks.
pub const CANDIDATES: usize = 256;
/// Files and folders on one disc.
pub const ENTRIES: usize = 65_536;
/// Folders inside one another. Anything deeper is left out.
pub const DEPTH: usize = 16;
/// Bytes in a path on an image, which is ISO 9660's own limit. Anything longer is left out.
pub const PATH_BYTES: usize = 255;
/// Bytes of one directory, enough for thousands of files. The rest is left out, so a wrong length costs little.
pub const ONE_DIRECTORY_BYTES: u64 = 256 << 10;
/// Bytes in all the directories of an image together.
pub const DIRECTORY_BYTES: u64 = 16 << 20;
/// Bytes that [`DiscFile::read_all`](crate::DiscFile::read_all) will hold in memory.
pub const WHOLE_FILE_BYTES: u64 = 32 << 20;
/// Bytes in one member of a zip file, all of which may have to be decoded to reach its end.
pub const ZIP_MEMBER_BYTES: u64 = 4 << 30;
/// Bytes in one hunk of a CHD file.
pub const CHD_HUNK_BYTES: u32 = 4 << 20;
/// Hunks in a CHD file, whose map is held in memory.
pub const CHD_HUNKS: u32 = 1 << 20;
/// Tries at a read, an open or a listing before it counts as failed.
pub const ATTEMPTS: usize = 4;
