# shellcheck shell=bash disable=SC2034
# How to build for each platform, and how to run what is built. For `source`, from the repository's root.

target_folder=${CARGO_TARGET_DIR:-target}
native=linux-$(uname -m)

# describe PLATFORM PROFILE
# Sets `compiler`, `runner`, `exe` (the suffix of a program), and the paths `built` (cargo's folder) and `core`.
describe() {
    local library=libopenrf_libretro.so
    exe=
    case $1 in
    "$native") triple='' compiler=cc runner=(env) ;;
    linux-x86_64 | linux-aarch64)
        triple=${1#linux-}-unknown-linux-gnu compiler=${1#linux-}-linux-gnu-gcc
        runner=("qemu-${1#linux-}" -L "/usr/${1#linux-}-linux-gnu")
        ;;
    linux-armv7)
        triple=armv7-unknown-linux-gnueabihf compiler=arm-linux-gnueabihf-gcc
        runner=(qemu-arm -L /usr/arm-linux-gnueabihf)
        ;;
    windows-x86_64)
        triple=x86_64-pc-windows-gnu compiler=x86_64-w64-mingw32-gcc runner=(wine)
        library=openrf_libretro.dll exe=.exe
        ;;
    *)
        echo "There is no platform $1. Choose from linux-x86_64, linux-aarch64, linux-armv7 and windows-x86_64." >&2
        exit 2
        ;;
    esac
    built=$target_folder/${triple:+$triple/}${2/#dev/debug}
    core=$built/$library
}

# build PLATFORM PROFILE [CARGO_ARGUMENT...]
# Builds the core and the tool, or what the arguments choose, and describes the platform.
build() {
    describe "$1" "$2"
    scripts/need.sh "$compiler" ${triple:+"rust-std-$triple"}
    # The same packages every time, or their features would differ and all would be compiled again.
    local arguments=(--locked --profile "$2" -p openrf-libretro -p openrf-cli -p openrf-fuzz "${@:3}")
    [[ -z $triple ]] || arguments+=(--target "$triple" --config "target.$triple.linker = '$compiler'")
    "${CARGO:-cargo}" build "${arguments[@]}"
}
