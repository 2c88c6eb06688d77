#!/usr/bin/env bash
# Copies a block and a word through the system's clipboard.
# shellcheck source=tests/window/harness.sh
source "$(dirname "$0")/harness.sh"

# The template is 24 by 16 tiles, centred on the stage.
point_at_tile() { xdotool mousemove --window "$window" $((260 + 32 * $1)) $((121 + 32 * $2)); }

start_game edit copied.toml
xdotool key v
point_at_tile 9 11
xdotool mousedown 1
point_at_tile 13 11
xdotool mouseup 1
# The window manager holds up a click for a moment, so a key could overtake it.
wait_for "the Thing tab, which a selection opens" shows '#3b2a20' 4x4+1057+66
xdotool key ctrl+c
point_at_tile 3 2
xdotool key ctrl+v ctrl+s
wait_for "the pasted coins in the file" grep -qx '\.\.ooo\.*' copied.toml

xdotool key Escape
click 1180 102 # The name.
wait_for "the old name selected" shows '#ffc93c' 40x10+1125+97
xdotool type "Duck Pond"
xdotool key ctrl+shift+Left ctrl+x Home ctrl+v space End BackSpace ctrl+s
wait_for "the words swapped" grep -qx 'name = "Pond Duck"' copied.toml
stop_game
