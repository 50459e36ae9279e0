//! ART.CAR: every cel of the game, and the level palette.

use super::fields::{Fields, clipped, tail};
use super::{FormatError, Palette, within};
use std::array::from_fn;

const HEADER_SIZE: usize = 16;
const RECORD_SIZE: usize = 68;
/// From cel 0's colour table, past a copy of the colours in another order, to the palette that pixels index.
const PALETTE_DISTANCE: usize = 0x404;

/// The file is kept whole, because the game reads on past the end of a cel or of a remap table.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Art {
    file: Vec<u8>,
    count: usize,
    /// The level palette, with the system colours in place.
    pub palette: Palette,
}

/// One picture and the way it is drawn unless its user says otherwise.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Cel<'a> {
    pub flags: u32,
    /// X, Y, the step per column, the step per row and the change of the first step per row; or four corners.
    pub geometry: [i32; 8],
    pub mode: u32,
    pub parameter: i32,
    /// Also the distance from one row to the next.
    pub width: u32,
    pub height: u32,
    /// The logarithms of width and height, each 0 where the size is not a power of two. Below 32.
    pub shifts: [u8; 2],
    /// From the cel's first byte to the end of the file.
    pub data: &'a [u8],
    /// The cel's colour table: 256 bytes, unless the file ends first.
    pub table: &'a [u8],
}

/// A shadow's outline as runs along each row.
#[derive(Clone, Copy)]
pub struct SpanMask<'a> {
    data: &'a [u8],
    height: usize,
}

impl Art {
    pub const MAX_FILE_SIZE: usize = 16 << 20;

    pub fn parse(file: Vec<u8>) -> Result<Self, FormatError> {
        if file.len() < HEADER_SIZE || !file.starts_with(b"CCBA") {
            return Err(FormatError::WrongKind("a cel archive"));
        }
        let count = within("number of cels", file.size_at(8), 1..=usize::from(u16::MAX))?;
        if file.len() < HEADER_SIZE + count * RECORD_SIZE {
            return Err(FormatError::CutOff("cel records"));
        }
        let art = Self { file, count, ..Self::default() };
        if art.colours().len() < 256 * 4 {
            return Err(FormatError::CutOff("palette"));
        }
        Ok(Self { palette: art.stored_palette().with_system_colours(), ..art })
    }

    /// The level palette without the system colours.
    pub fn stored_palette(&self) -> Palette {
        Palette(from_fn(|slot| self.colours().array_at(slot * 4)))
    }

    fn colours(&self) -> &[u8] {
        tail(tail(&self.file, self.file.size_at(HEADER_SIZE + 0x0c)), PALETTE_DISTANCE)
    }

    pub fn cel_count(&self) -> usize {
        self.count
    }

    #[inline]
    pub fn cel(&self, index: usize) -> Option<Cel<'_>> {
        if index >= self.count {
            return None;
        }
        let record: &[u8; RECORD_SIZE] = tail(&self.file, HEADER_SIZE + index * RECORD_SIZE).first_chunk()?;
        let shifts: [u8; 8] = tail(&self.file, self.file.size_at(0x0c)).array_at(index * 8);
        Some(Cel {
            flags: record.u32_at(0),
            geometry: from_fn(|word| record.i32_at(0x10 + word * 4)),
            mode: record.u32_at(0x34),
            parameter: record.i32_at(0x38),
            width: record.u32_at(0x3c),
            height: record.u32_at(0x40),
            shifts: [0, 4].map(|at| shifts.u32_at(at)).map(|shift| if shift < 32 { shift as u8 } else { 0 }),
            data: tail(&self.file, record.size_at(0x08)),
            table: clipped(&self.file, record.size_at(0x0c), 256),
        })
    }

    pub fn cels(&self) -> impl Iterator<Item = Cel<'_>> {
        (0..self.count).filter_map(|index| self.cel(index))
    }
}

impl<'a> Cel<'a> {
    /// Flag: pixel 0 is drawn.
    pub const OPAQUE: u32 = 0x20;
    /// Flag: the geometry is four corners.
    pub const EXPLICIT_CORNERS: u32 = 0x1000;
    /// Flag: nothing is drawn.
    pub const SKIP: u32 = 0x8000_0000;
    /// The mode whose data is a [`SpanMask`].
    pub const SPAN_MASK_MODE: u32 = 13;
    /// The geometry of a cel at the origin, at its natural size.
    pub const NEUTRAL_GEOMETRY: [i32; 8] = [0, 0, 0x10_0000, 0, 0, 0x1_0000, 0, 0];

    pub fn is_opaque(&self) -> bool {
        self.flags & Self::OPAQUE != 0
    }

    /// Width × height bytes, top row first. None if the file does not hold them: such a cel draws nothing.
    #[inline]
    pub fn pixels(&self) -> Option<&'a [u8]> {
        let length = (self.width as usize).checked_mul(self.height as usize)?;
        self.data.get(..length).filter(|_| !self.data.is_empty())
    }

    /// The data read as a span mask. None if the file does not hold its row offsets.
    pub fn span_mask(&self) -> Option<SpanMask<'a>> {
        let height = self.height as usize;
        (height <= self.data.len() / 2).then_some(SpanMask { data: self.data, height })
    }

    /// Whether the file holds what the cel's own mode draws from.
    pub fn is_whole(&self) -> bool {
        if self.mode == Self::SPAN_MASK_MODE { self.span_mask().is_some() } else { self.pixels().is_some() }
    }
}

impl<'a> SpanMask<'a> {
    /// The runs of a row as first and last position, both inclusive, in 256ths of the width.
    #[inline]
    pub fn row(&self, row: usize) -> impl Iterator<Item = (u8, u8)> + use<'a> {
        let offset = if row < self.height { self.data.u16_at(row * 2) as i16 } else { 0 };
        let pairs = if offset > 0 { tail(self.data, offset as usize) } else { &[] };
        // Only a row's first run can start at 0: after it, 0 ends the row.
        let runs = pairs.as_chunks().0.iter().enumerate().take_while(|&(n, &[first, _])| n == 0 || first != 0);
        runs.map(|(_, &[first, last])| (first, last))
    }
}

impl std::fmt::Debug for Art {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "Art({} cels)", self.count)
    }
}

impl std::fmt::Debug for Cel<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "Cel({}x{}, mode {})", self.width, self.height, self.mode)
    }
}
