#!/usr/bin/env bash
# Paints a new level with the mouse, types its name, saves it and wins it.
# shellcheck source=tests/window/harness.sh
source "$(dirname "$0")/harness.sh"

# The template is 24 by 16 tiles, centred on the stage.
point_at_tile() { xdotool mousemove --window "$window" $((260 + 32 * $1)) $((121 + 32 * $2)); }

# stroke BUTTON ROW FROM_COLUMN TO_COLUMN
stroke() {
    point_at_tile "$3" "$2"
    xdotool mousedown "$1"
    point_at_tile "$4" "$2"
    xdotool mouseup "$1"
}

start_game edit painted.toml
stroke 3 11 10 12 # Rubs out the coins overhead, which walking cannot reach.
stroke 1 9 4 7    # A roof of walls.
click 107 84      # The coin in the palette.
stroke 1 13 5 9
click 1180 102 # The name.
wait_for "the old name selected" shows '#ffc93c' 40x10+1125+97
xdotool type Pond
xdotool key ctrl+s
wait_for "the painted coins in the file" grep -qx '\.\.@\.\.ooooo\.*E\.\.' painted.toml
grep -qx '\.\.\.\.####\.*' painted.toml || fail "the walls were not saved"
grep -qx 'name = "Pond"' painted.toml || fail "the typed name was not saved"
stop_game

start_game play painted.toml
xdotool keydown Right
wait_for "a win" grep -rq painted.toml "$XDG_DATA_HOME" --include 'progress*'
xdotool keyup Right
stop_game
