#!/usr/bin/env bash
# After a resize, a click lands on the button under the pointer, and a changed option is saved on the way out.
# shellcheck source=tests/window/harness.sh
source "$(dirname "$0")/harness.sh"
selected='#ffc93c' bar='#000000'

start_game
shows $selected 60x20+520+240 || fail "a pointer that has not moved changed the selection"
# Nor may going to full screen and back change it, or the keys below would choose another button.
for size in 1600x900 1280x720; do
    xdotool key F11
    wait_for "a window of $size" has_size $size
done
# Half size, with 120 px bars above and below.
xdotool windowsize --sync "$window" 640 600
wait_for "bars round the picture" shows $bar 600x100+20+10
wait_for "the title at half size" shows $selected 20x20+256+240

xdotool key Up Up Return
wait_for "the options" shows $selected 20x10+320+176
click 455 182
xdotool key Escape
wait_for "saved settings" grep -q '"music": 70' player/coincoop/settings.json

# The first level waits for a key, and can be skipped from its pause menu.
click 320 243
xdotool key Escape Up Up Up Return
wait_for "a skipped level" grep -q '"skipped": true' player/coincoop/progress.json
xdotool key Escape Up Up Return
wait_for "the card under the map" shows '#fff6e0' 10x4+600+380
stop_game
