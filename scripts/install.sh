#!/usr/bin/env bash
# Usage: [PREFIX=/usr] [DESTDIR=folder] install.sh [--uninstall]
# Installs the core, its info file, the shader presets and the built-in disc, which lie beside this script.
# RetroArch's configuration is only read, and saves are never touched.
set -euo pipefail
here=$(dirname "$0")
case ${1:-} in
'') action=put ;;
--uninstall) action=remove ;;
*) echo "Usage: [PREFIX=/usr] [DESTDIR=folder] $0 [--uninstall]" >&2 && exit 2 ;;
esac
core=openrf_libretro.so
[[ $OSTYPE != darwin* ]] || core=openrf_libretro.dylib
info=openrf_libretro.info
shaders=(shaders/{sharp,vga}.{glsl,glslp,slang,slangp})
game=(game/openrf.{cue,bin})

# put FOLDER FILE...
put() {
    local folder=${DESTDIR:-}$1 file
    shift
    mkdir -p "$folder"
    for file; do
        # A new file, not new bytes in the old one, which a running RetroArch may have mapped.
        rm -f "$folder/${file##*/}"
        cp "$here/$file" "$folder/"
        echo "Installed $folder/${file##*/}"
    done
}

# remove FOLDER FILE...
remove() {
    local folder=${DESTDIR:-}$1 file
    shift
    for file; do
        [[ -e $folder/${file##*/} ]] || continue
        rm "$folder/${file##*/}"
        echo "Removed $folder/${file##*/}"
    done
    # A folder of our own goes too, unless the player has put something in it.
    [[ ${folder##*/} != openrf ]] || rmdir "$folder" 2>/dev/null || true
}

is_writable() {
    local folder=$1
    until [[ -e $folder ]]; do folder=$(dirname "$folder"); done
    [[ -d $folder && -w $folder ]]
}

# place SETTING USUAL_FOLDER SUBFOLDER FILE...
# Acts on the folder that a setting in $config names. Debian and Flatpak name folders that belong to the system, so
# for one outside the home folder the files also go to RetroArch's usual place under $base.
place() {
    local setting=$1 usual=$base/$2 subfolder=$3 folder=
    shift 3
    [[ ! -f $config ]] || folder=$(sed -n "s/^$setting *= *\"\(.*\)\".*/\1/p" "$config" | head -n 1)
    case $folder in
    \~/*) folder=$HOME${folder#\~} ;;
    /*) ;;
    *) folder=$usual ;;
    esac
    folder=${folder%/}
    [[ $folder == "$HOME"/* || $folder == "$usual" ]] || "$action" "$usual$subfolder" "$@"
    if [[ $folder != /app/* ]] && is_writable "$folder"; then
        "$action" "$folder$subfolder" "$@"
    elif [[ $action == put ]]; then
        echo "RetroArch looks in $folder, which you cannot write to."
        echo "  Choose $usual under Settings > Directory ($setting)."
        [[ $folder == /app/* ]] || printf '  Or run: sudo cp -R %q %q\n' "$usual${subfolder:-/$1}" "$folder/"
    fi
}

# for_retroarch BASE CONFIG INFO_FOLDER
for_retroarch() {
    base=$1 config=$2
    place libretro_directory cores '' "$core"
    place libretro_info_path "$3" '' "$info"
    place video_shader_dir shaders /openrf "${shaders[@]}"
    place core_assets_directory downloads /openrf "${game[@]}"
}

if [[ -n ${PREFIX:-}${DESTDIR:-} ]]; then
    prefix=${PREFIX:-/usr/local}
    cores=$prefix/lib/libretro
    multiarch=$prefix/lib/$(uname -m)-linux-gnu/libretro
    [[ ! -d $multiarch ]] || cores=$multiarch
    "$action" "$cores" "$core"
    "$action" "$prefix/share/libretro/info" "$info"
    "$action" "$prefix/share/libretro/shaders/openrf" "${shaders[@]}"
    "$action" "$prefix/share/openrf" "${game[@]}"
    "$action" "$prefix/bin" openrf
elif [[ $OSTYPE == darwin* ]]; then
    mac="$HOME/Library/Application Support/RetroArch"
    for_retroarch "$mac" "$mac/config/retroarch.cfg" info
else
    native=${XDG_CONFIG_HOME:-$HOME/.config}/retroarch
    flatpak=$HOME/.var/app/org.libretro.RetroArch/config/retroarch
    [[ ! -d $flatpak ]] || for_retroarch "$flatpak" "$flatpak/retroarch.cfg" cores
    if [[ -f $native/retroarch.cfg ]]; then
        for_retroarch "$native" "$native/retroarch.cfg" cores
    elif [[ ! -d $flatpak ]]; then
        # RetroArch has not run yet, and will start from the system's settings.
        for_retroarch "$native" /etc/retroarch.cfg cores
    fi
fi
