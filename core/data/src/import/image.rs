//! `RFIRE.BIN` as it would lie in memory.
//!
//! The headers are read here and not by a PE library, which would insist on a whole optional header: a program that
//! is only data needs five of its fields.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::ops::Range;

use thiserror::Error;

use super::stored::Stored;

const IMAGE_BASE: u32 = 0x40_0000;
/// The most bytes that a program may have, as a file and in memory. The retail one needs less than 1 MiB.
pub const MAX_PROGRAM_SIZE: usize = 4 << 20;
/// The Windows loader's own limit. Sections may overlap, so their number bounds the work of copying them.
const MAX_SECTIONS: usize = 96;
const SECTION_HEADER_SIZE: usize = 40;
/// An optional header must reach to the end of the image size.
const MIN_OPTIONAL_HEADER_SIZE: usize = 60;
/// Where the PE header gives the address and size of the relocation table.
const RELOCATION_DIRECTORY: usize = 160;
/// The kind of relocation that marks a whole 32-bit address.
const RELOCATE_WORD: u16 = 3;
/// The longest path that Windows 95 could open, with its terminator.
const MAX_TEXT: usize = 260;

/// Why a file cannot be laid out in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum ImageError {
    #[error("it is not a Windows program")]
    NotPe,
    #[error("it is cut off")]
    CutOff,
    #[error("it is not made to be loaded at {IMAGE_BASE:#x}")]
    WrongBase,
    #[error("it needs more than {} MiB", MAX_PROGRAM_SIZE >> 20)]
    TooLarge,
    #[error("it has more than {MAX_SECTIONS} sections")]
    TooManySections,
}

/// The program's sections at their addresses, with zeros between them.
#[derive(Clone)]
pub(super) struct Image {
    bytes: Vec<u8>,
    /// The part that the file fills. The rest is zeros, in which no search can find anything.
    stored: Range<usize>,
    /// The addresses of the words that the linker marked as pointers; empty if the file does not say.
    relocations: BTreeSet<u32>,
    /// Pointers that were followed without being marked, and numbers that were read though they are marked.
    mismarked: RefCell<BTreeSet<u32>>,
    /// The first address outside the image that has been read, and not yet reported.
    stray_read: Cell<Option<u32>>,
}

impl Image {
    pub fn map(file: &[u8]) -> Result<Self, ImageError> {
        if !file.starts_with(b"MZ") {
            return Err(ImageError::NotPe);
        }
        let header = file.get(field(file, 0x3c, 4)?..).ok_or(ImageError::CutOff)?;
        if header.get(..4).ok_or(ImageError::CutOff)? != b"PE\0\0" {
            return Err(ImageError::NotPe);
        }
        let (section_count, optional_size) = (field(header, 6, 2)?, field(header, 20, 2)?);
        if optional_size < MIN_OPTIONAL_HEADER_SIZE {
            return Err(ImageError::NotPe);
        }
        if field(header, 52, 4)? != IMAGE_BASE as usize {
            return Err(ImageError::WrongBase);
        }
        let size = field(header, 80, 4)?;
        if size.max(file.len()) > MAX_PROGRAM_SIZE {
            return Err(ImageError::TooLarge);
        }
        if section_count > MAX_SECTIONS {
            return Err(ImageError::TooManySections);
        }

        let mut bytes = vec![0; size];
        let mut stored: Option<Range<usize>> = None;
        let sections = run(header, 24 + optional_size, section_count * SECTION_HEADER_SIZE)?;
        for section in sections.as_chunks::<SECTION_HEADER_SIZE>().0 {
            let start = field(section, 12, 4)?.min(size);
            let room = &mut bytes[start..];
            let length = field(section, 16, 4)?.min(room.len());
            if length > 0 {
                room[..length].copy_from_slice(run(file, field(section, 20, 4)?, length)?);
                let so_far = stored.unwrap_or(start..start);
                stored = Some(so_far.start.min(start)..so_far.end.max(start + length));
            }
        }
        let has_directory = optional_size + 24 >= RELOCATION_DIRECTORY + 8;
        let table = |at| run(&bytes, field(header, at, 4).ok()?, field(header, at + 4, 4).ok()?).ok();
        let relocations = table(RELOCATION_DIRECTORY).filter(|_| has_directory).map(relocations).unwrap_or_default();
        let (stored, mismarked) = (stored.unwrap_or_default(), RefCell::default());
        Ok(Self { bytes, stored, relocations, mismarked, stray_read: Cell::new(None) })
    }

    /// The addresses that the file fills, from a multiple of 4.
    pub fn stored_addresses(&self) -> Range<u32> {
        IMAGE_BASE + (self.stored.start as u32 & !3)..IMAGE_BASE + self.stored.end as u32
    }

    /// For searching: unlike a read through [`At`], this is never held against the program.
    pub fn word(&self, address: u32) -> Option<u32> {
        self.at(address).rest().first_chunk().copied().map(u32::from_le_bytes)
    }

    /// Adds data above everything else, and gives its address.
    pub fn append(&mut self, data: &[u8]) -> u32 {
        let start = self.bytes.len().next_multiple_of(4);
        self.bytes.resize(start, 0);
        self.bytes.extend(data);
        IMAGE_BASE + start as u32
    }

    pub fn mismarked(&self) -> BTreeSet<u32> {
        self.mismarked.take()
    }

