//! The layout of save RAM, which docs/saves.md describes: two copies of the records, and room for unreadable bytes.

use std::collections::BTreeSet;
use std::fmt::Display;

use super::{LEDGER_LENGTH, Records, SaveData, TableFull, save_ram_1};
use crate::envelope::{Envelope, EnvelopeError, HEADER_SIZE, cbor};
use crate::state::encoded;
use openrf_text::{Message, message};

pub const SAVE_RAM_SIZE: usize = 512 << 10;
// RetroArch sends save RAM to a joining netplay guest through a buffer of two states. With more, the guest never joins.
const _: () = assert!(SAVE_RAM_SIZE <= 2 * crate::STATE_SIZE);
pub(super) const COPY_SIZE: usize = 208 << 10;
/// Bytes that are set aside are moved in pages, leaving out the blank ones and repeated ones.
const PAGE_SIZE: usize = 4 << 10;

const ENVELOPE: Envelope = Envelope { magic: *b"OpenRFsv", version: 2 };

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Message::from(self))]
pub enum SaveError {
    Envelope(#[from] EnvelopeError),
    Contents(String),
    NoRoom,
}

impl From<&SaveError> for Message {
    fn from(error: &SaveError) -> Self {
        match error {
            SaveError::Envelope(cause) => cause.into(),
            SaveError::Contents(cause) => message!(SaveMakesNoSense, cause),
            SaveError::NoRoom => message!(SaveHasNoRoom),
        }
    }
}

impl SaveError {
    fn is_newer(&self) -> bool {
        matches!(self, Self::Envelope(EnvelopeError::Newer(_)))
    }
}

pub(super) fn nonsense(cause: impl Display) -> SaveError {
    SaveError::Contents(cause.to_string())
}

/// What reading save RAM found, besides the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Condition {
    Sound,
    OlderFormat,
    OneCopyDamaged,
}

/// A file may be shorter than save RAM.
fn copies(save_ram: &[u8]) -> [&[u8]; 2] {
    let mut chunks = save_ram.chunks(COPY_SIZE);
    [(); 2].map(|()| chunks.next().unwrap_or_default())
}

/// Frontends and flash memory disagree about what is blank.
fn is_blank(bytes: &[u8]) -> bool {
    [0, 0xff].iter().any(|blank| bytes.iter().all(|byte| byte == blank))
}

/// The headers hold the checksums, so they change whenever the frontend puts other records into save RAM.
pub(super) fn headers(save_ram: &[u8]) -> [Option<[u8; HEADER_SIZE]>; 2] {
    copies(save_ram).map(|copy| copy.first_chunk().copied())
}

impl SaveData {
    /// Blank save RAM holds the defaults.
    pub fn parse(save_ram: &[u8]) -> Result<Self, SaveError> {
        Self::examine(save_ram).map(|(saved, _)| saved)
    }

    pub(super) fn examine(save_ram: &[u8]) -> Result<(Self, Condition), SaveError> {
        let copies = copies(save_ram);
        if copies.iter().all(|copy| copy.chunks(PAGE_SIZE).all(is_blank)) {
            return Ok((Self::default(), Condition::Sound));
        }
        match copies.map(Self::from_copy) {
            [Ok((saved, 1)), _] => Ok((saved, Condition::OlderFormat)),
            [Ok((saved, _)), Ok(_)] => Ok((saved, Condition::Sound)),
            [Ok((saved, _)), Err(_)] | [Err(_), Ok((saved, _))] => Ok((saved, Condition::OneCopyDamaged)),
            [Err(first), Err(_)] => Err(first),
        }
    }

    /// Also gives the format's version.
    pub(super) fn from_copy(copy: &[u8]) -> Result<(Self, u32), SaveError> {
        let (version, parts @ [times, tallies, rest]) = ENVELOPE.open(copy)?;
        if version == 1 {
            return save_ram_1::convert(parts).map(|saved| (saved, version));
        }
        let (times, tallies) =
            (minicbor::decode(times).map_err(nonsense)?, minicbor::decode(tallies).map_err(nonsense)?);
        let (preferences, counted) = minicbor::decode(rest).map_err(nonsense)?;
        let saved = Self { records: Records { times, tallies }, preferences, counted };
        let fits = saved.records.fits() && saved.records.require_room().is_ok() && saved.counted.len() <= LEDGER_LENGTH;
        if fits { Ok((saved, version)) } else { Err(nonsense("it has too many records")) }
    }

    /// Writes one copy, and gives how much of the room it took.
    pub(super) fn write_copy(&self, copy: &mut [u8]) -> Option<usize> {
        let Self { records: Records { times, tallies }, preferences, counted } = self;
        ENVELOPE.seal(copy, [&cbor(times), &cbor(tallies), &cbor((preferences, counted))])
    }

    /// Writes both copies into [`SAVE_RAM_SIZE`] bytes. Whatever is there and cannot be read, or is in an older format,
    /// is set aside first. A failure changes nothing.
    pub fn write_to(&self, save_ram: &mut [u8]) -> Result<(), SaveError> {
        match Self::examine(save_ram) {
            Ok((_, Condition::Sound | Condition::OneCopyDamaged)) => {}
            Err(error) if error.is_newer() => return Err(error),
            Ok((_, Condition::OlderFormat)) | Err(_) => set_aside(save_ram)?,
        }
        let (first, rest) = save_ram.split_at_mut(COPY_SIZE);
        self.write_copy(first).expect("records are refused before they outgrow a copy");
        rest[..COPY_SIZE].copy_from_slice(first);
        Ok(())
    }

    /// A new save file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut save_ram = vec![0; SAVE_RAM_SIZE];
        self.write_to(&mut save_ram).expect("blank save RAM can be written");
        save_ram
    }
}

impl Records {
    /// The caps on the number of rows are enough, unless most have very long names or many imports.
    pub(super) fn require_room(&self) -> Result<(), TableFull> {
        /// The header, the preferences and a full ledger.
        const REST: usize = 256 + 5 * LEDGER_LENGTH;
        if encoded(&(&self.times, &self.tallies)).len() + REST <= COPY_SIZE { Ok(()) } else { Err(TableFull::Size) }
    }
}

/// Copies what the two copies hold to the rest of save RAM, after anything that was set aside before.
fn set_aside(save_ram: &mut [u8]) -> Result<(), SaveError> {
    let (copies, spare) = save_ram.split_at_mut(2 * COPY_SIZE);
    let mut seen = BTreeSet::new();
    let pages: Vec<_> = copies.chunks(PAGE_SIZE).filter(|page| !is_blank(page) && seen.insert(*page)).collect();
    let taken = spare.chunks(PAGE_SIZE).rposition(|page| !is_blank(page)).map_or(0, |last| last + 1);
    let room = spare.get_mut(taken * PAGE_SIZE..(taken + pages.len()) * PAGE_SIZE).ok_or(SaveError::NoRoom)?;
    room.copy_from_slice(&pages.concat());
    Ok(())
}

/// What to tell a player whose save file cannot be read or written.
pub(super) fn advice(error: &SaveError) -> Message {
    let message = if error.is_newer() {
        message!(SaveIsNewer)
    } else if *error == SaveError::NoRoom {
        message!(SaveIsStuck)
    } else {
        message!(SaveStartsAfresh)
    };
    message.with("cause", error)
}
