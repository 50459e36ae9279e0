use super::*;
use crate::{MusicFile, PcmFormat, Sample};

fn chunk(tag: &[u8; 4], body: &[u8]) -> Vec<u8> {
    [tag, &(body.len() as u32).to_le_bytes(), body, &[0][..body.len() % 2]].concat()
}

/// The format tag, byte rate and block size are wrong on purpose.
fn format(rate: u32, channels: u32, bits: u32) -> Vec<u8> {
    chunk(b"fmt ", &header(&[], 16, &[(0, channels << 16 | 7), (4, rate), (12, bits << 16)]))
}

fn wave(chunks: &[Vec<u8>]) -> Vec<u8> {
    [b"RIFF\0\0\0\0WAVE".to_vec(), chunks.concat()].concat()
}

fn drums() -> Vec<u8> {
    let body = chunk(b"data", &hex("01 00 ff ff 00 80 ff 7f"));
    wave(&[format(44_100, 2, 16), chunk(b"fact", &[2, 0, 0]), body, chunk(b"LIST", b"more")])
}

#[test]
fn effects_become_16_bit_mono_at_their_own_rate() {
    let narrow = wave(&[format(5563, 1, 8), chunk(b"data", &[0, 127, 128, 255])]);
    assert_eq!(Sample::parse(&narrow), Ok(Sample { rate: 5563, data: vec![-32768, -256, 0, 32512] }));
    let stereo = wave(&[format(44_100, 2, 16), chunk(b"data", &hex("fd ff 00 00 10 00 20 00 01"))]);
    assert_eq!(Sample::parse(&stereo), Ok(Sample { rate: 44_100, data: vec![-1, 24] }));
    let wide = wave(&[format(11_127, 1, 24), chunk(b"data", &[1, 2, 3])]);
    assert_eq!(Sample::parse(&wide).unwrap().data, [0x201]);
}

#[test]
fn an_effect_skips_what_it_cannot_use_and_is_cut_to_the_file() {
    let early = [chunk(b"data", &[1]), chunk(b"fmt ", &[1; 14]), chunk(b"odd ", &[1; 3])].concat();
    let file = wave(&[early, format(11_025, 1, 8), chunk(b"data", &[129; 10])]);
    assert_eq!(Sample::parse(&file[..file.len() - 8]).unwrap().data, [256, 256]);
}

#[test]
fn an_effect_without_samples_is_refused() {
    let refused = |chunks: &[Vec<u8>]| refusal(Sample::parse(&wave(chunks)));
    assert_eq!(refused(&[format(11_025, 1, 8), chunk(b"data", &[])]), "it has no samples");
    assert_eq!(refused(&[format(0, 1, 8), chunk(b"data", &[1])]), "it has no sound data after its format");
    assert!(refused(&[format(11_025, 1, 4), chunk(b"data", &[1])]).starts_with("its number of bits per sample is 4"));
    assert_eq!(refusal(Sample::parse(b"RIFF")), "it is not a WAVE file");
}

#[test]
fn music_offsets_count_from_the_data_and_stop_at_its_end() {
    let music = MusicFile::open(on_disc(drums())).unwrap();
    assert_eq!((music.format, music.length), (PcmFormat { rate: 44_100, channels: 2, bits: 16 }, 8));
    let mut buffer = [0; 16];
    assert_eq!(music.read_at(4, &mut buffer), Ok(4));
    assert_eq!(music.format.decode(&buffer), [-32768, 32767]);
    assert_eq!(music.read_at(u32::MAX, &mut buffer), Ok(0));
}

#[test]
fn streamed_samples_of_every_layout_decode() {
    let decode = |channels, bits| PcmFormat { rate: 1, channels, bits }.decode(&[0x81, 0x7f, 2, 0]);
    assert_eq!([decode(1, 8), decode(2, 8), decode(1, 12)], [[256, 256], [256, -256], [0x7f81, 0x7f81]]);
}

#[test]
fn music_that_cannot_be_streamed_is_refused() {
    let refused = |chunks: &[Vec<u8>]| refusal(MusicFile::open(on_disc(wave(chunks))));
    let data = || chunk(b"data", &[0; 4]);
    let installed_stub = format(44_100, 2, 16)[..8].to_vec();
    assert_eq!(refused(&[installed_stub]), "it has no sound data");
    assert_eq!(refused(&[data(), format(44_100, 2, 16), data()]), "it has no format before its sound data");
    assert_eq!(refused(&[format(44_100, 3, 16), data()]), "its number of channels is 3, but must be from 1 to 2");
    let padding = chunk(b"JUNK", &[]).repeat(MusicFile::MAX_CHUNKS);
    assert_eq!(refused(&[format(44_100, 2, 16), padding, data()]), "it has no sound data");
}

/// A file on a drive that has gone.
struct Unplugged;

impl openrf_disc::Source for Unplugged {
    fn size(&self) -> u64 {
        100
    }

    fn read_exact_at(&self, _: u64, _: &mut [u8]) -> std::io::Result<()> {
        Err(std::io::Error::other("no medium"))
    }
}

#[test]
fn a_failed_read_gives_the_hosts_reason() {
    let storage = openrf_disc::MemoryStorage::default().with_source("disc/A.WAV", std::sync::Arc::new(Unplugged));
    let file = Disc::open(storage, "disc", "").unwrap().file("A.WAV").unwrap();
    assert_eq!(refusal(MusicFile::open(file)), "it cannot be read (no medium)");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn damaged_sound_never_claims_more_than_the_file_holds(file in damaged(drums())) {
        if let Ok(sample) = Sample::parse(&file) {
            prop_assert!(sample.rate > 0 && (1..file.len()).contains(&sample.data.len()));
        }
        if let Ok(music) = MusicFile::open(on_disc(file)) {
            prop_assert_eq!(music.read_at(0, &mut [0; 100]), Ok(music.length as usize));
        }
    }
}
