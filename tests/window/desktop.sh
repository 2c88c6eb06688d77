#!/usr/bin/env bash
# The music stops while the window is minimised, and its size is kept for the next launch, in the default folder when
# XDG_DATA_HOME is empty.
# shellcheck source=tests/window/harness.sh
source "$(dirname "$0")/harness.sh"
export HOME=$scratch/home XDG_DATA_HOME='' SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=$scratch/sound.raw

# Of the last quarter of a second.
is_sounding() { (($(tail -c 32000 sound.raw | tr -d '\0' | wc -c) > 0)); }
is_silent() { ! is_sounding; }

start_game
wait_for "music" is_sounding
xdotool windowminimize --sync "$window"
wait_for "silence" is_silent
xdotool windowactivate --sync "$window"
wait_for "the music again" is_sounding

resize 800x600
xdotool key F11
wait_for "full screen" has_size 1600x900
wait_for "settings in the default folder" test -s home/.local/share/coincoop/settings.json
stop_game

start_game
wait_for "full screen from the start" has_size 1600x900
xdotool key F11
wait_for "the size that the window had before" has_size 800x600
stop_game

start_game
has_size 800x600 || fail "the window did not open at its last size"
stop_game
