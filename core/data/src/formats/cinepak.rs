//! The Cinepak video decoder.

use super::Rgb;

const MAX_STRIPS: usize = 32;
const FRAME_HEADER_SIZE: usize = 10;
const STRIP_HEADER_SIZE: usize = 12;
const CHUNK_HEADER_SIZE: usize = 4;

/// Four colours as 0x00RRGGBB: top left, top right, bottom left, bottom right.
type Entry = [u32; 4];

#[derive(Clone, Copy, PartialEq, Eq)]
struct Codebooks {
    /// An entry is 2×2 pixels.
    detail: [Entry; 256],
    /// An entry is doubled to 4×4 pixels.
    smooth: [Entry; 256],
}

/// Picture and codebooks persist from frame to frame, key frames included, so a clone is a complete checkpoint.
#[derive(Clone, PartialEq, Eq)]
pub struct Cinepak {
    width: usize,
    height: usize,
    pixels: Vec<u32>,
    /// One pair for each strip position seen so far.
    strips: Vec<Codebooks>,
}

/// The colour of a luma and two chroma values.
pub fn cinepak_colour(y: u8, u: i8, v: i8) -> Rgb {
    let (y, u, v) = (i32::from(y), i32::from(u), i32::from(v));
    [y + 2 * v, y - u / 2 - v, y + 2 * u].map(|channel| channel.clamp(0, 255) as u8)
}

impl Cinepak {
    /// Starts with a black picture.
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, pixels: vec![0; width * height], strips: Vec::new() }
    }

    /// The picture as 0x00RRGGBB, top row first.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// Applies one frame. A damaged frame is drawn as far as it goes, and gives `false`.
    pub fn decode(&mut self, frame: &[u8]) -> bool {
        let Some((header, mut rest)) = frame.split_first_chunk::<FRAME_HEADER_SIZE>() else { return false };
        let strip_count = big_endian(header, 8);
        if strip_count > MAX_STRIPS {
            return false;
        }
        let inherits_codebooks = header[0] & 1 == 0;
        let (mut top, mut whole) = (0, true);
        for position in 0..strip_count {
            let Some((header, chunks)) = split_unit::<STRIP_HEADER_SIZE>(&mut rest) else { return false };
            if position == self.strips.len() {
                self.strips.push(Codebooks { detail: [[0; 4]; 256], smooth: [[0; 4]; 256] });
            }
            if position > 0 && inherits_codebooks {
                self.strips[position] = self.strips[position - 1];
            }
            let height = big_endian(header, 8);
            whole &= self.decode_strip(position, top, height, chunks);
            top += height;
        }
        whole
    }

    fn decode_strip(&mut self, position: usize, top: usize, height: usize, mut chunks: &[u8]) -> bool {
        let mut whole = true;
        while chunks.len() >= CHUNK_HEADER_SIZE {
            let Some((&[kind, ..], body)) = split_unit::<CHUNK_HEADER_SIZE>(&mut chunks) else { return false };
            let mut body = Chunk { bytes: body, flags: 0, flags_left: 0 };
            let books = &mut self.strips[position];
            match kind {
                // A codebook chunk may hold fewer than 256 entries.
                0x20..=0x27 => {
                    read_codebook(if kind & 2 == 0 { &mut books.detail } else { &mut books.smooth }, kind, &mut body);
                }
                0x30..=0x32 => whole &= self.draw_blocks(position, top, height, kind, &mut body).is_some(),
                _ => {}
            }
        }
        whole
    }

    fn draw_blocks(&mut self, position: usize, top: usize, height: usize, kind: u8, chunk: &mut Chunk) -> Option<()> {
        let books = &self.strips[position];
        for y in (top..top + height).step_by(4) {
            for x in (0..self.width).step_by(4) {
                if kind == 0x31 && !chunk.flag()? {
                    continue;
                }
                let rows = if kind != 0x32 && chunk.flag()? {
                    let [i, j, k, l] = chunk.take()?;
                    let entry = |index: u8| books.detail[usize::from(index)];
                    let (a, b, c, d) = (entry(i), entry(j), entry(k), entry(l));
                    let row = |left: Entry, right: Entry, at: usize| [left[at], left[at + 1], right[at], right[at + 1]];
                    [row(a, b, 0), row(a, b, 2), row(c, d, 0), row(c, d, 2)]
                } else {
                    let [index] = chunk.take()?;
                    let [a, b, c, d] = books.smooth[usize::from(index)];
                    [[a, a, b, b], [a, a, b, b], [c, c, d, d], [c, c, d, d]]
                };
                // Only the picture's edges cut a block, not the strip's.
                let columns = (self.width - x).min(4);
                for (y, row) in (y..self.height).zip(&rows) {
                    self.pixels[y * self.width + x..][..columns].copy_from_slice(&row[..columns]);
                }
            }
        }
        Some(())
    }
}

fn read_codebook(book: &mut [Entry; 256], kind: u8, chunk: &mut Chunk) -> Option<()> {
    let (partial, grey) = (kind & 1 != 0, kind & 4 != 0);
    for entry in book {
        if partial && !chunk.flag()? {
            continue;
        }
        let luma: [u8; 4] = chunk.take()?;
        let [u, v] = if grey { [0, 0] } else { chunk.take()? };
        *entry = luma.map(|y| {
            let [r, g, b] = cinepak_colour(y, u as i8, v as i8);
            u32::from_be_bytes([0, r, g, b])
        });
    }
    Some(())
}

fn big_endian(header: &[u8], offset: usize) -> usize {
    usize::from(u16::from_be_bytes([header[offset], header[offset + 1]]))
}

/// Takes a strip or a chunk off the front of `bytes`, as its header and its body.
fn split_unit<'a, const HEADER: usize>(bytes: &mut &'a [u8]) -> Option<(&'a [u8; HEADER], &'a [u8])> {
    let length = big_endian(bytes.first_chunk::<HEADER>()?, 2);
    bytes.split_off(..length)?.split_first_chunk()
}

/// A chunk's body, in which words of 32 flags stand wherever the previous word ran out.
struct Chunk<'a> {
    bytes: &'a [u8],
    flags: u32,
    flags_left: u32,
}

impl Chunk<'_> {
    fn take<const N: usize>(&mut self) -> Option<[u8; N]> {
        let (taken, rest) = self.bytes.split_first_chunk()?;
        self.bytes = rest;
        Some(*taken)
    }

    fn flag(&mut self) -> Option<bool> {
        if self.flags_left == 0 {
            (self.flags, self.flags_left) = (u32::from_be_bytes(self.take()?), 32);
        }
        self.flags_left -= 1;
        Some(self.flags >> self.flags_left & 1 != 0)
    }
}
