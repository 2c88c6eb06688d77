#!/usr/bin/env bash
# Remakes the README's animation from a replay: a few seconds as played, then a few with the overlay on.
# Needs ImageMagick. Usage: docs/images/animate.sh [PROGRAM]
set -euo pipefail
coincoop=$(realpath "${1:-$(dirname "$0")/../../build/coincoop}")
cd "$(dirname "$0")/../.."
frames=$(mktemp -d)
trap 'rm -rf "$frames"' EXIT

"$coincoop" simulate levels/1-yard/01-morning-showers.toml --keys @assets/ghosts/1-yard/01-morning-showers.keys \
    --record "$frames/run.replay" >/dev/null
film() { "$coincoop" film "$frames/run.replay" -o "$frames" --every 3 --width 640 "$@"; }
film --from 1200 --to 1350
film --from 1351 --to 1410 --debug
convert "$frames"/*.png -sample 25% -append +dither -colors 128 -unique-colors "$frames/palette.gif"
convert -delay 5 "$frames"/*.png +dither -remap "$frames/palette.gif" -layers optimize docs/images/play.gif
