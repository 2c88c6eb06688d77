#!/usr/bin/env bash
# Real keys step a frozen game over a coin and rewind it, and the recording is the timeline as it then stands.
# shellcheck source=tests/window/harness.sh
source "$(dirname "$0")/harness.sh"

mkdir lab
cat >lab/level.toml <<'EOF'
# lab: frozen
goal = "none"
bounds = { x = 0, y = 0, w = 1280, h = 720 }
things = [
  { type = "chicken", x = 410, y = 320 },
  { type = "coin", x = 500, y = 300, w = 64, h = 64 },
]
EOF
pickup_hitbox='#f0e442'

start_game play lab/level.toml --record run.replay
wait_for "the coin's hitbox" shows $pickup_hitbox sprite coin

xdotool keydown period keydown d
wait_for "the coin taken by a held step key" not shows $pickup_hitbox sprite coin
xdotool keyup period keyup d keydown comma
wait_for "the coin back" shows $pickup_hitbox sprite coin
sees "tick 0 of"
xdotool keyup comma keydown d key period period period
sees "tick 3 of 3"
xdotool keyup d
stop_game

"$coincoop" verify run.replay >state.json || fail "the recording does not verify"
grep -q '"tick": 3,.*"score": 0,.*"x": 422,' state.json || fail "the recording ends at $(<state.json)"
