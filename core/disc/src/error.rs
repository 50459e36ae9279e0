use std::io;

/// Why content could not be opened or read. Each message names the cause and the remedy.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("Cannot read \"{name}\": {cause}. Check that it is there and that you may read it.")]
    Unreadable { name: String, cause: io::Error },
    #[error("\"{name}\" is empty. Copy or dump the disc again.")]
    Empty { name: String },
    #[error("\"{name}\" is cut off: it has {len} bytes and needs at least {needed}. Copy or dump the disc again.")]
    CutOff { name: String, len: u64, needed: u64 },
    #[error("\"{name}\" is not a disc image: it has no ISO 9660 file system. Load a .cue, .iso or .chd of the disc.")]
    NotADisc { name: String },
    #[error("\"{name}\" is a 3DO disc, which has other formats. Use the Windows 95 disc.")]
    ThreeDo { name: String },
    #[error("\"{name}\" is a {kind} archive. Unpack it and load the disc image inside.")]
    Archive { name: String, kind: &'static str },
    #[error("\"{name}\" holds no disc image. Load a .cue, .iso or .chd of the disc.")]
    ArchiveWithoutDisc { name: String },
    #[error("\"{name}\" is damaged: {cause}. Copy or dump the disc again.")]
    Damaged { name: String, cause: String },
    #[error("\"{name}\" is past the limit of {limit} {unit}. Load the game's disc, with nothing added to it.")]
    PastLimit { name: String, limit: u64, unit: &'static str },
    #[error("The cue sheet \"{sheet}\" has no FILE line. Load the image itself.")]
    SheetWithoutFile { sheet: String },
    #[error("The cue sheet \"{sheet}\" lists only audio tracks, so it is not the game's disc. Load the right one.")]
    SheetWithoutData { sheet: String },
    #[error("\"{name}\" has only audio tracks, so it is not the game's disc. Load the right one.")]
    OnlyAudio { name: String },
    #[error("The playlist \"{name}\" names no disc. Put the name of the cue sheet or image on a line of its own.")]
    EmptyPlaylist { name: String },
    #[error("The image \"{image}\" is missing. Put it in the same folder as \"{sheet}\".")]
    MissingImage { sheet: String, image: String },
    #[error("\"{name}\" holds only the changes to another CHD file. Make a whole one with \"chdman copy\".")]
    ChdNeedsParent { name: String },
    #[error("\"{name}\" is a CHD file from before version 5. Update it with \"chdman copy\".")]
    OldChd { name: String },
}

impl Error {
    pub(crate) fn unreadable(name: &str) -> impl FnOnce(io::Error) -> Self {
        // A storage of this crate's own passes its reason through the `io::Error`.
        move |cause| match cause.downcast::<Self>() {
            Ok(reason) => reason,
            Err(cause) if cause.kind() == io::ErrorKind::InvalidData => Self::damaged(name, cause),
            Err(cause) => Self::Unreadable { name: name.into(), cause },
        }
    }

    pub(crate) fn damaged(name: &str, cause: impl ToString) -> Self {
        Self::Damaged { name: name.into(), cause: cause.to_string() }
    }

    /// Refuses `amount` if it is more than `limit`.
    pub(crate) fn check_limit(name: &str, amount: u64, limit: u64, unit: &'static str) -> Result<(), Self> {
        if amount > limit { Err(Self::PastLimit { name: name.into(), limit, unit }) } else { Ok(()) }
    }
}
