#!/usr/bin/env bash
# A zip opens as a world, is played through by Next level, and can be kept.
# shellcheck source=tests/window/harness.sh
source "$(dirname "$0")/harness.sh"
progress=player/coincoop/progress.json
has_records() { [[ $(grep -c '"packs/' "$progress") == "$1" ]]; }

mkdir bugs
echo "map = '@.o'" >bugs/1.toml
echo "map = '@..o'" >bugs/2.toml
"$coincoop" pack bugs -o bugs.zip

start_game bugs.zip
for level in 1 2; do
    xdotool key Return keydown Right
    wait_for "a record on level $level" has_records $level
    xdotool keyup Right
    sees "Home safe!"
done
xdotool key Return
click "Keep in My levels"
wait_for "the kept pack" cmp bugs.zip player/coincoop/levels/bugs.zip
stop_game TERM
