#!/usr/bin/env bash
# A real pointer drags a box until the step is done, and Next moves on.
scene=$(realpath "$(dirname "$0")/../../levels/lab/course/01-overlap.toml")
# shellcheck source=tests/window/harness.sh
source "$(dirname "$0")/harness.sh"

why_plate='#dcefc4' card=392x684+872+16

start_game play "$scene"
lacks $why_plate $card || fail "the step was done before anything was dragged"
xdotool mousemove --window "$window" 200 140 mousedown 1 mousemove --window "$window" 560 140 mouseup 1
wait_for "the step's why" shows $why_plate $card
click 1184 634
wait_for "the next step" lacks $why_plate $card
stop_game
