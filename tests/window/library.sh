#!/usr/bin/env bash
# Paints a level, is killed, gets the work back, saves it under a typed name and exports it in a pack.
# shellcheck source=tests/window/harness.sh
source "$(dirname "$0")/harness.sh"

export XDG_CONFIG_HOME=$scratch/config
mkdir config
echo "XDG_DOWNLOAD_DIR=\"$scratch/Загрузки\"" >config/user-dirs.dirs
mine=$XDG_DATA_HOME/coincoop

corner() { picture | convert xwd:- -crop 1x1+8+25 txt:-; }
has_left_title() { [[ $(corner) != "$title_corner" ]]; }

start_game edit new.toml
click 388 409 # A wall.
wait_for "the work kept" grep -rqx '\.\.\.\.#\.*' "$mine/recovery"
kill -KILL "$game"
wait "$game" 2>/dev/null || true

start_game
title_corner=$(corner)
xdotool key Return # Open the editor.
wait_for "the editor under its question" has_left_title
xdotool key Escape ctrl+shift+s
wait_for "a field" shows '#ffffff' 20x10+890+340
xdotool type 'Wide pond'
xdotool key Return
wait_for "the recovered wall in the new file" grep -qx '\.\.\.\.#\.*' "$mine/levels/Wide pond.toml"

xdotool key Escape
click 640 522 # Editor.
xdotool key Up Up Return # Make a pack.
click 250 220 # The level.
click 1140 672 # Export.
wait_for "a zip" test -s "Загрузки/My pack.zip"
stop_game
"$coincoop" solve "Загрузки/My pack.zip" || fail "the exported pack cannot be won"
