#!/usr/bin/env bash
# usage: fuzz.sh BUILD [SECONDS [TARGET...]]
# Runs each fuzz target for that long, adding to its corpus in BUILD/corpus. With no SECONDS it makes a fixed number of
# runs from a fixed seed and a fresh corpus. An input that fails is kept in BUILD/findings.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
root=$here/../..
build=$1
seconds=${2:-}
targets=("${@:3}")
((${#targets[@]})) || targets=(level tiled replay keys saves pack link)
declare -A quick_runs=([level]=1500 [tiled]=3000 [replay]=3000 [keys]=5000 [saves]=3000 [pack]=1000 [link]=1000)

# plant TARGET FOLDER: the first inputs are the project's own files.
plant() {
    case $1 in
    level) cp --backup=numbered "$root"/levels/*/*.toml "$root"/tests/formats/*/*.toml "$here"/seeds/*.toml "$2" ;;
    tiled)
        { cat "$root/assets/tiled/starter.tmx" && printf '\f' && cat "$root/assets/tiled/coincoop.tsx"; } >"$2/starter"
        { cat "$here/seeds/objects.tmx" && printf '\f' && cat "$here/seeds/ball.tx"; } >"$2/objects"
        cp "$here"/seeds/*.tmj "$2"
        ;;
    replay) cp --backup=numbered "$root"/tests/formats/*/*.replay "$2" ;;
    keys) cp --backup=numbered "$root"/tests/campaign/*/01-*.keys "$2" ;;
    saves) cp --backup=numbered "$root"/tests/formats/*/*.json "$2" ;;
    link) cp --backup=numbered "$root"/tests/formats/*/*.link "$here"/seeds/*.link "$2" ;;
    pack)
        echo "name = 'Two'"$'\n'"levels = ['more/b', 'a.toml']" >"$2/manifest"
        cmake -E chdir "$here/seeds" cmake -E tar cf "$(realpath "$2")/maps.zip" --format=zip objects.tmx ball.tx routes.tmx
        ;;
    *) echo "There is no fuzz target '$1'." >&2 && exit 2 ;;
    esac
}

for target in "${targets[@]}"; do
    corpus=$build/corpus/$target
    length=(-max_total_time="$seconds" -entropic_scale_per_exec_time=1)
    if [[ -z $seconds ]]; then
        corpus=$build/corpus/quick
        length=(-seed=1 -runs="${quick_runs[$target]:-0}")
        rm -rf "$corpus"
    fi
    mkdir -p "$corpus" "$build/findings"
    plant "$target" "$corpus"
    log=$build/fuzz-$target.log
    # The time limit for one input only ends a hang: the largest level takes seconds under the sanitizers.
    "$build/tests/fuzz/fuzz_$target" "${length[@]}" -dict="$here/words.dict" -max_len=8192 -timeout=60 \
        -artifact_prefix="$build/findings/$target-" "$corpus" 2>"$log" || { tail -n 60 "$log" && exit 1; }
    echo "$target: $(tail -n 1 "$log")"
done
