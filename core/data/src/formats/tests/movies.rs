use super::cinepak::{INTER_COLOUR, KEY_PICTURE, inter_frame, key_frame};
use super::*;
use crate::{Movie, MovieDecoder, PcmFormat};

const BLOCK: usize = 0xe8;
const SECOND_BLOCK: usize = 0x1000 + BLOCK;
const LAST_BLOCK: usize = SECOND_BLOCK + BLOCK;

/// Three frames, of which the middle one is absent, with far too little sound. One block lacks video and one audio.
/// The header has tag-like garbage after a stream's name, and claims 40 bits per pixel.
fn movie_file() -> Vec<u8> {
    let layout = [(0, 0x1000), (4, BLOCK as u32), (8, 3), (0x60, u32::from_le_bytes(*b"LIST"))];
    let sound = [(0x98, 2 << 16 | 1), (0x9c, 22_050), (0xa6, 16)];
    let video = [(0xcc, 1), (0xd0, 15), (0xd8, 3), (0x148, 8), (0x14c, 4), (0x152, 40)];
    let block = |words: &[(usize, u32)], frame: Vec<u8>| {
        let start = [header(&[], 0x28, words), frame].concat();
        [header(&start, BLOCK - 8, &[]), (1..=8).collect()].concat()
    };
    let blocks = [
        block(&[(8, BLOCK as u32 - 8), (0x0c, 2)], vec![]),
        block(&[(8, BLOCK as u32 - 4), (0x0c, 1), (0x10, 0x20), (0x24, 1)], key_frame()),
        block(&[(0x10, 0x20), (0x24, 2 << 16)], inter_frame()),
    ];
    [header(&[], 0x1000, &[&layout[..], &sound, &video].concat()), blocks.concat()].concat()
}

fn movie(words: &[(usize, u32)]) -> Movie {
    Movie::open(on_disc(with_words(movie_file(), words))).unwrap()
}

#[test]
fn the_sound_is_the_runs_of_all_blocks_joined() {
    let movie = movie(&[]);
    assert_eq!((movie.sound, movie.sound_length()), (Some(PcmFormat { rate: 22_050, channels: 2, bits: 16 }), 12));
    let mut buffer = [0; 5];
    assert_eq!((movie.read_sound(5, &mut buffer), buffer), (Ok(5), [6, 7, 8, 5, 6]));
    assert_eq!((movie.read_sound(0, &mut buffer), buffer), (Ok(5), [1, 2, 3, 4, 5]));
    assert_eq!([10, 12, u64::MAX].map(|offset| movie.read_sound(offset, &mut buffer).unwrap()), [2, 0, 0]);
}

#[test]
fn unplayable_sound_costs_only_the_sound() {
    assert_eq!(movie(&[(0xa6, 24)]).sound, None);
    assert_eq!(movie(&[(0x1000 + 0x0c, 3)]).sound_length(), 4);
}

#[test]
fn frames_are_reached_forwards_backwards_and_from_a_checkpoint() {
    let movie = movie(&[]);
    assert_eq!([0, 1, 2].map(|number| movie.is_key_frame(number)), [true, false, false]);
    let mut decoder = MovieDecoder::new(&movie);
    assert_eq!(refusal(decoder.seek(&movie, 1)), "it has no such frame");
    assert_eq!(decoder.pixels(), KEY_PICTURE);

    let mut resumed = decoder.clone();
    resumed.seek(&movie, usize::MAX).unwrap();
    assert_eq!((resumed.frames_decoded(), resumed.pixels()[3], resumed.pixels()[4]), (3, KEY_PICTURE[3], INTER_COLOUR));
    resumed.seek(&movie, 0).unwrap();
    assert_eq!(resumed.pixels(), KEY_PICTURE);
}

#[test]
fn a_looping_record_list_ends_and_a_later_record_wins() {
    let movie = movie(&[(SECOND_BLOCK + 0x20, 0x20), (LAST_BLOCK + 0x24, 0)]);
    let mut decoder = MovieDecoder::new(&movie);
    decoder.seek(&movie, 0).unwrap();
    assert_eq!(decoder.pixels()[3..5], [0, INTER_COLOUR]);
}

#[test]
fn a_cut_off_block_ends_the_movie() {
    let movie = Movie::open(on_disc(movie_file()[..LAST_BLOCK - 1].to_vec())).unwrap();
    assert_eq!((movie.sound_length(), movie.is_key_frame(0)), (8, false));
}

#[test]
fn a_movie_past_a_limit_is_refused() {
    let refused = |file, words: &[(usize, u32)]| refusal(Movie::open(on_disc(with_words(file, words))));
    assert_eq!(refused(movie_file(), &[(0x148, 4097)]), "its width is 4097, but must be from 1 to 4096");
    assert!(refused(movie_file(), &[(0xd8, 65_537)]).starts_with("its number of frames is 65537"));
    assert!(refused(movie_file(), &[(4, 31)]).starts_with("its block size is 31"));
    assert_eq!(refused(vec![0; 0xfff], &[]), "it is cut off in its header");
    let long = || header(&movie_file()[..0x1000], 3 << 20, &[]);
    assert!(refused(long(), &[(4, 32), (8, 65_537)]).starts_with("its number of blocks is 65537"));
    assert!(refused(long(), &[(4, (16 << 20) + 1)]).starts_with("its block size is 16777217"));
}

#[test]
fn the_picture_follows_the_sound_with_the_known_roundings() {
    let movie = movie(&[(0xd8, 2000), (0xcc, 0), (0xd0, 99)]);
    let played = |host_frame: u64| host_frame * 7056 / 10;
    let shown: Vec<_> = (0..14).map(|host_frame| movie.frame_due(played(host_frame))).collect();
    assert_eq!(shown, [0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3]);
    let late = (0..4400).filter(|&host_frame| movie.frame_due(played(host_frame)) as u64 != played(host_frame) / 2940);
    assert_eq!(late.collect::<Vec<_>>(), [1025, 2050, 4100, 4225]);
    assert_eq!([movie.frame_due(723_240), movie.frame_due(u64::MAX)], [245, 1999]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_damaged_movie_is_refused_or_plays_to_its_end(file in damaged(movie_file())) {
        if let Ok(movie) = Movie::open(on_disc(file)) {
            let mut decoder = MovieDecoder::new(&movie);
            decoder.seek(&movie, usize::MAX).ok();
            prop_assert_eq!(decoder.frames_decoded(), movie.frame_count());
            prop_assert_eq!(movie.read_sound(0, &mut [0; 0x2000]), Ok(movie.sound_length() as usize));
        }
    }
}
