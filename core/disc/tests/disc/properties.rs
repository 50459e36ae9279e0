//! Seeded, so that every run tries the same cases. `PROPTEST_CASES` makes a longer search of them.

use std::sync::LazyLock;

use openrf_disc::{Disc, MemoryStorage};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::sample::*;

static CHD: LazyLock<Vec<u8>> = LazyLock::new(|| chd(&sheet("a.bin", "MODE1/2352"), &BIN));
static ZIP: LazyLock<Vec<u8>> = LazyLock::new(|| crate::zips::zipped("in"));
static NRG: LazyLock<Vec<u8>> = LazyLock::new(|| crate::burners::mixed_nrg("DAOX"));
/// Opened once, so that each case also meets the caches that earlier ones left.
static FORMS: LazyLock<[Disc; 4]> = LazyLock::new(|| {
    [("a.iso", &*ISO), ("a.bin", &BIN), ("a.chd", &CHD), ("a.zip", &ZIP)]
        .map(|(name, bytes)| open(&[(name, bytes)]).unwrap())
});

/// Damaged content is refused with a message that names a file, or gives safe paths and reads that end.
fn survives(name: &str, original: &[u8], changes: impl IntoIterator<Item = (usize, u8)>) {
    let mut bytes = original.to_vec();
    changes.into_iter().for_each(|(at, byte)| bytes[at] = byte);
    match Disc::open(MemoryStorage::default().with(name, bytes), name, MARKER) {
        Err(error) => assert!(error.to_string().contains('"'), "{error}"),
        Ok(disc) => {
            for path in disc.paths() {
                assert!(path.split('/').all(|part| !matches!(part, "" | "." | "..")), "{path}");
                let file = disc.file(path).unwrap();
                if let Ok(count) = file.read_at(0, &mut [0; 3000]) {
                    assert_eq!(count as u64, file.len().min(3000));
                }
            }
        }
    }
}

/// Changes among the first and last bytes of a file, where headers and indexes are.
fn at_the_ends(bytes: &[u8]) -> impl Strategy<Value = Vec<(usize, u8)>> + use<> {
    vec((prop_oneof![0..260usize, bytes.len() - 260..bytes.len()], any::<u8>()), 1..4)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1996), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_read_gives_the_same_bytes_in_every_form(offset in 0..710_000usize, len in 0..70_000usize) {
        let score = &FILES.iter().find(|(path, _)| *path == SCORE).unwrap().1;
        let expected = &score[offset.min(score.len())..(offset + len).min(score.len())];
        for disc in &*FORMS {
            let mut buffer = vec![0; len];
            let count = disc.file(SCORE).unwrap().read_at(offset as u64, &mut buffer).unwrap();
            prop_assert!(&buffer[..count] == expected);
        }
    }

    #[test]
    fn damaged_directories(changes in vec((16..30usize, 0..300usize, any::<u8>()), 1..40)) {
        survives("a.iso", &ISO, changes.into_iter().map(|(sector, at, byte)| (sector * 2048 + at, byte)));
    }

    #[test]
    fn damaged_chd_files(changes in at_the_ends(&CHD)) {
        survives("a.chd", &CHD, changes);
    }

    #[test]
    fn damaged_zip_files(changes in at_the_ends(&ZIP)) {
        survives("a.zip", &ZIP, changes);
    }

    #[test]
    fn damaged_nero_images(changes in at_the_ends(&NRG)) {
        survives("a.nrg", &NRG, changes);
    }

    #[test]
    fn damaged_alcohol_descriptors(changes in vec((0..530usize, any::<u8>()), 1..60)) {
        survives("a.mds", &crate::burners::mixed_mds(), changes);
    }

    #[test]
    fn a_jumbled_sheet_finds_the_disc_or_is_refused(words in vec(select(&[
        "\nFILE ", "\nTRACK ", "\nINDEX ", "\"", "a.bin", " BINARY", "01 ", "00 ", "AUDIO", "MODE1/", "65535", "2352",
        "65535:65535:65535", "00:02:00", "é", "\\", "\0", " ", ":",
    ][..]), 1..40)) {
        let storage = MemoryStorage::default().with("a.cue", words.concat()).with("a.bin", &BIN[..]);
        match Disc::open(storage, "a.cue", MARKER) {
            Ok(disc) => prop_assert_eq!(disc.paths().count(), FILES.len()),
            Err(error) => prop_assert!(error.to_string().starts_with("The cue sheet \"a.cue\""), "{}", error),
        }
    }
}
