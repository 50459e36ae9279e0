//! STM movies: equal blocks that hold Cinepak frames and runs of sound.

use super::fields::Fields;
use super::{Cinepak, FormatError, PcmFormat, read_array, within};
use openrf_disc::DiscFile;
use std::collections::BTreeSet;

const HEADER_SIZE: u64 = 0x1000;
const BLOCK_HEADER_SIZE: u32 = 0x20;
const RECORD_HEADER_SIZE: u64 = 8;
const MIXER_RATE: f64 = 44_100.0;

/// A movie's header and an index of its blocks. Frames and sound stay on the disc.
#[derive(Debug, Clone)]
pub struct Movie {
    pub width: usize,
    pub height: usize,
    pub frames_per_second: f64,
    /// `None` if the sound cannot be played.
    pub sound: Option<PcmFormat>,
    file: DiscFile,
    frames: Vec<Option<Frame>>,
    runs: Vec<SoundRun>,
}

#[derive(Debug, Clone, Copy)]
struct Frame {
    at: u64,
    length: u32,
    is_key: bool,
}

/// The part of the sound track from `start` up to `end`.
#[derive(Debug, Clone, Copy)]
struct SoundRun {
    at: u64,
    start: u64,
    end: u64,
}

impl Movie {
    pub const MAX_SIDE: i32 = 4096;
    pub const MAX_FRAMES: usize = 65_536;
    pub const MAX_BLOCKS: u64 = 65_536;
    /// Frame records in all blocks together, used or not.
    pub const MAX_RECORDS: usize = 2 * Self::MAX_FRAMES;

    /// Reads a few bytes for each block and each frame.
    pub fn open(file: DiscFile) -> Result<Self, FormatError> {
        if file.len() < HEADER_SIZE {
            return Err(FormatError::CutOff("header"));
        }
        let header: [u8; 0x150] = read_array(&file, 0)?;
        let first_block = u64::from(header.u32_at(0x000));
        let block_size = u64::from(within("block size", header.u32_at(0x004), BLOCK_HEADER_SIZE..=u32::MAX)?);
        let whole_blocks = (file.len().saturating_sub(first_block) / block_size).min(header.u32_at(0x008).into());
        let (scale, rate) = (header.u32_at(0x0cc), header.u32_at(0x0d0));
        let format = PcmFormat::parse(&header[0x098..]);
        let mut movie = Self {
            width: within("width", header.i32_at(0x148), 1..=Self::MAX_SIDE)? as usize,
            height: within("height", header.i32_at(0x14c), 1..=Self::MAX_SIDE)? as usize,
            frames_per_second: if scale == 0 { 15.0 } else { f64::from(rate) / f64::from(scale) },
            sound: format.streamable().ok().filter(|format| matches!(format.bits, 8 | 16)),
            frames: vec![None; within("number of frames", header.size_at(0x0d8), 0..=Self::MAX_FRAMES)?],
            runs: Vec::new(),
            file,
        };
        let mut records = 0;
        for block in 0..within("number of blocks", whole_blocks, 0..=Self::MAX_BLOCKS)? {
            movie.index_block(first_block + block * block_size, block_size, &mut records)?;
        }
        Ok(movie)
    }

    fn index_block(&mut self, block_at: u64, size: u64, records: &mut usize) -> Result<(), FormatError> {
        let header: [u8; 0x14] = read_array(&self.file, block_at)?;
        let (offset, length) = (u64::from(header.u32_at(0x08)), u64::from(header.u32_at(0x0c)) * 4);
        if offset != 0 && offset + length <= size {
            let start = self.sound_length();
            self.runs.push(SoundRun { at: block_at + offset, start, end: start + length });
        }

        let mut visited = BTreeSet::new();
        let mut offset = u64::from(header.u32_at(0x10));
        while offset != 0 && offset + RECORD_HEADER_SIZE + 4 <= size && visited.insert(offset) {
            *records = within("number of frame records", *records + 1, 0..=Self::MAX_RECORDS)?;
            let record: [u8; 12] = read_array(&self.file, block_at + offset)?;
            let length = u32::from_be_bytes(record.array_at(8)) & 0xff_ffff;
            let start = offset + RECORD_HEADER_SIZE;
            if let Some(frame) = self.frames.get_mut(usize::from(record.u16_at(6)))
                && start + u64::from(length) <= size
            {
                *frame = Some(Frame { at: block_at + start, length, is_key: record[4] & 1 != 0 });
            }
            offset = record.u32_at(0).into();
        }
        Ok(())
    }

