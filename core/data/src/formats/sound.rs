//! WAVE files: effects, which are loaded whole, and the PCM layout that they share with music and movies.

use super::fields::{Fields, clipped};
use super::{FormatError, within};

pub(super) const RIFF_HEADER_SIZE: usize = 12;
pub(super) const CHUNK_HEADER_SIZE: usize = 8;
pub(super) const FORMAT_SIZE: usize = 16;

/// A sound effect, mixed down to one channel. It is never empty.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sample {
    pub rate: u32,
    pub data: Vec<i16>,
}

/// The layout of uncompressed sound. 8-bit values are unsigned; any other width is read as signed 16-bit.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct PcmFormat {
    pub rate: u32,
    pub channels: u16,
    pub bits: u16,
}

impl Sample {
    pub const MAX_FILE_SIZE: usize = 4 << 20;

    pub fn parse(file: &[u8]) -> Result<Self, FormatError> {
        check_signature(file)?;
        let mut format = PcmFormat::default();
        let mut at = RIFF_HEADER_SIZE;
        while at.saturating_add(CHUNK_HEADER_SIZE) <= file.len() {
            let length = file.size_at(at + 4);
            let body = clipped(file, at + CHUNK_HEADER_SIZE, length);
            match &file.array_at(at) {
                b"fmt " if body.len() >= FORMAT_SIZE => format = PcmFormat::parse(body),
                b"data" if format.channels != 0 && format.rate != 0 => return Self::mix_down(format, body),
                _ => {}
            }
            at = (at + CHUNK_HEADER_SIZE + length % 2).saturating_add(length);
        }
        Err(FormatError::Lacks("sound data after its format"))
    }

    fn mix_down(format: PcmFormat, body: &[u8]) -> Result<Self, FormatError> {
        let width = usize::from(within("number of bits per sample", format.bits, 8..=u16::MAX)? / 8);
        let mix = |frame: &[u8]| {
            let sum: i32 = frame.chunks(width).map(|value| i32::from(format.value(value))).sum();
            (sum / i32::from(format.channels)) as i16
        };
        let data: Vec<i16> = body.chunks_exact(width * usize::from(format.channels)).map(mix).collect();
        if data.is_empty() { Err(FormatError::Lacks("samples")) } else { Ok(Self { rate: format.rate, data }) }
    }
}

impl PcmFormat {
    /// From a WAVEFORMAT structure, whose tag, byte rate and block size are not trusted.
    pub(super) fn parse(body: &[u8]) -> Self {
        Self { channels: body.u16_at(2), rate: body.u32_at(4), bits: body.u16_at(14) }
    }

    /// Passes on a format that can be streamed.
    pub(super) fn streamable(self) -> Result<Self, FormatError> {
        within("number of channels", self.channels, 1..=2)?;
        within("sample rate", self.rate, 1..=u32::MAX)?;
        Ok(self)
    }

    /// The bytes of one streamed sample, all channels together.
    pub fn frame_size(self) -> usize {
        usize::from(self.channels) * if self.bits == 8 { 1 } else { 2 }
    }

    /// The left and right values of the streamed sample that `frame` starts with. Mono feeds both.
    #[inline]
    pub fn decode(self, frame: &[u8]) -> [i16; 2] {
        let right = if self.channels == 2 { self.frame_size() / 2 } else { 0 };
        [self.value(frame), self.value(&frame[right..])]
    }

    fn value(self, bytes: &[u8]) -> i16 {
        if self.bits == 8 { (i16::from(bytes[0]) - 128) * 256 } else { bytes.u16_at(0) as i16 }
    }
}

pub(super) fn check_signature(file: &[u8]) -> Result<(), FormatError> {
    let is_wave = file.starts_with(b"RIFF") && &file.array_at(8) == b"WAVE";
    if is_wave { Ok(()) } else { Err(FormatError::WrongKind("a WAVE file")) }
}
