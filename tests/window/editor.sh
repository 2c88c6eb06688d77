#!/usr/bin/env bash
# Paints a new level with the mouse, types its name, saves it and wins it.
# shellcheck source=tests/window/harness.sh
source "$(dirname "$0")/harness.sh"

start_editor painted.toml
stroke 3 11 10 12 # Rubs out the coins overhead, which walking cannot reach.
stroke 1 9 4 7    # A roof of walls.
click coin
stroke 1 13 5 9
click name
wait_for "the old name selected" is_selected text "My Level"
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
