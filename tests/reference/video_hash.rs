//! The hash of every picture of a run, without going through the rows that stay the same.
//!
//! FNV-1a takes one byte at a time, and hashing a demo that way takes far longer than playing it. But a byte is
//! only ever combined with the hash's lowest 8 bits; the bits above them are just multiplied by the prime. So what a
//! row adds to the hash depends on those 8 bits alone, and can be remembered for as long as the row does not change.

use openrf_app::{Fnv, Frame};

const LOW_BITS: u32 = 0xff;
const BYTES_PER_PIXEL: u32 = 4;

#[derive(Default)]
pub struct VideoHash {
    pub hash: Fnv,
    rows: Vec<Row>,
}

struct Row {
    pixels: Vec<u32>,
    /// The hash after these pixels, for each starting hash below 256 that has been needed.
    results: [Option<u32>; 256],
}

impl VideoHash {
    pub fn add(&mut self, frame: &Frame) {
        let width = frame.size.width();
        let growth_over_a_row = Fnv::PRIME.wrapping_pow(width as u32 * BYTES_PER_PIXEL);
        self.rows.resize_with(frame.size.height(), || Row { pixels: Vec::new(), results: [None; 256] });
        for (row, pixels) in self.rows.iter_mut().zip(frame.pixels.chunks(width)) {
            if row.pixels != pixels {
                pixels.clone_into(&mut row.pixels);
                row.results.fill(None);
            }
            let low_bits = self.hash.0 & LOW_BITS;
            let from_low_bits = *row.results[low_bits as usize].get_or_insert_with(|| {
                let mut hash = Fnv(low_bits);
                hash.add_pixels(pixels);
                hash.0
            });
            self.hash = Fnv((self.hash.0 & !LOW_BITS).wrapping_mul(growth_over_a_row).wrapping_add(from_low_bits));
        }
    }
}
