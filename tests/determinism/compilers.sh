#!/usr/bin/env bash
# usage: compilers.sh [arm]
# Builds only the simulation with two compilers and optimisation levels, or else for ARM, and holds every run to one hash.
# The hash changes when a rule or a default does. Pin the new one only if that was meant: old replays will differ too.
set -euo pipefail

pinned=6ae17434912bdb72

root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# One translation unit, so that the standard headers are read once.
find "$root"/src/{collision,game} "$root/tests/determinism" -name '*.cpp' -printf '#include "%p"\n' | sort >"$work/all.cpp"

status=0
# play COMPILER LEVEL [EMULATOR]
play() {
    if ! command -v "$1" >/dev/null; then
        echo "$1 is not installed, so the compilers cannot be compared"
        exit $((status == 0 ? 77 : status))
    fi
    "$1" -std=c++20 "$2" -static -Wall -Wextra -Wconversion -Wno-missing-field-initializers -Werror \
        -I"$root/src" -I"$root/tests" "$work/all.cpp" -o "$work/play"
    found=$("${@:3}" "$work/play")
    echo "$1 $2: $found"
    [[ $found == "$pinned" ]] || status=1
}

if [[ ${1:-} == arm ]]; then
    play aarch64-linux-gnu-g++ -O2 qemu-aarch64
else
    play g++ -O0
    play "clang++-$("$root/tests/newest_clang.sh")" -O2
fi
((status == 0)) || echo "expected $pinned"
exit "$status"
