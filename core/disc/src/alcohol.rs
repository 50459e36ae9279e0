//! Alcohol 120%'s `.mds` files: a binary table of contents, for the sectors in an `.mdf` file.
//!
//! The header points to the sessions, a session to its tracks, a track to a footer, and that to the image's name.
//! Numbers are little-endian.

use crate::sheet::DataTrack;
use crate::track::Start;
use crate::{Error, path};

/// With the major version. Version 2 is DAEMON Tools', whose table is encrypted.
const SIGNATURE: &[u8] = b"MEDIA DESCRIPTOR\x01";
const HEADER_SESSIONS_AT: usize = 0x50;
const SESSION_BLOCK_COUNT: usize = 0x0a;
const SESSION_BLOCKS_AT: usize = 0x14;
const BLOCK_BYTES: usize = 0x50;
/// 1 to 99 for a track. The other blocks describe the lead-in.
const BLOCK_POINT: usize = 0x04;
const BLOCK_IMAGE_OFFSET: usize = 0x28;
const BLOCK_FOOTER_AT: usize = 0x34;
const FOOTER_IS_UTF_16: usize = 0x04;
/// The low three bits of a block's first byte are its mode.
const AUDIO_MODE: u8 = 1;

/// A table that cannot be read costs nothing if the data track is the image's first, so that is then tried.
pub fn data_track(bytes: &[u8], sheet_name: &str) -> Result<DataTrack, Error> {
    let tracks = tracks(bytes).unwrap_or_default();
    let data = tracks.iter().find(|block| block[0] & 7 != AUDIO_MODE);
    if data.is_none() && !tracks.is_empty() {
        return Err(Error::OnlyAudio { name: sheet_name.into() });
    }
    // The offset has 64 bits, of which no CD needs more than 32.
    let offset = data.and_then(|block| number(block, BLOCK_IMAGE_OFFSET)).unwrap_or(0);
    let image = data.and_then(|block| image_name(bytes, block)).unwrap_or_else(|| "*.mdf".into());
    // A star stands for the descriptor's own name.
    let image = image.replacen('*', path::stem_and_extension(sheet_name).0, 1);
    Ok(DataTrack { image, start: Start { sectors: 0, bytes: offset as u64 } })
}

fn number(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize)
}

/// The blocks of the first session's tracks.
fn tracks(bytes: &[u8]) -> Option<Vec<&[u8]>> {
    bytes.starts_with(SIGNATURE).then_some(())?;
    let session = bytes.get(number(bytes, HEADER_SESSIONS_AT)?..)?;
    let length = usize::from(*session.get(SESSION_BLOCK_COUNT)?) * BLOCK_BYTES;
    let blocks = bytes.get(number(session, SESSION_BLOCKS_AT)?..)?.get(..length)?;
    Some(blocks.chunks(BLOCK_BYTES).filter(|block| (1..=99).contains(&block[BLOCK_POINT])).collect())
}

fn image_name(bytes: &[u8], block: &[u8]) -> Option<String> {
    let footer = bytes.get(number(block, BLOCK_FOOTER_AT).filter(|&at| at != 0)?..)?;
    let encoding = if number(footer, FOOTER_IS_UTF_16)? == 0 { encoding_rs::UTF_8 } else { encoding_rs::UTF_16LE };
    let (text, _) = encoding.decode_without_bom_handling(bytes.get(number(footer, 0)?..)?);
    text.split('\0').next().filter(|name| !name.is_empty()).map(String::from)
}
