//! Runs the target that `OPENRF_FUZZ_TARGET` names under libFuzzer.

#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use openrf_fuzz::Target;

static TARGET: LazyLock<Target> = LazyLock::new(|| openrf_fuzz::target(&std::env::var("OPENRF_FUZZ_TARGET").unwrap()));

fuzz_target!(
    // libFuzzer's hook aborts even on the panics of the `chd` crate that the disc reader catches. Others still abort.
    init: drop(std::panic::take_hook()),
    |bytes: &[u8]| {
        TARGET(bytes);
    }
);

// These formats are full of offsets, which an inserted byte spoils all at once, and of zeros that nothing reads.
// So three changes in four stay within a few bytes that are not all zero.
fuzz_mutator!(|bytes: &mut [u8], size: usize, max_size: usize, seed: u32| {
    const WINDOW: usize = 16;
    let from = (seed as usize / 4) % size.max(1);
    match bytes[from..size].iter().position(|&byte| byte != 0).filter(|_| !seed.is_multiple_of(4)) {
        Some(distance) => {
            let start = (from + distance).saturating_sub(WINDOW / 2);
            let length = WINDOW.min(size - start);
            fuzzer_mutate(&mut bytes[start..][..length], length, length);
            size.min(max_size)
        }
        None => fuzzer_mutate(bytes, size, max_size),
    }
});
