//! Writes STM movies.

use super::bytes::PutFields;
use super::cinepak::CinepakEncoder;
use super::wave::{format_bytes, pcm_bytes};
use openrf_data::{PcmFormat, Rgb};

const HEADER_SIZE: usize = 0x1000;
const BLOCK_HEADER_SIZE: usize = 0x20;
const RECORD_HEADER_SIZE: usize = 8;
const LEAST_BLOCK_SIZE: usize = 0x4000;

/// Takes a movie's pictures one at a time, and then its sound.
pub struct MovieWriter {
    width: usize,
    height: usize,
    frames_per_second: usize,
    encoder: CinepakEncoder,
    frames: Vec<Vec<u8>>,
}

impl MovieWriter {
    /// The sides are multiples of 4. `tolerance` is the error per channel, out of 255, that is accepted to save bytes:
    /// 3 is hard to see and 8 is coarse. What stands still costs neither bytes nor time.
    pub fn new(width: usize, height: usize, frames_per_second: usize, tolerance: u8) -> Self {
        let encoder = CinepakEncoder::new(width, height, tolerance);
        Self { width, height, frames_per_second, encoder, frames: Vec::new() }
    }

    /// Adds a picture, top row first.
    pub fn push(&mut self, picture: &[Rgb]) {
        self.frames.push(self.encoder.encode(picture));
    }

    /// A movie ends with its sound, so `samples` (interleaved) are padded with silence to outlast the pictures.
    pub fn finish(self, format: PcmFormat, samples: &[i16]) -> Vec<u8> {
        let needed = self.frames.len() * format.rate as usize / self.frames_per_second + 2;
        let mut samples = samples.to_vec();
        samples.resize(samples.len().max(needed * usize::from(format.channels)).next_multiple_of(4), 0);
        let sound = pcm_bytes(format, &samples);

        let largest = self.frames.iter().map(Vec::len).max().unwrap_or(0);
        let block_size =
            (BLOCK_HEADER_SIZE + RECORD_HEADER_SIZE + largest).max(LEAST_BLOCK_SIZE).next_multiple_of(2048);
        let mut file = vec![0; HEADER_SIZE];
        let (mut next_frame, mut sound_left) = (0, &sound[..]);
        while next_frame < self.frames.len() || !sound_left.is_empty() {
            file.extend(self.block(block_size, &mut next_frame, &mut sound_left));
        }

        file.put(0x00c, b"auds");
        file.put(0x098, &format_bytes(format));
        file.put(0x0b8, b"vidscvid");
        let fields = [
            (0x000, HEADER_SIZE),
            (0x004, block_size),
            (0x008, (file.len() - HEADER_SIZE) / block_size),
            (0x0ac, sound.len()),
            (0x0cc, 1),
            (0x0d0, self.frames_per_second),
            (0x0d8, self.frames.len()),
            (0x148, self.width),
            (0x14c, self.height),
        ];
        for (offset, value) in fields {
            file.put_u32(offset, value);
        }
        file
    }

    /// As many frames as fit, and sound in the room that they leave.
    fn block(&self, size: usize, next_frame: &mut usize, sound_left: &mut &[u8]) -> Vec<u8> {
        let mut block = vec![0; size];
        let (mut link, mut at) = (0x10, BLOCK_HEADER_SIZE);
        while let Some(frame) = self.frames.get(*next_frame).filter(|f| at + RECORD_HEADER_SIZE + f.len() <= size) {
            block.put_u32(link, at);
            block[at + 4] = u8::from(*next_frame == 0);
            block.put_u16(at + 6, *next_frame);
            block.put(at + RECORD_HEADER_SIZE, frame);
            (link, at) = (at, (at + RECORD_HEADER_SIZE + frame.len()).next_multiple_of(4));
            *next_frame += 1;
        }
        let run;
        (run, *sound_left) = sound_left.split_at(sound_left.len().min(size - at));
        if !run.is_empty() {
            block.put_u32(0x08, at);
            block.put_u32(0x0c, run.len() / 4);
            block.put(at, run);
        }
        block
    }
}