    pub fn at(&self, address: u32) -> At<'_> {
        At { image: self, address }
    }

    pub fn take_stray_read(&self) -> Option<u32> {
        self.stray_read.take()
    }
}

/// The table is a run of groups: a page's relative address, the group's length, and 16 bits for each marked word.
fn relocations(mut table: &[u8]) -> BTreeSet<u32> {
    let mut marked = Vec::new();
    while let (Ok(page), Ok(length @ 8..)) = (field(table, 0, 4), field(table, 4, 4)) {
        let Some((group, rest)) = table.split_at_checked(length) else { break };
        let entries = group[8..].as_chunks().0.iter().map(|&entry| u16::from_le_bytes(entry));
        let offsets = entries.filter(|entry| entry >> 12 == RELOCATE_WORD).map(|entry| u32::from(entry & 0xfff));
        marked.extend(offsets.map(|offset| (page as u32).wrapping_add(IMAGE_BASE + offset)));
        table = rest;
    }
    marked.into_iter().collect()
}

fn run(bytes: &[u8], start: usize, length: usize) -> Result<&[u8], ImageError> {
    bytes.get(start..).and_then(|rest| rest.get(..length)).ok_or(ImageError::CutOff)
}

/// A little-endian header field of `width` bytes.
fn field(bytes: &[u8], offset: usize, width: usize) -> Result<usize, ImageError> {
    Ok(run(bytes, offset, width)?.iter().rev().fold(0, |value, &byte| value << 8 | usize::from(byte)))
}

/// A place in the image, from which fields are read by their offsets.
///
/// A read outside the image gives 0 and is remembered, so no table needs a check of its own to be refused for it.
/// Data that may legally point nowhere asks [`At::holds`] first.
#[derive(Clone, Copy)]
pub(super) struct At<'a> {
    image: &'a Image,
    pub address: u32,
}

impl<'a> At<'a> {
    /// Everything from here to the end of the image; nothing if this is outside.
    pub fn rest(self) -> &'a [u8] {
        let start = self.address.checked_sub(IMAGE_BASE);
        start.and_then(|start| self.image.bytes.get(start as usize..)).unwrap_or_default()
    }

    /// Whether this address, and `length` bytes from it, are inside the image.
    pub fn holds(self, length: usize) -> bool {
        self.rest().len() >= length.max(1)
    }

    pub fn is_null(self) -> bool {
        self.address == 0
    }

    /// Another address in the same image.
    pub fn to(self, address: u32) -> Self {
        self.image.at(address)
    }

    pub fn plus(self, offset: usize) -> Self {
        self.to(self.address.wrapping_add(offset as u32))
    }

    /// The records that start here, `stride` bytes apart.
    pub fn records(self, count: usize, stride: usize) -> impl Iterator<Item = Self> {
        (0..count).map(move |index| self.plus(index * stride))
    }

    /// Reads `N` records that start here, `stride` bytes apart.
    pub fn table<T, const N: usize>(self, stride: usize, mut read: impl FnMut(Self) -> T) -> [T; N] {
        std::array::from_fn(|index| read(self.plus(index * stride)))
    }

    pub fn bytes<const N: usize>(self) -> [u8; N] {
        self.rest().first_chunk().copied().unwrap_or_else(|| {
            self.image.stray_read.update(|first| first.or(Some(self.address)));
            [0; N]
        })
    }

    /// The field at `offset`, in whatever type the caller wants.
    pub fn get<T: Stored>(self, offset: usize) -> T {
        T::read(self.plus(offset))
    }

    pub fn u8(self, offset: usize) -> u8 {
        self.get(offset)
    }

    pub fn u32(self, offset: usize) -> u32 {
        self.get(offset)
    }

    pub fn i32(self, offset: usize) -> i32 {
        self.get(offset)
    }

    /// The `count` values that start here; `None` if they are not all inside the image.
    pub fn list<T: Stored>(self, count: usize) -> Option<Vec<T>> {
        (count == 0 || self.holds(count * T::SIZE)).then(|| self.records(count, T::SIZE).map(T::read).collect())
    }

    /// The zero-terminated Latin-1 text here; empty if it has no end in sight.
    pub fn text(self) -> String {
        self.text_bytes().unwrap_or_default().iter().copied().map(char::from).collect()
    }

    pub fn text_bytes(self) -> Option<&'a [u8]> {
        self.rest().iter().take(MAX_TEXT).position(|&byte| byte == 0).map(|length| &self.rest()[..length])
    }

    /// The file name here, spelt as on the disc. The program mixes letter cases and both kinds of slash.
    pub fn path(self) -> String {
        openrf_disc::on_disc(&self.text())
    }

    /// Where the pointer at `offset` leads.
    pub fn follow(self, offset: usize) -> Self {
        let target = self.to(self.u32(offset));
        if target.holds(1) {
            self.plus(offset).expect_marked(true);
        }
        target
    }

    pub fn forget_marks(self, length: usize) {
        self.image.mismarked.borrow_mut().retain(|&address| address.wrapping_sub(self.address) as usize >= length);
    }

    /// Holds our idea of whether this word is a pointer against the linker's, where the file has kept that.
    pub fn expect_marked(self, is_pointer: bool) {
        let Image { relocations, mismarked, .. } = self.image;
        if !relocations.is_empty() && relocations.contains(&self.address) != is_pointer {
            mismarked.borrow_mut().insert(self.address);
        }
    }
}
