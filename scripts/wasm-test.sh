#!/usr/bin/env bash
# Usage: wasm-test.sh MODULE OPENRF_TOOL TOOLS_FOLDER
# Runs the gasm module without a window. If gasm-run is not on the PATH, it is built into TOOLS_FOLDER.
set -euo pipefail

module=$1 openrf=$2 tools=$3
reference=$(dirname "$0")/../tests/reference
PATH=$PATH:$tools/bin
if ! command -v gasm-run >/dev/null; then
    # Its wasmtime declares Rust 1.96, but builds with 1.95. The default features only add the window.
    cargo install --locked --ignore-rust-version --no-default-features --root "$tools" gasm-host@0.16.0
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
gasm-run "$module" --compile "$work/openrf.cwasm"

fail() {
    echo "FAILED: $*" >&2
    cat "$work/log" >&2
    exit 1
}

# run FRAMES [OPTION...]
run() {
    gasm-run "$work/openrf.cwasm" --allow-precompiled --headless "$@" 2>"$work/log"
}

# As run, and prints just the video hash and the audio hash.
hashes() {
    run "$@" | sed -n 's/^video_fnv32=\([0-9a-f]*\) audio_fnv32=\([0-9a-f]*\) .*/\1 \2/p' | grep . ||
        fail "no hashes from gasm-run --headless $*"
}

# expect WHAT HASHES FRAMES [OPTION...]
expect() {
    local found
    found=$(hashes "${@:3}")
    [[ $found == "$2" ]] || fail "$1: the hashes are $found and should be $2"
    echo "ok: $1"
}

# refused WHAT WORDS [OPTION...]
refused() {
    if run 1 "${@:3}" >/dev/null || ! grep -qF "$2" "$work/log"; then
        fail "$1 should be refused with \"$2\""
    fi
    echo "ok: $1 is refused"
}

check_discs() {
    local native frames video audio
    native=$("$openrf" run --level 1 --rules original --frame-rate 60 --smoothing enabled --guidance full --view auto \
        --frames 60 | awk '$1 == "video" || $1 == "audio" { print $2 }' | xargs)
    expect "the built-in game, against the native build" "$native" 60 --param level=1

    # The reference disc differs from the built-in one, so these cannot pass by ignoring the asset.
    read -r _ frames video audio < <(grep '^win ' "$reference/demos.txt")
    local win=("$video $audio" "$frames" --param demo=win)
    mkdir "$work/sheet"
    genisoimage -quiet -o "$work/sheet/plain é.iso" "$work/plain"
    printf 'FILE "plain é.iso" BINARY\nTRACK 01 MODE1/2048\nINDEX 01 00:00:00\n' >"$work/sheet/plain.cue"
    expect "an image as cd" "${win[@]}" --asset "cd=$work/sheet/plain é.iso"
    expect "a zip file as rom" "${win[@]}" --rom "$reference/plain.zip"
    expect "a folder as cd" "${win[@]}" --asset-dir "cd=$work/plain"
    expect "a folder with a cue sheet" "${win[@]}" --asset-dir "$work/sheet"

    refused "a file that is no disc" "is not a disc image" --rom "$reference/demos.txt"
    refused "a folder without the game" "has no RFIRE.BIN" --asset-dir "$reference/runs"
    refused "an unknown language" "en, fr, de" --param language=xx
    refused "a map that the disc lacks" "no map 250" --param level=250
}

check_input_and_records() {
    # Down to Names and Steering, and in. Then down to the first player's steering, and change it.
    local open=2:DOWN,4:DOWN,6:DOWN,8:DOWN,10:B,12:DOWN
    local look=(20 --param skip_intro=1 --input "$open")
    local change=(20 --param skip_intro=1 --input "$open,14:B")
    local before changed german after keys
    before=$(hashes "${look[@]}")
    changed=$(hashes "${change[@]}" --storage-dir "$work/saves")
    [[ $changed != "$before" ]] || fail "the pad did nothing"
    german=$(hashes "${look[@]}" --param language=de)
    [[ $german != "$before" ]] || fail "the language did nothing"
    keys=${open//DOWN/KEY(KeyS)}
    expect "the letter keys" "$before" 20 --param skip_intro=1 --input "${keys//B/KEY(KeyH)}"
    keys=${open//DOWN/KEY(Numpad5)}
    expect "the keypad" "$before" 20 --param skip_intro=1 --input "${keys//B/KEY(NumpadSubtract)}"

    after=$(hashes "${look[@]}" --storage-dir "$work/saves")
    [[ $after != "$before" ]] || fail "the changed steering was gone after a restart"
    "$openrf" scores "$work/saves/records" >/dev/null
    run "${change[@]}" --storage-dir "$work/saves" >/dev/null
    expect "records outlast a restart, and can be changed back" "$before" "${look[@]}" --storage-dir "$work/saves"
}

check_demos() {
    local demo frames video audio
    while read -r demo frames video audio; do
        expect "demo $demo" "$video $audio" "$frames" --asset-dir "$work/plain" --param "demo=$demo" </dev/null
    done <"$reference/demos.txt"
}

unzip -q "$reference/plain.zip" -d "$work/plain"
check_discs
check_input_and_records
check_demos
