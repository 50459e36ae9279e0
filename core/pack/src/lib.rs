//! Lossless packing for a disc image that is mostly music, so that the built-in disc fits in the library.
//!
//! The image is cut into blocks. Each is tried as 16-bit stereo sound, then deflated, and kept as it is unless one of
//! those halves it. A packed image is the image's length and the end of each block, in 32 bits, and then the blocks,
//! each after a byte that says how it is stored.
//!
//! Only the build writes this format, so the reader trusts it.

mod bits;
mod sound;
#[cfg(test)]
mod tests;

use std::io;
use std::sync::{Mutex, PoisonError};

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_slice_iter_to_slice;
use openrf_disc::Source;

/// Bytes of the image in a block. Any read from a packed block unpacks all of it.
const BLOCK: usize = 32 << 10;
const NUMBER: usize = size_of::<u32>();
const PLAIN: u8 = 0;
const SOUND: u8 = 1;
const DEFLATED: u8 = 2;
/// The quickest, as every build packs the image.
const DEFLATE_LEVEL: u8 = 1;

/// What [`Packed`] reads.
pub fn pack(image: &[u8]) -> Vec<u8> {
    let number = |value: usize| u32::try_from(value).expect("a CD holds less than 4 GiB").to_le_bytes();
    let (mut numbers, mut blocks) = (number(image.len()).to_vec(), Vec::new());
    for block in image.chunks(BLOCK) {
        let (method, bytes) = pack_block(block);
        blocks.push(method);
        blocks.extend(bytes);
        numbers.extend(number(blocks.len()));
    }
    [numbers, blocks].concat()
}

/// How a block is stored, and its bytes. One that would gain little is quicker to load as it is.
fn pack_block(block: &[u8]) -> (u8, Vec<u8>) {
    let is_halved = |(_, packed): &(u8, Vec<u8>)| packed.len() < block.len() / 2;
    let sound = block.try_into().ok().map(|block| (SOUND, sound::pack(block))).filter(is_halved);
    let deflated = || Some((DEFLATED, compress_to_vec(block, DEFLATE_LEVEL))).filter(is_halved);
    sound.or_else(deflated).unwrap_or_else(|| (PLAIN, block.to_vec()))
}

/// The image that [`pack`] made these bytes from.
#[derive(Clone, Copy)]
pub struct Packed<T>(pub T);

impl<T: AsRef<[u8]>> Packed<T> {
    /// The whole image.
    pub fn to_vec(&self) -> Vec<u8> {
        let mut image = vec![0; self.len()];
        self.copy(0, &mut image, &mut Unpacked::default());
        image
    }

    /// For reading it bit by bit.
    pub fn source(self) -> PackedSource<T> {
        PackedSource { packed: self, latest: Mutex::default() }
    }

    fn number(&self, index: usize) -> usize {
        u32::from_le_bytes(self.0.as_ref().as_chunks::<NUMBER>().0[index]) as usize
    }

    fn len(&self) -> usize {
        self.number(0)
    }

    fn copy(&self, mut offset: usize, mut buffer: &mut [u8], latest: &mut Unpacked) {
        let blocks = &self.0.as_ref()[(1 + self.len().div_ceil(BLOCK)) * NUMBER..];
        while !buffer.is_empty() {
            let (index, skipped) = (offset / BLOCK, offset % BLOCK);
            let stored = &blocks[if index == 0 { 0 } else { self.number(index) }..self.number(index + 1)];
            let block = if stored[0] == PLAIN { &stored[1..] } else { latest.block(index, stored) };
            let (part, rest) = buffer.split_at_mut(buffer.len().min(block.len() - skipped));
            part.copy_from_slice(&block[skipped..][..part.len()]);
            (offset, buffer) = (offset + part.len(), rest);
        }
    }
}

/// The block that was unpacked last. Music is read in order, so each read begins in the block where one ended.
struct Unpacked {
    index: Option<usize>,
    bytes: [u8; BLOCK],
}

impl Default for Unpacked {
    fn default() -> Self {
        Self { index: None, bytes: [0; BLOCK] }
    }
}

impl Unpacked {
    /// Of the image's last block, only the start means anything.
    fn block(&mut self, index: usize, stored: &[u8]) -> &[u8] {
        if self.index.replace(index) != Some(index) {
            if stored[0] == SOUND {
                sound::unpack(&stored[1..], &mut self.bytes);
            } else {
                let deflated = [&stored[1..]].into_iter();
                decompress_slice_iter_to_slice(&mut self.bytes, deflated, false, true).expect("the build deflated it");
            }
        }
        &self.bytes
    }
}

pub struct PackedSource<T> {
    packed: Packed<T>,
    latest: Mutex<Unpacked>,
}

impl<T: AsRef<[u8]> + Send + Sync> Source for PackedSource<T> {
    fn size(&self) -> u64 {
        self.packed.len() as u64
    }

    fn read_exact_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        if buffer.len() as u64 > self.size().saturating_sub(offset) {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        self.packed.copy(offset as usize, buffer, &mut self.latest.lock().unwrap_or_else(PoisonError::into_inner));
        Ok(())
    }
}
