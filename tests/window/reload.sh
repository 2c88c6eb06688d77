#!/usr/bin/env bash
# A save by rename reloads the level, a broken save shows its error until mended, and the chicken keeps its place.
# shellcheck source=tests/window/harness.sh
source "$(dirname "$0")/harness.sh"

# save CHICKEN_X THING
save() {
    cat >next.toml <<EOF
goal = "none"
things = [{ type = "chicken", x = $1, y = 320 }, $2]
EOF
    mv next.toml level.toml
}
pickup_hitbox='#f0e442'

save 400 ""
start_game level.toml --debug --record run.replay
not shows $pickup_hitbox sprite coin || fail "there is a coin before one was added"

save 100 '{ type = "coin", x = 800, y = 300 }'
wait_for "the new coin" shows $pickup_hitbox sprite coin

save 100 '{ type = "coni", x = 800, y = 300 }'
sees coni
shows $pickup_hitbox sprite coin || fail "the old level did not keep running"

save 100 ""
sees_no coni
not shows $pickup_hitbox sprite coin || fail "the mended level was not loaded"
stop_game

"$coincoop" verify run.replay | grep -q '"x": 400,' || fail "the chicken did not stay where it was"
