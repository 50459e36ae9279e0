#!/usr/bin/env bash
# Usage: [PREFIX=/usr] [DESTDIR=folder] install.sh [--uninstall]
# Installs the core, its info file, the shader presets, the cheat file and the built-in disc, which lie beside this script.
# RetroArch's configuration is only read, and no save is deleted.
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
# RetroArch names a save after the content, or after the core when there is none. This way the two are one file.
game=(game/OpenRF.cue game/openrf.bin)
# In a folder named after the core, RetroArch loads it by itself for content of the same name.
cheats=cheats/OpenRF.cht

# remove_old_sheet FOLDER
# Release 0.1.0 installed the sheet as openrf.cue. Where case is ignored that name also finds the new sheet, so this
# must come before the new one is put in place.
remove_old_sheet() {
    grep -qs '^FILE "openrf.bin"' "$1/openrf.cue" || return 0
    rm "$1/openrf.cue"
    echo "Removed $1/openrf.cue"
}

# put FOLDER FILE...
put() {
    local folder=${DESTDIR:-}$1 file
    shift
    mkdir -p "$folder"
    [[ $1 != "${game[0]}" ]] || remove_old_sheet "$folder"
    # RetroArch reads no new info file until it finds this one, which it then deletes. So a package must not own it.
    [[ $1 != "$info" || -n ${DESTDIR:-} ]] || : >"$folder/core_info.refresh"
    for file; do
        if [[ $file == "$cheats" && -z ${PREFIX:-}${DESTDIR:-} && -f $folder/${file##*/} ]]; then
            echo "Kept $folder/${file##*/}, in which RetroArch saves your choice of cheats"
            continue
        fi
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
    [[ $1 != "${game[0]}" ]] || remove_old_sheet "$folder"
    [[ $1 != "$info" ]] || rm -f "$folder/core_info.refresh"
    for file; do
        [[ -e $folder/${file##*/} ]] || continue
        rm "$folder/${file##*/}"
        echo "Removed $folder/${file##*/}"
    done
    # A folder of our own goes too, unless the player has put something in it.
    [[ ${folder##*/} != openrf && ${folder##*/} != OpenRF ]] || rmdir "$folder" 2>/dev/null || true
}

is_writable() {
    local folder=$1
    until [[ -e $folder ]]; do folder=$(dirname "$folder"); done
    [[ -d $folder && -w $folder ]]
}

# configured_folder SETTING USUAL_FOLDER
configured_folder() {
    local folder=
    [[ ! -f $config ]] || folder=$(sed -n "s/^$1 *= *\"\(.*\)\".*/\1/p" "$config" | head -n 1)
    case $folder in
    \~/*) folder=$HOME${folder#\~} ;;
    /*) ;;
    *) folder=$base/$2 ;;
    esac
    echo "${folder%/}"
}

# place SETTING USUAL_FOLDER SUBFOLDER FILE...
# Acts on the folder that a setting in $config names. Debian and Flatpak name folders that belong to the system, so
# for one outside the home folder the files also go to RetroArch's usual place under $base.
place() {
    local setting=$1 usual=$base/$2 subfolder=$3 folder
    folder=$(configured_folder "$1" "$2")
    shift 3
    [[ $folder == "$HOME"/* || $folder == "$usual" ]] || "$action" "$usual$subfolder" "$@"
    if [[ $folder != /app/* ]] && is_writable "$folder"; then
        "$action" "$folder$subfolder" "$@"
    elif [[ $action == put ]]; then
        echo "RetroArch looks in $folder, which you cannot write to."
        echo "  Choose $usual under Settings > Directory ($setting)."
        [[ $folder == /app/* ]] || printf '  Or run: sudo cp -R %q %q\n' "$usual${subfolder:-/$1}" "$folder/"
    fi
}

# merge_old_save FILE
# Adds the records that the old sheet saved in openrf.srm to the OpenRF.srm beside it.
merge_old_save() {
    local old=$1 new=${1%/*}/OpenRF.srm
    # Where case is ignored the two are one file. A second merge would bring back records that were deleted since.
    [[ -f $old && ! $old -ef $new && $old -nt $old.merged ]] || return 0
    if "$here/openrf" scores "$new" --import "$old" >/dev/null; then
        echo "This folder's openrf.srm has been merged into OpenRF.srm." >"$old.merged"
        echo "Merged $old into $new"
    else
        echo "The records in $old could not be merged. To try again:"
        printf '  %q scores %q --import %q\n' "$here/openrf" "$new" "$old"
    fi
}

# RetroArch keeps a save beside the content or in its save folder, where it may sort by content folder and by core.
merge_old_saves() {
    local saves downloads folder
    saves=$(configured_folder savefile_directory saves)
    downloads=$(configured_folder core_assets_directory downloads)
    [[ -d $downloads/openrf ]] || downloads=$base/downloads
    for folder in {"$saves","$saves/openrf","$downloads/openrf"}{,/OpenRF}; do
        merge_old_save "$folder/openrf.srm"
    done
}

# for_retroarch BASE CONFIG INFO_FOLDER CHEATS_FOLDER
for_retroarch() {
    base=$1 config=$2
    place libretro_directory cores '' "$core"
    place libretro_info_path "$3" '' "$info"
    place video_shader_dir shaders /openrf "${shaders[@]}"
    place cheat_database_path "$4" /OpenRF "$cheats"
    place core_assets_directory downloads /openrf "${game[@]}"
    [[ $action != put ]] || merge_old_saves
}

if [[ -n ${PREFIX:-}${DESTDIR:-} ]]; then
    prefix=${PREFIX:-/usr/local}
    cores=$prefix/lib/libretro
    case $(uname -m) in
    armv[78]l) multiarch=$prefix/lib/arm-linux-gnueabihf/libretro ;;
    i?86) multiarch=$prefix/lib/i386-linux-gnu/libretro ;;
    *) multiarch=$prefix/lib/$(uname -m)-linux-gnu/libretro ;;
    esac
    [[ ! -d $multiarch ]] || cores=$multiarch
    "$action" "$cores" "$core"
    "$action" "$prefix/share/libretro/info" "$info"
    "$action" "$prefix/share/libretro/shaders/openrf" "${shaders[@]}"
    "$action" "$prefix/share/libretro/cheats/OpenRF" "$cheats"
    "$action" "$prefix/share/openrf" "${game[@]}"
    "$action" "$prefix/bin" openrf
elif [[ $OSTYPE == darwin* ]]; then
    mac="$HOME/Library/Application Support/RetroArch"
    for_retroarch "$mac" "$mac/config/retroarch.cfg" info cht
else
    native=${XDG_CONFIG_HOME:-$HOME/.config}/retroarch
    flatpak=$HOME/.var/app/org.libretro.RetroArch/config/retroarch
    [[ ! -d $flatpak ]] || for_retroarch "$flatpak" "$flatpak/retroarch.cfg" cores cheats
    if [[ -f $native/retroarch.cfg ]]; then
        for_retroarch "$native" "$native/retroarch.cfg" cores cheats
    elif [[ ! -d $flatpak ]]; then
        # RetroArch has not run yet, and will start from the system's settings.
        for_retroarch "$native" /etc/retroarch.cfg cores cheats
    fi
fi
