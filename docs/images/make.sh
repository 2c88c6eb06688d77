#!/usr/bin/env bash
# Remakes the pictures in docs/collision.md and docs/lab.md, but for course.png, which is of a window. Needs ImageMagick.
# Usage: docs/images/make.sh [PROGRAM]
set -euo pipefail
images=$(dirname "$(realpath "$0")")
root=$images/../..
coincoop=${1:-$root/build/coincoop}

# picture NAME CROP LEVEL OPTIONS...
picture() {
    local file=$images/$1.png crop=$2 level=$root/levels/$3.toml
    shift 3
    "$coincoop" shot "$level" -o "$file" "$@"
    convert "$file" -crop "$crop" +repage -strip +dither -colors 128 "PNG8:$file"
}

picture overlap 880x380+400+50 lab/1-overlap --keys 'right*10' --layers inspect
picture push-out 760x470+520+50 lab/2-push-out --keys 'right*7' --layers moves
picture sliding 920x490+360+50 lab/3-sliding --keys 'right+down*45' --layers moves,trail
picture fast-mover 880x400+400+50 lab/4-fast-mover --keys 'right*1' --layers moves
picture grid 820x400+460+50 lab/5-grid-or-all-pairs --keys 'none*100' --layers pairs,cost
picture clump 860x530+420+50 lab/6-clump --keys 'none*30' --layers heat,cost
picture lab 1280x720+0+0 2-hills/07-hailstorm --keys 'right*60 right+up*14' --layers moves,trail,log,inspect,pairs,keys
