#!/usr/bin/env bash
# Records each jackpot with four players in build/jackpots, for `./run bench draw` and `./run web bench` to time.
# The first player has the level's own best run, and the others wander by the keys of other jackpots.
set -euo pipefail
cd "$(dirname "$0")/../../levels"
mapfile -t levels < <(grep -l '^goal = "jackpot"' [0-9]*/*.toml)
mkdir -p ../build/jackpots
for n in "${!levels[@]}"; do
    keys=()
    for player in 0 1 2 3; do
        level=${levels[(n + player) % ${#levels[@]}]}
        keys+=(--keys "@../assets/ghosts/${level%.toml}.keys")
    done
    ../run simulate "${levels[n]}" "${keys[@]}" --record "../build/jackpots/$(basename "${levels[n]}" .toml).replay" >/dev/null
done
