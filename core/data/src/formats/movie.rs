//! STM movies: equal blocks that hold Cinepak frames and runs of sound.

use super::fields::Fields;
use super::{Cinepak, FormatError, PcmFormat, read_array, within};
use openrf_disc::DiscFile;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

const HEADER_SIZE: u64 = 0x1000;
const BLOCK_HEADER_SIZE: u32 = 0x20;
const RECORD_HEADER_SIZE: usize = 8;
/// A record's header, and the start of its frame as far as the frame's length.
const RECORD_START_SIZE: usize = RECORD_HEADER_SIZE + 4;
const MIXER_RATE: f64 = 44_100.0;

/// A movie's header and an index of its blocks, which is all that the game's state depends on. Frames and sound stay on
/// the disc.
#[derive(Debug, Clone)]
pub struct Movie {
    pub width: usize,
    pub height: usize,
    pub frames_per_second: f64,
    /// `None` if the sound cannot be played.
    pub sound: Option<PcmFormat>,
    file: DiscFile,
    frame_count: usize,
    block_size: usize,
    /// In order of their first frames.
    picture_blocks: Vec<PictureBlock>,
    runs: Vec<SoundRun>,
    /// A block holds several frames, so the latest one read is kept.
    latest_block: Arc<Mutex<LoadedBlock>>,
}

#[derive(Debug, Clone, Copy)]
struct PictureBlock {
    at: u64,
    first_frame: usize,
}

#[derive(Debug, Default)]
struct LoadedBlock {
    at: Option<u64>,
    bytes: Vec<u8>,
    frames: BTreeMap<usize, Frame>,
}

#[derive(Debug)]
struct Frame {
    /// In its block.
    bytes: Range<usize>,
    is_key: bool,
}

impl LoadedBlock {
    fn read(&mut self, file: &DiscFile, at: u64, size: usize) -> Result<(), FormatError> {
        self.at = None;
        self.bytes.resize(size, 0);
        file.read_at(at, &mut self.bytes)?;
        self.at = Some(at);
        self.frames.clear();

        let mut visited = BTreeSet::new();
        let mut offset = self.bytes.size_at(0x10);
        while holds_record(size, offset) && visited.insert(offset) {
            let record = &self.bytes[offset..];
            let length = (u32::from_be_bytes(record.array_at(8)) & 0xff_ffff) as usize;
            let start = offset + RECORD_HEADER_SIZE;
            if start + length <= size {
                let frame = Frame { bytes: start..start + length, is_key: record[4] & 1 != 0 };
                self.frames.insert(record.u16_at(6).into(), frame);
            }
            offset = record.size_at(0);
        }
        Ok(())
    }
}

