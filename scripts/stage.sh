#!/usr/bin/env bash
# Usage: stage.sh CORE FOLDER
# Lays out the core and the files that go with it as install.sh expects them. The Makefile adds the tool and the game.
set -euo pipefail
root=$(dirname "$0")/..
mkdir -p "$2"
rm -rf "$2"/{game,shaders,cheats,docs}
cp "$1" "$2/openrf_libretro.${1##*.}"
cp -R "$root"/{openrf_libretro.info,shaders,cheats,docs,LICENSE,scripts/install.sh} "$root/README.md" "$2/"
