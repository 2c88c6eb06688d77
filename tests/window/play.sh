#!/usr/bin/env bash
# Real keys take a coin and toggle the overlay, and the recording of the run verifies.
# shellcheck source=tests/window/harness.sh
source "$(dirname "$0")/harness.sh"

cat >level.toml <<'EOF'
goal = "none"
bounds = { x = 0, y = 0, w = 1280, h = 720 }
things = [
  { type = "chicken", x = 400, y = 320 },
  { type = "coin", x = 500, y = 300, w = 64, h = 64 },
  { type = "wall", x = 700, y = 200, w = 32, h = 300 },
]
EOF
cyan='#00e0ff' pickup_hitbox='#f0e442'

start_game play level.toml --record run.replay
not shows $cyan || fail "the overlay is on from the start"
xdotool key F1
wait_for "the overlay" shows $cyan
wait_for "the coin's hitbox" shows $pickup_hitbox sprite coin
not shows $cyan sprite 'chicken-*' || fail "the chicken is outlined before it has met anything"

xdotool keydown d
sees "1 / 1"
wait_for "the wall outlined as the chicken meets it" shows $cyan sprite wall
xdotool keyup d key grave
wait_for "the overlay gone" not shows $cyan
stop_game

"$coincoop" verify run.replay >state.json || fail "the recording does not verify"
grep -q '"score": 1,.*"x": 676,' state.json || fail "the recording ends at $(<state.json)"
