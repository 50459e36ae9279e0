//! The readers against bytes laid out by hand, so that no mistake can hide in both a reader and its writer.

mod art;
mod cinepak;
mod maps;
mod movies;
mod pictures;
mod scores;
mod sounds;

use openrf_disc::{Disc, DiscFile};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

fn hex(text: &str) -> Vec<u8> {
    text.split_whitespace().map(|byte| u8::from_str_radix(byte, 16).unwrap()).collect()
}

/// `bytes` with each little-endian word written at its offset.
fn with_words(mut bytes: Vec<u8>, words: &[(usize, u32)]) -> Vec<u8> {
    for &(offset, word) in words {
        bytes[offset..offset + 4].copy_from_slice(&word.to_le_bytes());
    }
    bytes
}

/// `size` bytes that start with `signature` and hold `words`.
fn header(signature: &[u8], size: usize, words: &[(usize, u32)]) -> Vec<u8> {
    with_words([signature, &vec![0; size - signature.len()]].concat(), words)
}

fn on_disc(bytes: Vec<u8>) -> DiscFile {
    Disc::from_files([("FILE", bytes)]).file("FILE").unwrap()
}

fn refusal<T>(result: Result<T, super::FormatError>) -> String {
    result.err().expect("the file is refused").to_string()
}

fn seeded() -> ProptestConfig {
    ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1995), failure_persistence: None, ..Default::default() }
}

/// A good file, perhaps cut short, with a few words overwritten at offsets where it had a byte other than 0.
fn damaged(file: Vec<u8>) -> impl Strategy<Value = Vec<u8>> {
    let fields: Vec<usize> = (0..file.len() - 4).filter(|&offset| file[offset] != 0).collect();
    let word = prop_oneof![0..80u32, any::<u32>(), Just(u32::MAX), Just(1 << 31)];
    let edits = prop::collection::vec((prop::sample::select(fields), word), 0..4);
    (edits, prop::option::weighted(0.2, any::<Index>())).prop_map(move |(edits, cut)| {
        let mut file = with_words(file.clone(), &edits);
        file.truncate(cut.map_or(file.len(), |cut| cut.index(file.len())));
        file
    })
}
