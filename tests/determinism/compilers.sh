#!/usr/bin/env bash
# Builds only the simulation with each compiler and optimisation level, and holds every run to one hash.
# The hash changes when a rule or a default does. Pin the new one only if that was meant: old replays will differ too.
set -euo pipefail

pinned=6ae17434912bdb72

root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# One translation unit, so that the standard headers are read once.
find "$root"/src/{collision,game} "$root/tests/determinism" -name '*.cpp' -printf '#include "%p"\n' | sort >"$work/all.cpp"

status=0
for compiler in g++ "clang++-$("$root/tests/newest_clang.sh")"; do
    if ! command -v "$compiler" >/dev/null; then
        echo "$compiler is not installed, so the compilers cannot be compared"
        exit $((status == 0 ? 77 : status))
    fi
    for level in -O0 -O2; do
        "$compiler" -std=c++20 "$level" -Wall -Wextra -Wconversion -Wno-missing-field-initializers -Werror \
            -I"$root/src" -I"$root/tests" "$work/all.cpp" -o "$work/play"
        found=$("$work/play")
        echo "$compiler $level: $found"
        [[ $found == "$pinned" ]] || status=1
    done
done
((status == 0)) || echo "expected $pinned from all four"
exit "$status"
