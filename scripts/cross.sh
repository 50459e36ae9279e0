#!/usr/bin/env bash
# Usage: [CARGO=cargo] cross.sh PROFILE PLATFORM...
# Builds the core for each platform and runs it there, and fails unless each does all that this machine's debug build
# does. What each printed and saved is kept in target/cross.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/cross/platforms.sh

profile=$1
shift
folder=$target_folder/cross
mkdir -p "$folder"
folder=$(cd "$folder" && pwd)
# A build is PLATFORM.PROFILE. The first is the one that the others are compared with.
builds=("$native.dev")
for platform; do
    describe "$platform" "$profile"
    [[ $platform.$profile == "${builds[0]}" ]] || builds+=("$platform.$profile")
done

# Wine gets a folder of its own, shows no window and fetches no add-on. It needs a UTF-8 locale to see accents.
export WINEPREFIX=$folder/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
unset DISPLAY WAYLAND_DISPLAY

# Gathers a build's core, tool, frontend and mastering program in a folder of its name.
prepare() {
    local to=$folder/$1 libraries=(-ldl)
    rm -rf "$to"
    mkdir -p "$to/states"
    build "${1%.*}" "${1#*.}"
    cp "$core" "$to/core.${core##*.}"
    cp "$built/openrf$exe" "$to/"
    build "${1%.*}" "${1#*.}" --example mastering
    cp "$built/examples/mastering$exe" "$to/"
    scripts/need.sh libretro.h "${runner[0]}"
    if [[ $exe ]]; then
        libraries=()
        "$compiler" -shared scripts/cross/bcryptprimitives.c -o "$to/bcryptprimitives.dll"
    fi
    "$compiler" -O2 -Wall -I/usr/include/libretro-common scripts/cross/frontend.c -o "$to/frontend$exe" "${libraries[@]}"
}

# These run in a build's folder, and what they print must be the same for all.

play_the_scenes() {
    "${runner[@]}" "./frontend$exe" core.* <../scenes/play.txt
}

load_every_builds_states() {
    local other
    for other in "${builds[@]}"; do
        sed "s|^restore |restore ../$other/|" ../scenes/resume.txt
    done | "${runner[@]}" "./frontend$exe" core.* --vfs --rgb565
}

run_the_tool() {
    "${runner[@]}" "./openrf$exe" run ../scenes/*/*.cue --level 1 --frames 300
}

master_the_disc() {
    "${runner[@]}" "./mastering$exe"
}

# compare STEP
# Runs a step in all the builds at once.
compare() {
    local name jobs=() failed=()
    echo "${1//_/ }: ${builds[*]}"
    for name in "${builds[@]}"; do
        (describe "${name%.*}" "${name#*.}" && cd "$folder/$name" && "$1" >"$1.txt") &
        jobs+=($!)
    done
    for name in "${builds[@]}"; do
        wait "${jobs[0]}" && diff -u "$folder/${builds[0]}/$1.txt" "$folder/$name/$1.txt" || failed+=("$name")
        jobs=("${jobs[@]:1}")
    done
    ((${#failed[@]} == 0)) || { echo "Failed or differed: ${failed[*]}. See $1.txt under $folder." >&2 && exit 1; }
    [[ -s $folder/${builds[0]}/$1.txt ]] || { echo "Nothing was printed." >&2 && exit 1; }
}

for name in "${builds[@]}"; do prepare "$name"; done
rm -rf "$folder/scenes"
build "$native" dev --example scenes
"$built/examples/scenes" "$folder/scenes" tests/reference/plain.zip

for step in play_the_scenes load_every_builds_states run_the_tool master_the_disc; do compare "$step"; done
cat "$folder/${builds[0]}"/{play_the_scenes,master_the_disc}.txt
echo "These builds agree: ${builds[*]}"
