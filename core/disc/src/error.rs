use std::io;

use openrf_text::{Message, message};

/// Why content could not be opened or read. Each message names the cause and the remedy.
#[derive(Debug, thiserror::Error)]
#[error("{}", Message::from(self))]
pub enum Error {
    Unreadable { name: String, cause: io::Error },
    Empty { name: String },
    CutOff { name: String, len: u64, needed: u64 },
    NotADisc { name: String },
    ThreeDo { name: String },
    Archive { name: String, kind: &'static str },
    ArchiveWithoutDisc { name: String },
    Damaged { name: String, cause: String },
    PastLimit { name: String, limit: u64, unit: &'static str },
    SheetWithoutFile { sheet: String },
    SheetWithoutData { sheet: String },
    OnlyAudio { name: String },
    EmptyPlaylist { name: String },
    MissingImage { sheet: String, image: String },
    ChdNeedsParent { name: String },
    OldChd { name: String },
}

impl From<&Error> for Message {
    fn from(error: &Error) -> Self {
        match error {
            Error::Unreadable { name, cause } => message!(DiscUnreadable, name, cause),
            Error::Empty { name } => message!(DiscEmpty, name),
            Error::CutOff { name, len, needed } => message!(DiscCutOff, name, len, needed),
            Error::NotADisc { name } => message!(DiscNotADisc, name),
            Error::ThreeDo { name } => message!(DiscThreeDo, name),
            Error::Archive { name, kind } => message!(DiscArchive, name, kind),
            Error::ArchiveWithoutDisc { name } => message!(DiscArchiveWithoutDisc, name),
            Error::Damaged { name, cause } => message!(DiscDamaged, name, cause),
            Error::PastLimit { name, limit, unit } => message!(DiscPastLimit, name, limit, unit),
            Error::SheetWithoutFile { sheet } => message!(DiscSheetWithoutFile, sheet),
            Error::SheetWithoutData { sheet } => message!(DiscSheetWithoutData, sheet),
            Error::OnlyAudio { name } => message!(DiscOnlyAudio, name),
            Error::EmptyPlaylist { name } => message!(DiscEmptyPlaylist, name),
            Error::MissingImage { sheet, image } => message!(DiscMissingImage, sheet, image),
            Error::ChdNeedsParent { name } => message!(DiscChdNeedsParent, name),
            Error::OldChd { name } => message!(DiscOldChd, name),
        }
    }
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
