//! Writes WAVE files, for effects (.SDT) and music alike.

use std::io::Cursor;

use super::bytes::PutFields;
use hound::{SampleFormat, WavSpec, WavWriter};
use openrf_data::PcmFormat;

/// `samples` are interleaved, left first. They are rounded if the format has 8 bits.
pub fn wave_file(format: PcmFormat, samples: &[i16]) -> Vec<u8> {
    let PcmFormat { rate: sample_rate, channels, bits } = format;
    let spec = WavSpec { channels, sample_rate, bits_per_sample: bits, sample_format: SampleFormat::Int };
    let mut file = Cursor::new(Vec::new());
    let written = WavWriter::new(&mut file, spec).and_then(|mut writer| {
        samples
            .iter()
            .try_for_each(|&sample| writer.write_sample(if bits == 8 { rounded(sample).into() } else { sample }))?;
        writer.finalize()
    });
    written.expect("writing to a vector cannot fail");
    let mut file = file.into_inner();
    // A chunk of odd length is followed by a spare byte, which the library leaves out.
    file.resize(file.len().next_multiple_of(2), 0);
    file
}

fn rounded(sample: i16) -> i8 {
    (sample.saturating_add(128) >> 8) as i8
}

/// A PCMWAVEFORMAT structure, as a movie holds it.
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
        8 => samples.iter().map(|sample| rounded(*sample).cast_unsigned() ^ 0x80).collect(),
        16 => samples.iter().map(|sample| sample.to_le_bytes()).collect::<Vec<_>>().into_flattened(),
        bits => panic!("samples have 8 or 16 bits, not {bits}"),
    }
}
