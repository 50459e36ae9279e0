//! Writes WAVE files, for effects (.SDT) and music alike.

use super::bytes::PutFields;
use openrf_data::PcmFormat;

/// `samples` are interleaved, left first. They are rounded if the format has 8 bits.
pub fn wave_file(format: PcmFormat, samples: &[i16]) -> Vec<u8> {
    let mut file = [b"RIFF\0\0\0\0WAVEfmt \x10\0\0\0", &format_bytes(format)[..], b"data\0\0\0\0"].concat();
    let body = pcm_bytes(format, samples);
    file.put_u32(40, body.len());
    file.extend_from_slice(&body);
    file.resize(file.len().next_multiple_of(2), 0);
    let length = file.len() - 8;
    file.put_u32(4, length);
    file
}

/// A PCMWAVEFORMAT structure.
pub(super) fn format_bytes(format: PcmFormat) -> [u8; 16] {
    let mut bytes = [0; 16];
    bytes.put_u16(0, 1);
    bytes.put_u16(2, format.channels.into());
    bytes.put_u32(4, format.rate as usize);
    bytes.put_u32(8, format.rate as usize * format.frame_size());
    bytes.put_u16(12, format.frame_size());
    bytes.put_u16(14, format.bits.into());
    bytes
}

pub(super) fn pcm_bytes(format: PcmFormat, samples: &[i16]) -> Vec<u8> {
    match format.bits {
        8 => samples.iter().map(|sample| (sample.saturating_add(128) >> 8) as u8 ^ 0x80).collect(),
        16 => samples.iter().map(|sample| sample.to_le_bytes()).collect::<Vec<_>>().into_flattened(),
        bits => panic!("samples have 8 or 16 bits, not {bits}"),
    }
}
