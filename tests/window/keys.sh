#!/usr/bin/env bash
# A direction held as a pause ends moves the chicken, the Space that closes the menu is no jump even when the
# keyboard repeats it, and the right Alt key with Enter goes to full screen.
# shellcheck source=tests/window/harness.sh
source "$(dirname "$0")/harness.sh"

# The walk to the coin outlasts the keyboard's delay before repeating.
cat >level.toml <<'EOF'
mode = "platform"
bounds = { x = 0, y = 0, w = 1280, h = 720 }
things = [
  { type = "chicken", x = 100, y = 576 },
  { type = "wall", x = 0, y = 600, w = 1280, h = 120 },
  { type = "coin", x = 500, y = 400, w = 32, h = 200 },
]
EOF

start_game play level.toml --record run.replay
xdotool key Escape
wait_for "the pause menu" is_selected target "Carry on"

xdotool keydown Alt_R key Return keyup Alt_R
wait_for "full screen" has_size 1600x900
xdotool key F11
wait_for "a window again" has_size 1280x720
wait_for "the pause menu still open" is_selected target "Carry on"

xdotool keydown d keydown space
wait_for "a win with the key that was down before the menu closed" test -s run.replay
xdotool keyup d keyup space
stop_game
grep -q '"keys":.*right' run.replay || fail "the recording has no keys"
! grep -qE '"keys":.*action' run.replay || fail "Space reached the game"
