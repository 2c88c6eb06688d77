#!/usr/bin/env bash
# Redraws coincoop.png from the game's sprites. Needs librsvg2-bin and imagemagick.
set -euo pipefail
cd "$(dirname "$0")"

# In the order of the tiles in coincoop.tsx: a sprite, its size, and the side of the tile that it sits against.
tiles=(
    "chicken-idle 32x32 south" "lift-mid 32x16 north" "ball 26x26 center" "fox-0 32x20 south" "hawk-0 32x26 center"
    "coin-0 24x24 center" "heart 26x26 center" "magnet 26x26 center" "key 26x26 center" "door 32x32 center"
    "checkpoint-off 24x32 south" "exit-open 32x32 south" "teleporter 32x32 center" "spikes 32x32 south"
    "puddle 32x32 center" "spring-0 32x32 south" "bumper-0 32x32 center" "trampoline-0 32x16 south"
    "ledge-mid 32x12 north" "hills-wall 32x32 center" "saw 28x28 center" "switch 28x28 south" "gate 32x32 center"
    "crumble 32x32 center" "bale 32x32 center" "wind 32x32 center" "sign 30x30 south" "chick 22x22 south"
)

scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
for n in "${!tiles[@]}"; do
    read -r sprite size side <<<"${tiles[n]}"
    rsvg-convert -w "${size%x*}" -h "${size#*x}" "../sprites/$sprite.svg" |
        convert - -background none -gravity "$side" -extent 32x32 "PNG32:$scratch/$((100 + n)).png"
done
montage "$scratch"/*.png -background none -tile 10x -geometry +0+0 -strip PNG32:coincoop.png
