#!/usr/bin/env bash
# A real pointer drags a box until the step is done, and Next moves on.
scene=$(realpath "$(dirname "$0")/../../levels/lab/course/01-overlap.toml")
# shellcheck source=tests/window/harness.sh
source "$(dirname "$0")/harness.sh"

start_game play "$scene"
sees "step 1 of 2"
not has_words "You did it!" || fail "the step was done before anything was dragged"
read -r puddle_x _ < <(box_of sprite mud)
read -r _ y _ h < <(box_of sprite 'chicken-*')
point_at sprite 'chicken-*' 50 60
xdotool mousedown 1 mousemove --window "$window" "$puddle_x" $((y + h * 60 / 100)) mouseup 1
sees "You did it!"
click Next
sees "step 2 of 2"
stop_game
