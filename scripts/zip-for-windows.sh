#!/usr/bin/env bash
# Usage: zip-for-windows.sh FOLDER
# Packs a staged folder as FOLDER.zip, laid out like RetroArch's own folder, so that to unpack it there is to install.
set -euo pipefail
stage=$(cd "$1" && pwd)
layout=$(mktemp -d)
trap 'rm -rf "$layout"' EXIT

cd "$layout"
mkdir -p cores info shaders cheats/OpenRF downloads openrf
cp "$stage/openrf_libretro.dll" cores/
cp "$stage/openrf_libretro.info" info/
# RetroArch reads no new info file until it finds this one.
: >info/core_info.refresh
cp -R "$stage/shaders" shaders/openrf
cp "$stage/cheats/OpenRF.cht" cheats/OpenRF/
cp -R "$stage/game" downloads/openrf
cp -R "$stage"/{openrf.exe,docs,README.md,LICENSE} openrf/
rm -f "$stage.zip"
zip -qr "$stage.zip" .
