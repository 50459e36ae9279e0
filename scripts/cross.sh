#!/usr/bin/env bash
# Usage: [CARGO=cargo] cross.sh FOLDER
# Masters and plays the built-in game in debug and release builds for x86-64 and AArch64, and fails unless all four agree.
# FOLDER keeps what each printed.
set -euo pipefail

folder=$1 cargo=${CARGO:-cargo}
need=$(dirname "$0")/need.sh
mkdir -p "$folder"
first=

for machine in x86_64 aarch64; do
    target=()
    if [[ $machine != "$(uname -m)" ]]; then
        triple=$machine-unknown-linux-gnu
        "$need" "$machine-linux-gnu-gcc" "qemu-$machine"
        [[ -d $("${RUSTC:-rustc}" --print target-libdir --target "$triple") ]] || rustup target add "$triple" || {
            echo "Install Rust's standard library for $triple, then run this again." >&2
            exit 1
        }
        target=(--target "$triple" --config "target.$triple.linker = '$machine-linux-gnu-gcc'"
            --config "target.$triple.runner = 'qemu-$machine -L /usr/$machine-linux-gnu'")
    fi
    for profile in dev release; do
        result=$folder/$machine-$profile.txt
        "$cargo" run --locked -p openrf-fuzz --example fingerprint --profile "$profile" "${target[@]}" >"$result"
        diff -u "${first:=$result}" "$result"
    done
done
cat "$first"
echo "All four builds agree."
