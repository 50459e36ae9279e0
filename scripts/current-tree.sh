#!/usr/bin/env bash
# Usage: [DEBIAN_MIRROR=URL] current-tree.sh TREE
# Unpacks Debian 13's RetroArch (1.20) and its libraries into TREE, unless it is there already.
# The tests run it through that tree's dynamic loader. So no package is configured, and nothing needs root or a mount.
set -euo pipefail

tree=${1%/}
[[ ! -x $tree/usr/bin/retroarch ]] || exit 0
[[ ! -e $tree ]] || { echo "$tree has no usr/bin/retroarch. Name a Debian 13 tree that has, or a new folder." >&2 && exit 1; }

PATH=$PATH:/usr/sbin
"$(dirname "$0")/need.sh" debootstrap
mkdir -p "$(dirname "$tree")"
# The tree gets its name only when it is whole.
work=$(mktemp -d "$tree.XXXXXX")
trap 'rm -rf "$work"' EXIT

echo "Fetching Debian 13's RetroArch into $tree"
debootstrap --download-only --force-check-gpg --variant=minbase --include=retroarch,libgl1-mesa-dri,libglx-mesa0 \
    trixie "$work/download" ${DEBIAN_MIRROR:+"$DEBIAN_MIRROR"} >"$work/log" 2>&1 || { tail "$work/log" >&2 && exit 1; }
for package in "$work"/download/var/cache/apt/archives/*.deb; do
    dpkg-deb --extract "$package" "$work/tree"
done
mv "$work/tree" "$tree"