fn holds_record(block_size: usize, offset: usize) -> bool {
    (1..=block_size - RECORD_START_SIZE).contains(&offset)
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
    pub const MAX_BLOCK_SIZE: u32 = 16 << 20;

    /// Reads only the start of each block. Visiting every frame would unpack the whole movie in a CHD file.
    pub fn open(file: DiscFile) -> Result<Self, FormatError> {
        if file.len() < HEADER_SIZE {
            return Err(FormatError::CutOff("header"));
        }
        let header: [u8; 0x150] = read_array(&file, 0)?;
        let first_block = u64::from(header.u32_at(0x000));
        let block_size =
            u64::from(within("block size", header.u32_at(0x004), BLOCK_HEADER_SIZE..=Self::MAX_BLOCK_SIZE)?);
        let whole_blocks = (file.len().saturating_sub(first_block) / block_size).min(header.u32_at(0x008).into());
        let (scale, rate) = (header.u32_at(0x0cc), header.u32_at(0x0d0));
        let format = PcmFormat::parse(&header[0x098..]);
        let mut movie = Self {
            width: within("width", header.i32_at(0x148), 1..=Self::MAX_SIDE)? as usize,
            height: within("height", header.i32_at(0x14c), 1..=Self::MAX_SIDE)? as usize,
            frames_per_second: if scale == 0 { 15.0 } else { f64::from(rate) / f64::from(scale) },
            sound: format.streamable().ok().filter(|format| matches!(format.bits, 8 | 16)),
            frame_count: within("number of frames", header.size_at(0x0d8), 0..=Self::MAX_FRAMES)?,
            block_size: block_size as usize,
            picture_blocks: Vec::new(),
            runs: Vec::new(),
            latest_block: Arc::default(),
            file,
        };
        for block in 0..within("number of blocks", whole_blocks, 0..=Self::MAX_BLOCKS)? {
            movie.index_block(first_block + block * block_size)?;
        }
        Ok(movie)
    }

    fn index_block(&mut self, at: u64) -> Result<(), FormatError> {
        let header: [u8; BLOCK_HEADER_SIZE as usize + RECORD_HEADER_SIZE] = read_array(&self.file, at)?;
        let (offset, length) = (u64::from(header.u32_at(0x08)), u64::from(header.u32_at(0x0c)) * 4);
        if offset != 0 && offset + length <= self.block_size as u64 {
            let start = self.sound_length();
            self.runs.push(SoundRun { at: at + offset, start, end: start + length });
        }

        let offset = header.size_at(0x10);
        if holds_record(self.block_size, offset) {
            // The first record nearly always follows the header, which saves a read.
            let record: [u8; RECORD_HEADER_SIZE] = match header.get(offset..offset + RECORD_HEADER_SIZE) {
                Some(record) => record.array_at(0),
                None => read_array(&self.file, at + offset as u64)?,
            };
            let first_frame = record.u16_at(6).into();
            // Of two blocks that claim the same frames, the later wins.
            let earlier = self.picture_blocks.partition_point(|block| block.first_frame < first_frame);
            self.picture_blocks.truncate(earlier);
            self.picture_blocks.push(PictureBlock { at, first_frame });
        }
        Ok(())
    }

    /// See [`DiscFile::host_bytes_read`].
    pub fn host_bytes_read(&self) -> u64 {
        self.file.host_bytes_read()
    }

    pub fn path(&self) -> &str {
        self.file.path()
    }

    pub fn frame_count(&self) -> usize {
        self.frame_count
    }

    /// Reads the frame's block to find out.
    pub fn is_key_frame(&self, number: usize) -> bool {
        self.with_frame(number, |frame, _| frame.is_key).unwrap_or(false)
    }

    /// Gives `work` a frame and its bytes.
    fn with_frame<T>(&self, number: usize, work: impl FnOnce(&Frame, &[u8]) -> T) -> Result<T, FormatError> {
        const MISSING: FormatError = FormatError::Lacks("such frame");
        let begun = self.picture_blocks.partition_point(|block| block.first_frame <= number);
        let at = self.picture_blocks[..begun].last().filter(|_| number < self.frame_count).ok_or(MISSING)?.at;
        let mut block = self.latest_block.lock().unwrap_or_else(PoisonError::into_inner);
        if block.at != Some(at) {
            block.read(&self.file, at, self.block_size)?;
        }
        let frame = block.frames.get(&number).ok_or(MISSING)?;
        Ok(work(frame, &block.bytes[frame.bytes.clone()]))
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
}

impl MovieDecoder {
    /// Starts black, before frame 0.
    pub fn new(movie: &Movie) -> Self {
        Self { cinepak: Cinepak::new(movie.width, movie.height), decoded: 0 }
    }

    /// How many frames have been applied: one more than the number of the one shown.
    pub fn frames_decoded(&self) -> usize {
        self.decoded
    }

    /// 0x00RRGGBB, top row first.
    pub fn pixels(&self) -> &[u32] {
        self.cinepak.pixels()
    }

    /// Applies the next frame. A flawed one is still counted, and leaves as much of the picture as it drew. One that is
    /// [`FormatError::Unreadable`] changes nothing, so the next call tries it again.
    pub fn next_frame(&mut self, movie: &Movie) -> Result<(), FormatError> {
        // An empty frame is how a stream says that nothing has changed.
        let is_whole = movie.with_frame(self.decoded, |_, bytes| bytes.is_empty() || self.cinepak.decode(bytes));
        if !matches!(is_whole, Err(FormatError::Unreadable(_))) {
            self.decoded += 1;
        }
        if is_whole? { Ok(()) } else { Err(FormatError::CutOff("picture data")) }
    }

    /// Shows frame `number`, and gives the first flaw on the way there. A failed read stops it short.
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
            match self.next_frame(movie) {
                failure @ Err(FormatError::Unreadable(_)) => return failure,
                applied => outcome = outcome.and(applied),
            }
        }
        outcome
    }
}
