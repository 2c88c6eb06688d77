#!/usr/bin/env bash
# A mistake given on the command line shows beside the right chicken, and its recording verifies and says so.
# shellcheck source=tests/window/harness.sh
source "$(dirname "$0")/harness.sh"

cat >level.toml <<'EOF'
goal = "none"
things = [{ type = "chicken", x = 600, y = 200 }, { type = "wall", x = 0, y = 260, w = 1280, h = 8 }]
EOF
right_hitbox='#7dffb0'

status=0
"$coincoop" play level.toml --mistake nine-cell 2>said || status=$?
if ((status != 2)) || ! grep -q "did you mean 'nine-cells'" said; then fail "a wrong name gave $status: $(<said)"; fi

start_game play level.toml --mistake nine-cells --record run.replay
xdotool keydown s
sees "parted at tick"
wait_for "the right chicken left behind at the wall" shows $right_hitbox sprite chicken-idle
xdotool keyup s
stop_game

"$coincoop" verify run.replay >state.json 2>said || fail "the recording does not verify"
grep -q "mistake 'nine-cells'" said || fail "verify does not name the mistake"
