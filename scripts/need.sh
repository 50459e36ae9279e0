#!/usr/bin/env bash
# Usage: need.sh TOOL...
# Installs the tools that are missing, or says what to install and fails.
set -euo pipefail

fail() {
    echo "$*" >&2
    exit 1
}

# The Debian or Ubuntu packages that provide a tool.
packages_for() {
    case $1 in
    cc) echo gcc libc6-dev ;;
    nm) echo binutils ;;
    dbus-run-session) echo dbus ;;
    Xvfb | xvfb-run) echo xvfb libgl1-mesa-dri ;;
    qemu-*) echo qemu-user ;;
    aarch64-linux-gnu-gcc) echo gcc-aarch64-linux-gnu libc6-dev-arm64-cross ;;
    x86_64-linux-gnu-gcc) echo gcc-x86-64-linux-gnu libc6-dev-amd64-cross ;;
    arm-linux-gnueabihf-gcc) echo gcc-arm-linux-gnueabihf libc6-dev-armhf-cross ;;
    x86_64-w64-mingw32-gcc) echo gcc-mingw-w64-x86-64 ;;
    wine) echo wine wine64 ;;
    chdman) echo mame-tools ;;
    glslangValidator) echo glslang-tools ;;
    *) echo "$1" ;;
    esac
}

packages=()
for tool in "$@"; do
    case $tool in
    cargo)
        command -v cargo >/dev/null || fail "Rust is missing. Install it with rustup, then run this again."
        ;;
    rustfmt | clippy)
        cargo "${tool#rust}" --version >/dev/null 2>&1 || rustup component add "$tool" ||
            fail "Rust's $tool is missing. Install it, then run this again."
        ;;
    rust-std-*)
        triple=${tool#rust-std-}
        [[ -d $("${RUSTC:-rustc}" --print target-libdir --target "$triple") ]] || rustup target add "$triple" ||
            fail "Rust's standard library for $triple is missing. Install it, then run this again."
        ;;
    libretro.h)
        [[ -f /usr/include/libretro-common/libretro.h ]] || packages+=(retroarch-dev)
        ;;
    *)
        if ! command -v "$tool" >/dev/null; then
            read -ra more <<<"$(packages_for "$tool")"
            packages+=("${more[@]}")
        fi
        ;;
    esac
done
((${#packages[@]})) || exit 0

advice="Install these packages (as Debian names them), then run this again: ${packages[*]}"
command -v apt-get >/dev/null || fail "$advice"
as_root=(env DEBIAN_FRONTEND=noninteractive)
if ((EUID != 0)); then
    command -v sudo >/dev/null || fail "$advice"
    as_root=(sudo "${as_root[@]}")
fi
echo "Installing ${packages[*]}"
# One unreachable repository fails the update, though the packages may well be in another.
"${as_root[@]}" apt-get update -qq || true
"${as_root[@]}" apt-get install -qq -y --no-install-recommends "${packages[@]}" || fail "$advice"
