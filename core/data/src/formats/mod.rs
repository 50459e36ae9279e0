//! The disc's file formats. The readers forgive what the retail files get wrong, and bound what they allocate.

mod art;
mod catalogue;
mod cinepak;
mod colour_tables;
mod fields;
mod map;
mod movie;
mod music;
mod palette;
mod picture;
mod scores;
mod sound;
#[cfg(test)]
mod tests;

pub use art::{Art, Cel, SpanMask};
pub use catalogue::{MapCatalogue, MapEntry};
pub use cinepak::{Cinepak, cinepak_colour};
pub use colour_tables::ColourTables;
pub use map::{Map, MapCounts, Players};
pub use movie::{Movie, MovieDecoder};
pub use music::MusicFile;
pub use palette::{Palette, Rgb};
pub use picture::Picture;
pub use scores::{DuelRecord, HighScores, ScoreName, TimeRecord};
pub use sound::{PcmFormat, Sample};

/// Why a file, or a part of one, cannot be used. The caller adds the file's name.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    #[error("it is not {0}")]
    WrongKind(&'static str),
    #[error("it is cut off in its {0}")]
    CutOff(&'static str),
    #[error("its {what} is {value}, but must be {allowed}")]
    Unsupported { what: &'static str, value: i64, allowed: String },
    #[error("it has no {0}")]
    Lacks(&'static str),
    #[error("it is larger than the limit of {0} bytes")]
    TooLarge(usize),
    /// The disc holds no usable bytes for it, and never will.
    #[error("{0}")]
    Damaged(String),
    /// The host failed to read it. That is no flaw of the file, and a later try may succeed.
    #[error("it cannot be read ({0})")]
    Unreadable(String),
}

impl From<openrf_disc::Error> for FormatError {
    fn from(error: openrf_disc::Error) -> Self {
        // The caller names the file, and knows what its loss costs.
        match error {
            openrf_disc::Error::Unreadable { cause, .. } => Self::Unreadable(cause.to_string()),
            openrf_disc::Error::Damaged { cause, .. } => Self::Damaged(cause),
            other => Self::Damaged(other.to_string()),
        }
    }
}

/// Bytes past the end of the file are 0.
fn read_array<const N: usize>(file: &openrf_disc::DiscFile, offset: u64) -> Result<[u8; N], FormatError> {
    let mut bytes = [0; N];
    file.read_at(offset, &mut bytes)?;
    Ok(bytes)
}

/// Passes `value` on if it lies in `allowed`.
fn within<T>(what: &'static str, value: T, allowed: std::ops::RangeInclusive<T>) -> Result<T, FormatError>
where
    T: Copy + PartialOrd + std::fmt::Display + TryInto<i64>,
{
    if allowed.contains(&value) {
        return Ok(value);
    }
    let (low, high) = allowed.into_inner();
    let allowed = if low == high { low.to_string() } else { format!("from {low} to {high}") };
    Err(FormatError::Unsupported { what, value: value.try_into().unwrap_or(i64::MAX), allowed })
}
