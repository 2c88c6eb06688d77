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
pickup_hitbox='#f0e442' round_the_coin=80x80+492+292 chicken_hitbox='#ffffff'

start_game play lab/level.toml --record run.replay
wait_for "the coin's hitbox" shows $pickup_hitbox $round_the_coin

xdotool keydown period keydown d
wait_for "the coin taken by a held step key" lacks $pickup_hitbox $round_the_coin
xdotool keyup period keyup d keydown comma
wait_for "the coin back" shows $pickup_hitbox $round_the_coin
wait_for "the chicken back at its start" shows $chicken_hitbox 1x1+410+320
xdotool keyup comma keydown d key period period period
wait_for "the chicken three ticks on" shows $chicken_hitbox 1x1+445+320
xdotool keyup d
stop_game

"$coincoop" verify run.replay >state.json || fail "the recording does not verify"
grep -q '"tick": 3,.*"score": 0,.*"x": 422,' state.json || fail "the recording ends at $(<state.json)"
