#!/usr/bin/env bash
# Solves afresh each campaign level whose stored script is missing or no longer wins unhurt. Takes the program's path.
set -euo pipefail
coincoop=$1
cd "$(dirname "$0")"
status=0

# Every state must show the most lives so far, so that a heart cannot hide a lost one.
wins() {
    "$coincoop" simulate "$1" --keys "@$2" --every 1 2>/dev/null |
        awk -F '"lives": ' '{ lives = $2 + 0; if (lives < most) hurt = 1; most = lives; won = /"won"/ } END { exit hurt || !won }'
}

for level in ../../levels/[0-9]*/*.toml; do
    name=${level#../../levels/}
    script=${name%.toml}.keys
    if wins "$level" "$script"; then continue; fi
    if keys=$("$coincoop" solve "$level"); then
        mkdir -p "$(dirname "$script")"
        echo "$keys" >"$script"
    else
        status=1
    fi
done
exit $status
