#!/usr/bin/env bash
# Times the working tree's tick, solver and first build beside those of a commit. The two take turns, so that whatever
# else the machine is doing falls on both alike, and each is given its best turn.
set -euo pipefail
export LC_ALL=C
here=$(cd "$(dirname "$0")" && pwd)
root=$(cd "$here/../../.." && pwd)

# Quick scenes get more turns.
declare -A turns=([balls-1000]=60 [balls-10000]=40 [balls-100000]=5 [heap-still]=3 [heap-drifting]=3 [heap-bursting]=3
    [swarm-ring]=3 [swarm-scattered]=3 [swarm-thicket]=3 [solver]=3 [first-build]=3)
mapfile -t all_parts < <(printf '%s\n' "${!turns[@]}" | sort)

refuse() {
    echo "error: $1" >&2
    echo "usage: ./run bench --against COMMIT [PART...]" >&2
    echo "A PART is one of: ${all_parts[*]}. The default is all of them." >&2
    exit 2
}

(($#)) || refuse "name the commit to compare with"
name=$1
shift
commit=$(git -C "$root" rev-parse --quiet --verify --end-of-options "$name^{commit}") ||
    refuse "'$name' is not a commit in this checkout's history"
(($#)) || set -- "${all_parts[@]}"
for part; do [[ -n $part && -n ${turns[$part]:-} ]] || refuse "'$part' is not a part"; done

ours=$root/build/against/working-tree
theirs=$root/build/against/$commit
if [[ ! -d $theirs/source ]]; then
    mkdir -p "$theirs/unpacking"
    git -C "$root" archive "$commit" | tar -x -C "$theirs/unpacking"
    mv "$theirs/unpacking" "$theirs/source"
fi

# build SOURCE FOLDER, with the options that ./run builds the game with.
build() {
    cmake -S "$here" -B "$2" -G Ninja -DGAME="$1" -DCMAKE_BUILD_TYPE=Release -DCMAKE_UNITY_BUILD=ON \
        -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 --log-level=WARNING >/dev/null
    cmake --build "$2" --parallel "$(getconf _NPROCESSORS_ONLN)" >&2
}
build "$theirs/source" "$theirs"
build "$root" "$ours"

# first_build SOURCE prints the line for its own `./run build` in a fresh copy: the time that passed, the largest
# compiler's memory, and the program's name.
first_build() {
    local copy=$root/build/against/first-build
    rm -rf "$copy"
    mkdir "$copy"
    cp -r "$1"/{run,CMakeLists.txt,src,assets,levels,docs,tests} "$copy"
    env -u COINCOOP_STRICT time -o "$copy/time" -f '%e %M' "$copy/run" build 2>"$copy/log" || { cat "$copy/log" >&2 && exit 1; }
    echo "$(awk '{ print $1 * 1000, $2 / 1024 }' "$copy/time") $("$copy/build/coincoop" --version | cut -d ' ' -f 1)"
}

# measure SOURCE FOLDER SUBJECT
measure() { if [[ $3 == first-build ]]; then first_build "$1"; else "$2/stopwatch" "$3"; fi; }

# race TURNS SUBJECT prints the stopwatch's line from the commit's best turn, and then from the working tree's.
race() {
    local turn their_lines='' our_lines=''
    for ((turn = 0; turn < $1; ++turn)); do
        their_lines+=$(measure "$theirs/source" "$theirs" "$2")$'\n' || exit 1
        our_lines+=$(measure "$root" "$ours" "$2")$'\n' || exit 1
    done
    echo "$(printf %s "$their_lines" | sort -g | sed -n 1p) $(printf %s "$our_lines" | sort -g | sed -n 1p)"
}

# Both solve the commit's campaign. Each column is the median over its levels.
race_solvers() {
    local level lines column
    lines=$(for level in "$theirs"/source/levels/[0-9]*/*.toml; do race "${turns[solver]}" "$level"; done) || exit 1
    for column in 1 2 3 4 5 6; do
        if ((column % 3 == 0)); then
            cut -d ' ' -f "$column" <<<"$lines" | paste -s -d ,
        else
            cut -d ' ' -f "$column" <<<"$lines" | sort -g |
                awk '{ sorted[NR] = $1 } END { print (sorted[int((NR + 1) / 2)] + sorted[int(NR / 2) + 1]) / 2 }'
        fi
    done | paste -s -d ' '
}

echo "| | $name, ms | now, ms | now ÷ then | then ÷ now | $name, MB | now, MB | result |"
echo "| --- | ---: | ---: | ---: | ---: | ---: | ---: | --- |"
for part; do
    if [[ $part == solver ]]; then race_solvers; else race "${turns[$part]}" "$part"; fi | awk -v part="$part" '{
        figure = $1 < 1000 ? "%.3g" : "%.0f"
        printf "| %s | " figure " | " figure " | %.2f | %.1f | %.0f | %.0f | %s |\n", part, $1, $4, $4 / $1, $1 / $4, $2, $5,
            ($3 "" == $6 "" ? "same" : "differs") }'
done
