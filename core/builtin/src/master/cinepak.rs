//! The Cinepak encoder: a key frame, and then only the 4×4 blocks that have changed.

use super::quantise::{Codebook, Vector, quantise};
use openrf_data::Rgb;

/// Keeps a strip that is all detail under the 64 KiB that its length field can state.
const MOST_BLOCKS_IN_STRIP: usize = 12_000;

pub(super) struct CinepakEncoder {
    width: usize,
    height: usize,
    /// The squared error accepted in one block.
    allowance: i32,
    previous: Vec<Rgb>,
    blocks: Vec<Block>,
}

/// What the decoder shows in one block.
#[derive(Clone, Copy, Default)]
struct Block {
    /// The four quadrants that it was last coded from.
    source: [Vector; 4],
    /// It was coded badly in a busy frame, and gets a second try once it stands still.
    rough: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Coding {
    Unchanged,
    Smooth,
    Detail,
}

impl CinepakEncoder {
    pub fn new(width: usize, height: usize, tolerance: u8) -> Self {
        assert!(width > 0 && width.is_multiple_of(4) && height.is_multiple_of(4), "a picture is whole blocks");
        let blocks = vec![Block::default(); width * height / 16];
        Self { width, height, allowance: 16 * i32::from(tolerance).pow(2), previous: Vec::new(), blocks }
    }

    pub fn encode(&mut self, picture: &[Rgb]) -> Vec<u8> {
        assert_eq!(picture.len(), self.width * self.height, "a picture has the movie's size");
        let rows_in_strip = MOST_BLOCKS_IN_STRIP / (self.width / 4) * 4;
        let mut body = big_endian([self.width, self.height, self.height.div_ceil(rows_in_strip)]);
        for top in (0..self.height).step_by(rows_in_strip) {
            body.extend(self.strip(picture, top, rows_in_strip.min(self.height - top)));
        }
        let frame = unit(u8::from(!self.previous.is_empty()), &body);
        picture.clone_into(&mut self.previous);
        frame
    }