    pub fn path(&self) -> &str {
        self.file.path()
    }

    pub fn frame_count(&self) -> usize {
        self.frames.len()
    }

    pub fn is_key_frame(&self, number: usize) -> bool {
        self.frame(number).is_some_and(|frame| frame.is_key)
    }

    fn frame(&self, number: usize) -> Option<Frame> {
        self.frames.get(number).copied().flatten()
    }

    /// The frame to show once the sound has given the mixer `played` samples at 44,100 Hz.
    pub fn frame_due(&self, played: u64) -> usize {
        // Both roundings count: they make an occasional frame a sample late, as it is in the reference port.
        let position = (played as f64 / MIXER_RATE * self.frames_per_second) as usize;
        position.min(self.frame_count().saturating_sub(1))
    }

    /// The bytes in the whole sound track.
    pub fn sound_length(&self) -> u64 {
        self.runs.last().map_or(0, |run| run.end)
    }

    /// Gives the number of bytes read, which is short of the buffer only at the end of the sound track.
    pub fn read_sound(&self, offset: u64, buffer: &mut [u8]) -> Result<usize, FormatError> {
        let mut filled = 0;
        for run in &self.runs[self.runs.partition_point(|run| run.end <= offset)..] {
            if filled == buffer.len() {
                break;
            }
            let position = offset + filled as u64;
            let count = (run.end - position).min((buffer.len() - filled) as u64) as usize;
            filled += self.file.read_at(run.at + (position - run.start), &mut buffer[filled..][..count])?;
        }
        Ok(filled)
    }
}

/// A movie's picture as of one frame. A clone is a checkpoint from which decoding can go on.
#[derive(Clone)]
pub struct MovieDecoder {
    cinepak: Cinepak,
    decoded: usize,
    buffer: Vec<u8>,
}

impl MovieDecoder {
    /// Starts black, before frame 0.
    pub fn new(movie: &Movie) -> Self {
        Self { cinepak: Cinepak::new(movie.width, movie.height), decoded: 0, buffer: Vec::new() }
    }

    /// How many frames have been applied: one more than the number of the one shown.
    pub fn frames_decoded(&self) -> usize {
        self.decoded
    }

    /// 0x00RRGGBB, top row first.
    pub fn pixels(&self) -> &[u32] {
        self.cinepak.pixels()
    }

    /// Applies the next frame. One that fails is still counted, and leaves as much of the picture as it drew.
    pub fn next_frame(&mut self, movie: &Movie) -> Result<(), FormatError> {
        self.decoded += 1;
        let frame = movie.frame(self.decoded - 1).ok_or(FormatError::Lacks("such frame"))?;
        self.buffer.resize(frame.length as usize, 0);
        movie.file.read_at(frame.at, &mut self.buffer)?;
        // An empty frame is how a stream says that nothing has changed.
        let is_whole = self.buffer.is_empty() || self.cinepak.decode(&self.buffer);
        if is_whole { Ok(()) } else { Err(FormatError::CutOff("picture data")) }
    }

    /// Shows frame `number`, and gives the first failure on the way there.
    ///
    /// A key frame need not define every codebook entry that is used after it, so no frame is passed over, and going
    /// back starts again from frame 0.
    pub fn seek(&mut self, movie: &Movie, number: usize) -> Result<(), FormatError> {
        let wanted = number.saturating_add(1).min(movie.frame_count());
        if wanted < self.decoded {
            *self = Self::new(movie);
        }
        let mut outcome = Ok(());
        while self.decoded < wanted {
            outcome = outcome.and(self.next_frame(movie));
        }
        outcome
    }
}
