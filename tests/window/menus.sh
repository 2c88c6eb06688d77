#!/usr/bin/env bash
# After a resize, a click lands on the button under the pointer, and a changed option is saved on the way out.
# shellcheck source=tests/window/harness.sh
source "$(dirname "$0")/harness.sh"

start_game
is_selected target Play || fail "a pointer that has not moved changed the selection"
for size in 1600x900 1280x720; do
    xdotool key F11
    wait_for "a window of $size" has_size $size
    wait_for "Play still selected at $size" is_selected target Play
done

# At this size the canvas is scaled, and so must a click be.
resize 1500x840
click Options
click "Screen shake"
wait_for "the clicked row selected" is_selected target "Screen shake"
xdotool key Escape
wait_for "saved settings" grep -q '"shake": false' player/coincoop/settings.json

# The opening gives way to the first level, which waits for a key, and can be skipped from its pause menu.
click Play
wait_for "the fox with the chicks" box_of sprite bale-sack
sees "Ready?"
xdotool key Escape
click "Skip this level"
click "Skip it"
wait_for "a skipped level" grep -q '"skipped": true' player/coincoop/progress.json
sees_no Paused
xdotool key Escape
click "Leave level"
sees Skipped
stop_game
