#!/usr/bin/env bash
# Paints a level, is killed, gets the work back, saves it under a typed name and exports it in a pack.
# shellcheck source=tests/window/harness.sh
source "$(dirname "$0")/harness.sh"

export XDG_CONFIG_HOME=$scratch/config
mkdir config
echo "XDG_DOWNLOAD_DIR=\"$scratch/Загрузки\"" >config/user-dirs.dirs
mine=$XDG_DATA_HOME/coincoop

start_editor new.toml
stroke 1 9 4 4
wait_for "the work kept" grep -rqx '\.\.\.\.#\.*' "$mine/recovery"
kill -KILL "$game"
wait "$game" 2>/dev/null || true

start_game
click "Open the editor"
sees_no "Ask me next time"
xdotool key Escape ctrl+shift+s
wait_for "the question of a name" box_of target OK
xdotool type 'Wide pond'
xdotool key Return
wait_for "the recovered wall in the new file" grep -qx '\.\.\.\.#\.*' "$mine/levels/Wide pond.toml"

xdotool key Escape
click "Make levels"
click "Make a pack"
click "Wide pond*"
click Export
wait_for "a zip" test -s "Загрузки/My pack.zip"
stop_game
"$coincoop" solve "Загрузки/My pack.zip" || fail "the exported pack cannot be won"
