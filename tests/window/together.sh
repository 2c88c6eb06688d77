#!/usr/bin/env bash
# Two on one keyboard win a level for two by real keys. Then --players seats three, and one leaves by the pause menu.
# shellcheck source=tests/window/harness.sh
source "$(dirname "$0")/harness.sh"

cat >pair.toml <<'EOF'
players = 2
legend.P = { type = "switch", hold = true }
map = "P.@...G.E"
EOF

start_game play pair.toml --record run.replay
sees "Player 1: W A S D and V"
sees "Player 2: Arrows and /"
xdotool keydown a keydown Right
sees "Home safe!"
xdotool keyup a keyup Right
stop_game
"$coincoop" verify run.replay >state.json || fail "the recording does not verify"
grep -q '"status": "won".*"chickens"' state.json || fail "the recording ends at $(<state.json)"

echo 'map = "@....E"' >solo.toml
start_game play solo.toml --players 3
sees "Player 3: Press a button on a gamepad"
xdotool key Escape
click Players
click "Player 1 leaves"
sees_no "Arrows and /"
sees "Keyboard"
stop_game
