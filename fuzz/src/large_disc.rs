//! The built-in game, swollen to the retail disc's size.

use std::sync::LazyLock;

use openrf_data::paths;

/// The retail movies' lengths in blocks. The built-in game has one victory movie, and the score stands in for the bytes
/// of the other three.
pub const RETAIL_MOVIES: [(&str, usize); 4] =
    [("TITLE/TWI.STM", 34), ("TITLE/PROLIFIC.STM", 43), ("TITLE/RF.STM", 136), ("TITLE/WIN.STM", 313)];
pub const RETAIL_SCORE_SIZE: usize = 245_000_000;

const BLOCK: usize = 0x10000;
const FRAMES_IN_A_BLOCK: usize = 3;
const FRAME: usize = 15_000;
/// A fifth of a second at 22,050 Hz, in stereo.
const SOUND_IN_A_BLOCK: usize = 17_640;

/// Bytes that deflate packs only a little, as it does recorded music and Cinepak.
fn noise(len: usize) -> Vec<u8> {
    static POOL: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let next = |state: &u64| Some(state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
        // Longer than any packer looks back, and of a length that no sector or block divides.
        std::iter::successors(Some(1), next).map(|state| (state >> 57) as u8).take(1_000_003).collect()
    });
    let mut bytes = POOL.repeat(len.div_ceil(POOL.len()));
    bytes.truncate(len);
    bytes
}

/// A movie with the retail block size and data rate, each of whose frames is a new picture.
fn movie(blocks: usize) -> Vec<u8> {
    let mut file = [vec![0; 0x1000], noise(blocks * BLOCK)].concat();
    let mut put = |at: usize, bytes: &[u8]| file[at..][..bytes.len()].copy_from_slice(bytes);
    let layout = [(0, 0x1000), (4, BLOCK), (8, blocks), (0xd8, blocks * FRAMES_IN_A_BLOCK), (0x148, 320), (0x14c, 240)];
    let sound = [(0x98, 2 << 16 | 1), (0x9c, 22_050), (0xa6, 16)];
    layout.into_iter().chain(sound).for_each(|(at, value)| put(at, &(value as u32).to_le_bytes()));
    for block in 0..blocks {
        let start = 0x1000 + block * BLOCK;
        put(
            start + 8,
            &[BLOCK - SOUND_IN_A_BLOCK, SOUND_IN_A_BLOCK / 4, 0x20].map(|n| (n as u32).to_le_bytes()).concat(),
        );
        for frame in 0..FRAMES_IN_A_BLOCK {
            let record = 0x20 + frame * (8 + FRAME);
            let next = if frame + 1 < FRAMES_IN_A_BLOCK { record + 8 + FRAME } else { 0 };
            let number = block * FRAMES_IN_A_BLOCK + frame;
            put(start + record, &[next, number << 16].map(|n| (n as u32).to_le_bytes()).concat());
            // One strip, with a codebook and an entry of it for each 4x4 pixels. The noise fills in both.
            let words = |words: &[usize]| words.iter().flat_map(|&n| (n as u16).to_be_bytes()).collect::<Vec<_>>();
            put(start + record + 8, &words(&[0, FRAME, 320, 240, 1, 0x1000, FRAME - 10, 0, 0, 240, 320, 0x2200, 1540]));
            put(start + record + 8 + 22 + 1540, &words(&[0x3200, FRAME - 22 - 1540]));
        }
    }
    file
}

/// Gives a disc's files these movies, by their numbers of blocks, and a score of at least this length.
pub fn swell(files: &mut [(String, Vec<u8>)], movies: &[(&str, usize)], score_len: usize) {
    for (path, bytes) in files {
        if let Some(&(_, blocks)) = movies.iter().find(|(movie, _)| movie == path) {
            *bytes = movie(blocks);
        } else if path == paths::SCORE {
            bytes.extend(noise(score_len.saturating_sub(bytes.len())));
        }
    }
}
