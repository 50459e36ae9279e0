#!/usr/bin/env bash
# Usage: dist.sh PROFILE VERSION GAME_FOLDER PLATFORM...
# Builds an archive in target/dist for each platform but this machine's own. The built-in game is the same on all.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/cross/platforms.sh

profile=$1 version=$2 game=$3
for platform in "${@:4}"; do
    [[ $platform != "$native" ]] || continue
    build "$platform" "$profile"
    name=openrf-$version-$platform
    stage=$target_folder/dist/$name
    rm -rf "$stage" "$stage".{zip,tar.gz}
    scripts/stage.sh "$core" "$stage"
    cp -R "$built/openrf$exe" "$game" "$stage/"
    if [[ $exe ]]; then
        scripts/need.sh zip
        scripts/zip-for-windows.sh "$stage"
        echo "$stage.zip"
    else
        tar -C "$target_folder/dist" -czf "$stage.tar.gz" "$name"
        echo "$stage.tar.gz"
    fi
done
