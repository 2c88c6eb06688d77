#!/usr/bin/env bash
# Remakes the README's animation from a replay: a few seconds as played, then a few with the overlay on.
# Needs ImageMagick. Usage: docs/images/animate.sh [PROGRAM]
set -euo pipefail
coincoop=$(realpath "${1:-$(dirname "$0")/../../build/coincoop}")
cd "$(dirname "$0")/../.."
frames=$(mktemp -d)
trap 'rm -rf "$frames"' EXIT

"$coincoop" solve levels/2-hills/01-morning-meadow.toml -o "$frames/run.replay" >/dev/null
film() { "$coincoop" film "$frames/run.replay" -o "$frames" --every 3 --width 640 "$@"; }
film --from 420 --to 600
film --from 601 --to 720 --debug
convert "$frames"/*.png -sample 25% -append +dither -colors 128 -unique-colors "$frames/palette.gif"
convert -delay 5 "$frames"/*.png +dither -remap "$frames/palette.gif" -layers optimize docs/images/play.gif
