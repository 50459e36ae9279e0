//! The container of savestates and save RAM: a header, three parts, and zeros to the end.

use bytemuck::{Pod, Zeroable};
use fearless_simd::{Level, dispatch};
use minicbor::Encode;
use minicbor::encode::Write;
use openrf_text::{Message, message};

/// Numbers are little-endian.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Header {
    magic: [u8; 8],
    version: [u8; 4],
    /// Of the lengths and the parts.
    crc32: [u8; 4],
    lengths: [[u8; 4]; 3],
}

pub const HEADER_SIZE: usize = size_of::<Header>();

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Message::from(self))]
pub enum EnvelopeError {
    Foreign,
    Newer(u32),
    Truncated,
    Damaged,
}

impl From<&EnvelopeError> for Message {
    fn from(error: &EnvelopeError) -> Self {
        match error {
            EnvelopeError::Foreign => message!(FileIsForeign),
            EnvelopeError::Newer(format) => message!(FileIsNewer, format),
            EnvelopeError::Truncated => message!(FileIsCutShort),
            EnvelopeError::Damaged => message!(FileIsDamaged),
        }
    }
}

pub struct Envelope {
    pub magic: [u8; 8],
    pub version: u32,
}

/// Writes a part in place, at the start of the room that is left. Returns its length, or `None` if it does not fit.
pub type Part<'a> = &'a dyn Fn(&mut [u8]) -> Option<usize>;

/// The part that is a copy of `bytes`.
pub fn copy(bytes: &[u8]) -> impl Fn(&mut [u8]) -> Option<usize> {
    |room| room.get_mut(..bytes.len()).map(|room| room.copy_from_slice(bytes)).map(|()| bytes.len())
}

/// The part that is `value` in CBOR.
pub fn cbor(value: impl Encode<()>) -> impl Fn(&mut [u8]) -> Option<usize> {
    move |room| {
        let mut encoder = minicbor::Encoder::new(Cursor { room, position: 0 });
        encoder.encode(&value).ok().map(|encoder| encoder.writer().position)
    }
}

/// `minicbor`'s own cursor is not inlined, and so calls `memcpy` for each of a state's thousands of numbers.
struct Cursor<'a> {
    room: &'a mut [u8],
    position: usize,
}

impl Write for Cursor<'_> {
    type Error = ();

    #[inline(always)]
    fn write_all(&mut self, bytes: &[u8]) -> Result<(), ()> {
        self.room.get_mut(self.position..self.position + bytes.len()).ok_or(())?.copy_from_slice(bytes);
        self.position += bytes.len();
        Ok(())
    }
}

impl Envelope {
    /// Sets every byte of `buffer`. Gives where the zeros start, or `None` if the parts do not fit.
    pub fn seal(&self, buffer: &mut [u8], parts: [Part; 3]) -> Option<usize> {
        let (header, body) = buffer.split_at_mut_checked(HEADER_SIZE)?;
        let (mut lengths, mut end) = ([[0; 4]; 3], 0);
        for (field, part) in lengths.iter_mut().zip(parts) {
            let length = part(&mut body[end..])?;
            *field = (length as u32).to_le_bytes();
            end += length;
        }
        let (used, unused) = body.split_at_mut(end);
        clear(unused);

        let crc32 = checksum(&lengths, used);
        let fields = Header { magic: self.magic, version: self.version.to_le_bytes(), crc32, lengths };
        header.copy_from_slice(bytemuck::bytes_of(&fields));
        Some(HEADER_SIZE + end)
    }

    /// Gives the version, which may be an older one, and the parts.
    pub fn open<'a>(&self, bytes: &'a [u8]) -> Result<(u32, [&'a [u8]; 3]), EnvelopeError> {
        let (header, body) = bytes.split_at_checked(HEADER_SIZE).ok_or(EnvelopeError::Truncated)?;
        let header: &Header = bytemuck::from_bytes(header);
        let version = u32::from_le_bytes(header.version);
        if header.magic != self.magic {
            return Err(EnvelopeError::Foreign);
        } else if version > self.version {
            return Err(EnvelopeError::Newer(version));
        }
        let mut rest = body;
        let parts = header.lengths.map(|length| rest.split_off(..u32::from_le_bytes(length) as usize));
        let [Some(first), Some(second), Some(last)] = parts else { return Err(EnvelopeError::Truncated) };
        if version == 0 || header.crc32 != checksum(&header.lengths, &body[..body.len() - rest.len()]) {
            return Err(EnvelopeError::Damaged);
        }
        Ok((version, [first, second, last]))
    }
}

/// Most of a state is zeros, and a frontend saves into the same few buffers over and over. Looking is cheaper than
/// writing there, and a page that is never written takes no memory.
fn clear(bytes: &mut [u8]) {
    const PAGE: usize = 4096;
    let (head, rest) = bytes.split_at_mut(bytes.as_ptr().align_offset(PAGE).min(bytes.len()));
    let (pages, tail) = rest.as_chunks_mut::<PAGE>();
    head.fill(0);
    tail.fill(0);
    dispatch!(Level::new(), _ => for page in pages {
        if page.as_chunks().0.iter().fold(0, |bits, &word| bits | u64::from_ne_bytes(word)) != 0 {
            page.fill(0);
        }
    });
}

fn checksum(lengths: &[[u8; 4]; 3], parts: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(lengths.as_flattened());
    hasher.update(parts);
    hasher.finalize().to_le_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clearing_finds_a_single_byte_anywhere() {
        let mut bytes = vec![0; 13_000];
        for at in 0..bytes.len() {
            bytes[at] = 1;
            clear(&mut bytes);
            assert_eq!(bytes[at], 0, "{at}");
        }
    }
}
