#!/usr/bin/env bash
# Usage: run.sh FOLDER SECONDS [TARGET...]
# Fuzzes the targets, or all of them, one after another. FOLDER keeps the build, the corpus and what was found.
set -euo pipefail

folder=$1 seconds=$2
shift 2
export OPENRF_FUZZ_DISC=$folder/openrf.iso
cargo run --locked -p openrf-fuzz --example seeds -- "$folder/corpus"
# The targets are safe Rust, so a sanitiser would add nothing to overflow checks, and stable Rust will do.
coverage=(-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-{level=4,inline-8bit-counters,pc-table,trace-compares})
# Naming the target keeps the flags away from build scripts.
host=$(rustc --print host-tuple)
RUSTFLAGS="${coverage[*]} -Cdebug-assertions" CARGO_PROFILE_RELEASE_LTO=off CARGO_PROFILE_RELEASE_STRIP=false cargo build --locked \
    --release --target "$host" --target-dir "$folder" -p openrf-fuzz --example targets --features libfuzzer-sys
fuzzer=$folder/$host/release/examples/targets

(($#)) || for corpus in "$folder"/corpus/*/; do set -- "$@" "$(basename "$corpus")"; done
for target; do
    log=$folder/$target.log
    if ! OPENRF_FUZZ_TARGET=$target RUST_BACKTRACE=0 nice "$fuzzer" "$folder/corpus/$target" \
        -max_total_time="$seconds" -timeout=10 -rss_limit_mb=512 -artifact_prefix="$folder/$target-" 2>"$log"; then
        tail -n 30 "$log" >&2
        exit 1
    fi
    echo "$target: $(tail -n 1 "$log")"
done
