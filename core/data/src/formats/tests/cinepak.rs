use super::*;
use crate::{Cinepak, cinepak_colour};
use std::process::Command;

pub(super) fn key_frame() -> Vec<u8> {
    hex("00 00 00 3b 00 08 00 04 00 01  10 00 00 31 00 00 00 00 00 04 00 08
         20 00 00 10 0a 14 1e 28 00 00 64 6e 78 82 fd 05  26 00 00 08 32 3c 46 50
         30 00 00 0d 40 00 00 00 00 00 01 01 00")
}

/// Makes the right block [`INTER_COLOUR`].
pub(super) fn inter_frame() -> Vec<u8> {
    hex("01 00 00 2d 00 08 00 04 00 01  11 00 00 23 00 00 00 00 00 04 00 08
         23 00 00 0e 40 00 00 00 c8 c8 c8 c8 0a f6  31 00 00 09 40 00 00 00 01")
}

pub(super) const INTER_COLOUR: u32 = 0xb4cddc;

#[rustfmt::skip]
pub(super) const KEY_PICTURE: [u32; 32] = [
    0x323232, 0x323232, 0x3c3c3c, 0x3c3c3c, 0x0a0a0a, 0x141414, 0x6e605e, 0x786a68,
    0x323232, 0x323232, 0x3c3c3c, 0x3c3c3c, 0x1e1e1e, 0x282828, 0x827472, 0x8c7e7c,
    0x464646, 0x464646, 0x505050, 0x505050, 0x6e605e, 0x786a68, 0x0a0a0a, 0x141414,
    0x464646, 0x464646, 0x505050, 0x505050, 0x827472, 0x8c7e7c, 0x1e1e1e, 0x282828,
];

#[test]
fn colours_match_the_known_ones() {
    let colours = [(100, -3, 5), (100, 3, -5), (250, 10, 10), (5, -128, 127)].map(|(y, u, v)| cinepak_colour(y, u, v));
    assert_eq!(colours, [[110, 96, 94], [90, 104, 106], [255, 235, 255], [255, 0, 0]]);
}

#[test]
fn frames_match_the_known_ones() {
    let mut decoder = Cinepak::new(8, 4);
    assert!(decoder.decode(&key_frame()));
    assert_eq!(decoder.pixels(), KEY_PICTURE);
    assert!(decoder.decode(&inter_frame()));
    assert_eq!(
        decoder.pixels(),
        std::array::from_fn::<_, 32, _>(|i| if i % 8 < 4 { KEY_PICTURE[i] } else { INTER_COLOUR })
    );
}

#[test]
fn blocks_are_cut_at_the_pictures_edges() {
    let mut decoder = Cinepak::new(5, 2);
    assert!(decoder.decode(&key_frame()));
    assert_eq!(decoder.pixels(), [&KEY_PICTURE[..5], &KEY_PICTURE[8..13]].concat());
}

#[test]
fn a_strip_inherits_codebooks_unless_the_frame_says_not() {
    for (flags, expected) in [(0, 0x323232), (1, 0)] {
        let mut frame = [key_frame(), hex("10 00 00 12 00 00 00 00 00 04 00 08  32 00 00 06 00 00")].concat();
        frame[0] = flags;
        frame[9] = 2;
        let mut decoder = Cinepak::new(8, 8);
        assert!(decoder.decode(&frame));
        assert_eq!(decoder.pixels()[4 * 8 + 4], expected);
    }
}

#[test]
fn a_full_codebook_ends_at_entry_255_whatever_follows() {
    let entries = (0..=255).chain([7]).flat_map(|luma| [luma; 4]).collect();
    let start = hex("00 00 04 24 00 08 00 04 00 01  10 00 04 1a 00 00 00 00 00 04 00 08  26 00 04 08");
    let mut decoder = Cinepak::new(8, 4);
    assert!(decoder.decode(&[start, entries, hex("32 00 00 06 ff 00")].concat()));
    assert_eq!(decoder.pixels()[3..5], [0xff_ffff, 0]);
}

#[test]
fn a_damaged_frame_is_drawn_as_far_as_it_goes() {
    let drawn = |offset: usize, byte| {
        let (mut decoder, mut frame) = (Cinepak::new(8, 4), key_frame());
        frame[offset] = byte;
        assert!(!decoder.decode(&frame));
        decoder.pixels().iter().filter(|&&pixel| pixel != 0).count()
    };
    let (strip_count, strip_length, chunk_length) = (9, 13, 49);
    assert_eq!([drawn(strip_count, 33), drawn(strip_count, 2), drawn(strip_length, 0x32)], [0, 32, 0]);
    assert_eq!([drawn(chunk_length, 0x0c), drawn(chunk_length, 0x0e)], [16, 0]);
}

/// Has ffmpeg encode a test card and decode it again, and compares every frame with ours.
fn compare_with_ffmpeg(pixel_format: &str) {
    let (width, height, count) = (96, 64, 6);
    let folder = tempfile::tempdir().unwrap();
    let ffmpeg = |arguments: &str| {
        let mut command = Command::new("ffmpeg");
        command.current_dir(&folder).args(["-v", "error", "-nostdin"]).args(arguments.split(' '));
        let output = command.output().expect("ffmpeg is installed");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    };
    let source = format!("-f lavfi -i testsrc2=size={width}x{height}:rate=15 -frames:v {count}");
    ffmpeg(&format!("{source} -pix_fmt {pixel_format} -c:v cinepak -g 4 -min_strips 2 -max_strips 2 card.avi"));
    let stream = ffmpeg("-i card.avi -c:v copy -f rawvideo -");
    let pictures = ffmpeg("-i card.avi -pix_fmt bgr0 -f rawvideo -");
    assert_eq!(pictures.len(), count * width * height * 4);

    let (mut decoder, mut stream, mut inter_frames) = (Cinepak::new(width, height), &stream[..], 0);
    for (number, picture) in pictures.chunks(width * height * 4).enumerate() {
        let length = u32::from_be_bytes([0, stream[1], stream[2], stream[3]]) as usize;
        inter_frames += usize::from(stream[10] == 0x11);
        assert!(decoder.decode(stream.split_off(..length).unwrap()));
        let expected = picture.as_chunks().0.iter().map(|&pixel| u32::from_le_bytes(pixel) & 0xff_ffff);
        assert!(decoder.pixels().iter().copied().eq(expected), "frame {number} differs");
    }
    assert!(stream.is_empty() && inter_frames > 0);
}

#[test]
fn colour_equals_ffmpegs() {
    compare_with_ffmpeg("rgb24");
}

#[test]
fn grey_equals_ffmpegs() {
    compare_with_ffmpeg("gray");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_key_frame_recovers_from_any_damage(key in damaged(key_frame()), inter in damaged(inter_frame())) {
        let mut decoder = Cinepak::new(8, 4);
        decoder.decode(&key);
        decoder.decode(&inter);
        decoder.decode(&key_frame());
        prop_assert_eq!(decoder.pixels(), KEY_PICTURE);
    }
}
