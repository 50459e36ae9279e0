#!/usr/bin/env bash
# Usage: [DISC=game.cue] play.sh CORE FOLDER
# Starts the core in RetroArch. Without a display it plays for a few seconds under Xvfb and keeps a screenshot.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
mkdir -p "$2"
folder=$(cd "$2" && pwd)

# RetroArch allows rewind and netplay only to a core that it finds in its core folder, with an info file.
core=$folder/openrf_libretro.${1##*.}
rm -f "$core"
cp "$1" "$core"
cp "$root/openrf_libretro.info" "$folder/"
# These settings last for one run: saving them would hide the player's other cores.
cat >"$folder/play.cfg" <<END
config_save_on_exit = "false"
libretro_directory = "$folder"
libretro_info_path = "$folder"
core_info_cache_enable = "false"
rewind_enable = "true"
END

command=(retroarch --verbose --libretro "$core" --appendconfig "$folder/play.cfg")
if [[ -n ${DISC:-} ]]; then
    # Within quotes, the shell leaves a tilde as it is.
    [[ $DISC != \~/* ]] || DISC=$HOME${DISC#\~}
    [[ -e $DISC ]] || { echo "There is no such disc: $DISC" >&2 && exit 1; }
    [[ $DISC == /* ]] || DISC=$PWD/$DISC
    command+=("$DISC")
fi

# Runs a command that ends in RetroArch, and shows the core's lines of its log.
logged() {
    "$@" 2>&1 | tee "$folder/retroarch.log" | { grep --line-buffered -F '[OpenRF]' || true; } ||
        { echo "RetroArch failed. Its log is $folder/retroarch.log" >&2 && exit 1; }
}

# Debian's RetroArch aborts without a session bus.
if [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} || $OSTYPE == darwin* ]]; then
    [[ -n ${DBUS_SESSION_BUS_ADDRESS:-} || $OSTYPE == darwin* ]] || command=(dbus-run-session -- "${command[@]}")
    echo "Arrows move; Z, X and A are the three buttons; Enter pauses; hold R to rewind; F1 opens RetroArch's menu."
    logged "${command[@]}"
    exit
fi

echo "There is no display, so RetroArch plays a demo under Xvfb."
"$root/scripts/need.sh" xvfb-run xauth xdotool
home=$folder/home
screenshot=$folder/screenshot.png
rm -rf "$home" "$screenshot"
mkdir -p "$home"
echo 'openrf_boot = "1p"' >"$home/options.cfg"
cat "$root/scripts/headless.cfg" - >"$home/retroarch.cfg" <<END
core_options_path = "$home/options.cfg"
savefile_directory = "$home"
END
# Launches a tank, then drives and fires for as long as RetroArch runs.
demo='"$@" & while kill -0 $! 2>/dev/null; do xdotool keydown Up keydown z sleep 0.2 keyup z sleep 0.8; done; wait $!'
# Without -noreset, the server would restart whenever xdotool is its only client, and turn RetroArch away.
logged env -u XDG_CONFIG_HOME HOME="$home" SDL_AUDIODRIVER=dummy \
    xvfb-run --auto-servernum --server-args '-screen 0 1280x1024x24 -noreset' bash -c "$demo" demo \
    dbus-run-session -- "${command[@]}" --config "$home/retroarch.cfg" \
    --max-frames 600 --max-frames-ss --max-frames-ss-path "$screenshot"
[[ -s $screenshot ]] || { echo "RetroArch took no screenshot. Its log is $folder/retroarch.log" >&2 && exit 1; }
echo "Screenshot: $screenshot"