    fn strip(&mut self, picture: &[Rgb], top: usize, height: usize) -> Vec<u8> {
        let is_key = self.previous.is_empty();
        let (mut smooth, mut detail, mut codings) = (Vec::new(), Vec::new(), Vec::new());
        let first_block = top / 4 * (self.width / 4);
        let mut retried = Vec::new();
        for y in (top..top + height).step_by(4) {
            let band = y * self.width..(y + 4) * self.width;
            let (band, before) = (&picture[band.clone()], self.previous.get(band));
            let band_is_still = before.is_some_and(|before| before.as_flattened() == band.as_flattened());
            for x in (0..self.width).step_by(4) {
                let block = &mut self.blocks[first_block + codings.len()];
                let is_still = band_is_still || before.is_some_and(|before| same_block(band, before, x));
                let source = (block.rough || !is_still).then(|| quadrants(band, x));
                let moved = is_key || source.is_some_and(|source| error(&source, &block.source) > self.allowance);
                retried.push(!moved);
                let Some(source) = source.filter(|_| moved || block.rough) else {
                    codings.push(Coding::Unchanged);
                    continue;
                };
                block.source = source;
                let shrunk = shrink(&source);
                if error(&source, &enlarge(&shrunk)) <= self.allowance {
                    codings.push(Coding::Smooth);
                    smooth.push(shrunk);
                } else {
                    codings.push(Coding::Detail);
                    detail.extend(source);
                }
            }
        }

        // A smooth entry covers four times the pixels of a detail entry.
        let worth = i64::from(self.allowance);
        let (smooth, detail) = (quantise(&smooth, worth / 4), quantise(&detail, worth));
        let (mut smooth_indices, mut detail_indices) = (smooth.indices.iter(), detail.indices.as_chunks().0.iter());
        let mut chunk = FlaggedBytes::default();
        for ((coding, block), retried) in codings.into_iter().zip(&mut self.blocks[first_block..]).zip(retried) {
            if !is_key {
                chunk.flag(coding != Coding::Unchanged);
            }
            let shown = match coding {
                Coding::Unchanged => None,
                Coding::Smooth => smooth_indices.next().map(|&index| {
                    chunk.flag(false);
                    chunk.bytes.push(index);
                    enlarge(&smooth.entries[usize::from(index)])
                }),
                Coding::Detail => detail_indices.next().map(|indices: &[u8; 4]| {
                    chunk.flag(true);
                    chunk.bytes.extend(indices);
                    indices.map(|index| detail.entries[usize::from(index)])
                }),
            };
            block.rough = !retried && shown.is_some_and(|shown| error(&shown, &block.source) > 2 * self.allowance);
        }

        let chunks = [
            big_endian([0, 0, height, self.width]),
            unit(0x20, &codebook_bytes(&detail)),
            unit(0x22, &codebook_bytes(&smooth)),
            unit(if is_key { 0x30 } else { 0x31 }, &chunk.bytes),
        ];
        unit(if is_key { 0x10 } else { 0x11 }, &chunks.concat())
    }
}

/// Whether the block at column `x` is the same in two bands of four rows.
fn same_block(a: &[Rgb], b: &[Rgb], x: usize) -> bool {
    let width = a.len() / 4;
    let same = |at: usize| a[at..at + 4].as_flattened() == b[at..at + 4].as_flattened();
    same(x) && same(x + width) && same(x + 2 * width) && same(x + 3 * width)
}

fn quadrants(band: &[Rgb], x: usize) -> [Vector; 4] {
    let width = band.len() / 4;
    let quadrant = |at: usize| {
        let (mut red, mut blue) = (0, 0);
        let mut luma = |at: usize| {
            let [r, g, b] = band[at];
            let (r, g, b) = (i32::from(r), i32::from(g), i32::from(b));
            (red, blue) = (red + r, blue + b);
            (2 * r + 4 * g + b + 3) / 7
        };
        let (a, b, c, d) = (luma(at), luma(at + 1), luma(at + width), luma(at + width + 1));
        let sum = a + b + c + d;
        [a, b, c, d, (blue - sum + 2) >> 2, (red - sum + 2) >> 2]
    };
    [quadrant(x), quadrant(x + 2), quadrant(x + 2 * width), quadrant(x + 2 * width + 2)]
}

/// A block at half its size.
fn shrink([a, b, c, d]: &[Vector; 4]) -> Vector {
    let luma = |q: &Vector| (q[0] + q[1] + q[2] + q[3] + 2) >> 2;
    let chroma = |axis: usize| (a[axis] + b[axis] + c[axis] + d[axis] + 2) >> 2;
    [luma(a), luma(b), luma(c), luma(d), chroma(4), chroma(5)]
}

fn enlarge(&[a, b, c, d, u, v]: &Vector) -> [Vector; 4] {
    [[a, a, a, a, u, v], [b, b, b, b, u, v], [c, c, c, c, u, v], [d, d, d, d, u, v]]
}

fn error(a: &[Vector; 4], b: &[Vector; 4]) -> i32 {
    let quadrant = |a: &Vector, b: &Vector| {
        let square = |axis: usize| (a[axis] - b[axis]) * (a[axis] - b[axis]);
        square(0) + square(1) + square(2) + square(3) + square(4) + square(5)
    };
    quadrant(&a[0], &b[0]) + quadrant(&a[1], &b[1]) + quadrant(&a[2], &b[2]) + quadrant(&a[3], &b[3])
}

fn codebook_bytes(codebook: &Codebook) -> Vec<u8> {
    let entry = |&[a, b, c, d, u, v]: &Vector| [a, b, c, d, u / 2, v / 2].map(|value| value as u8);
    codebook.entries.iter().flat_map(entry).collect()
}

fn big_endian<const N: usize>(values: [usize; N]) -> Vec<u8> {
    values.into_iter().flat_map(|value| (value as u16).to_be_bytes()).collect()
}

/// A frame, strip or chunk: one byte, then a 24-bit length that includes these four.
fn unit(kind: u8, body: &[u8]) -> Vec<u8> {
    [&(u32::from(kind) << 24 | (body.len() as u32 + 4)).to_be_bytes(), body].concat()
}

/// Bytes with a word of 32 flags opened among them whenever the last one is full.
#[derive(Default)]
struct FlaggedBytes {
    bytes: Vec<u8>,
    word_at: usize,
    flags: usize,
}

impl FlaggedBytes {
    fn flag(&mut self, set: bool) {
        let bit = self.flags % 32;
        if bit == 0 {
            self.word_at = self.bytes.len();
            self.bytes.extend([0; 4]);
        }
        self.bytes[self.word_at + bit / 8] |= u8::from(set) << (7 - bit % 8);
        self.flags += 1;
    }
}
