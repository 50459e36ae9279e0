#!/usr/bin/env bash
# Usage: oldest-rust.sh FOLDER
# Checks the core with the Rust that Cargo.toml names as the oldest, which is that of libretro's buildbot.
set -euo pipefail
mkdir -p "$1"
folder=$(cd "$1" && pwd)
cd "$(dirname "$0")/.."
version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)

with_it=(rustup run "$version")
if RUSTUP_AUTO_INSTALL=0 "${with_it[@]}" rustc --version >/dev/null 2>&1; then
    :
elif command -v micromamba >/dev/null; then
    toolchain=$folder/rust-$version
    [[ -x $toolchain/bin/cargo ]] || micromamba create -qy -p "$toolchain" -c conda-forge "rust=$version"
    with_it=(env "PATH=$toolchain/bin:$PATH")
elif ! rustup toolchain install --profile minimal "$version"; then
    echo "Rust $version is missing. Install rustup or micromamba, then run this again." >&2
    exit 1
fi

unset RUSTC
found=$("${with_it[@]}" rustc --version)
[[ $found == "rustc $version."* ]] || { echo "Rust $version was wanted, but this is $found." >&2 && exit 1; }
"${with_it[@]}" cargo check --locked -p openrf-libretro --target-dir "$folder"
echo "The core passes cargo check with $found."
