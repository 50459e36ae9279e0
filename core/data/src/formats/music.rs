//! Music files, which are too large to load and are read by position.

use super::fields::Fields;
use super::sound::{CHUNK_HEADER_SIZE, FORMAT_SIZE, RIFF_HEADER_SIZE, check_signature};
use super::{FormatError, PcmFormat, read_array};
use openrf_disc::DiscFile;

/// The samples of a WAVE file. The program's track offsets count from the first of them.
#[derive(Debug, Clone)]
pub struct MusicFile {
    /// One or two channels, and a rate above 0.
    pub format: PcmFormat,
    /// In bytes.
    pub length: u32,
    file: DiscFile,
    start: u64,
}

impl MusicFile {
    /// How many chunks may stand before the samples.
    pub const MAX_CHUNKS: usize = 64;

    /// Reads only the header.
    pub fn open(file: DiscFile) -> Result<Self, FormatError> {
        check_signature(&read_array::<RIFF_HEADER_SIZE>(&file, 0)?)?;
        let mut format = None;
        let mut at = RIFF_HEADER_SIZE as u64;
        for _ in 0..=Self::MAX_CHUNKS {
            let start = at + CHUNK_HEADER_SIZE as u64;
            let Some(room) = file.len().checked_sub(start) else { break };
            let chunk: [u8; CHUNK_HEADER_SIZE + FORMAT_SIZE] = read_array(&file, at)?;
            let length = room.min(chunk.u32_at(4).into());
            match &chunk.array_at(0) {
                b"fmt " if length >= FORMAT_SIZE as u64 => format = Some(PcmFormat::parse(&chunk[CHUNK_HEADER_SIZE..])),
                b"data" => {
                    let format = format.ok_or(FormatError::Lacks("format before its sound data"))?.streamable()?;
                    return Ok(Self { format, length: length as u32, file, start });
                }
                _ => {}
            }
            at = start + length.next_multiple_of(2);
        }
        Err(FormatError::Lacks("sound data"))
    }

    pub fn path(&self) -> &str {
        self.file.path()
    }

    /// Gives the number of bytes read, which is short of the buffer only at the end of the samples.
    pub fn read_at(&self, offset: u32, buffer: &mut [u8]) -> Result<usize, FormatError> {
        let count = buffer.len().min(self.length.saturating_sub(offset) as usize);
        Ok(self.file.read_at(self.start + u64::from(offset), &mut buffer[..count])?)
    }
}
