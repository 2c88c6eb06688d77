#!/usr/bin/env bash
# Copies a block and a word through the system's clipboard.
# shellcheck source=tests/window/harness.sh
source "$(dirname "$0")/harness.sh"

start_editor copied.toml
xdotool key v
stroke 1 11 9 13
sees "Tiles: "
xdotool key ctrl+c
point_at_tile 3 2
xdotool key ctrl+v ctrl+s
wait_for "the pasted coins in the file" grep -qx '\.\.ooo\.*' copied.toml

xdotool key Escape
click name
wait_for "the old name selected" is_selected text "My Level"
xdotool type "Duck Pond"
xdotool key ctrl+shift+Left ctrl+x Home ctrl+v space End BackSpace ctrl+s
wait_for "the words swapped" grep -qx 'name = "Pond Duck"' copied.toml
stop_game
