#!/usr/bin/env bash
# Shows on a small tree that includes.sh passes what is allowed, and fails on each kind of wrong include.
set -euo pipefail
check=$(cd "$(dirname "$0")" && pwd)/includes.sh
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

mkdir -p "$work"/clean/{game,saves,render,sdl}
cd "$work/clean"
cat >CMakeLists.txt <<'END'
layer(game)
layer(saves USES game LIBRARIES render)
# layer(game USES sdl)
layer(render USES game)
layer(sdl
      USES saves LIBRARIES SDL2::SDL2)
END
touch game/kinds.hpp render/view.hpp
echo '#include "game/kinds.hpp"' >game/level.hpp
echo '#include "text/source.hpp"' >saves/words.hpp
printf '#include %s\n' '<SDL.h>' '<fmt/format.h>' '"game/level.hpp"' >sdl/window.hpp
"$check" .

# refuses FILE HEADER WORDS: with that include added, the check must fail and say those words.
refuses() {
    local said
    rm -rf "$work/faulty" && cp -r "$work/clean" "$work/faulty"
    mkdir -p "$work/faulty/${1%/*}"
    echo "#include $2" >>"$work/faulty/$1"
    if said=$("$check" "$work/faulty" 2>&1) || [[ $said != *"$3"* ]]; then
        echo "FAILED: $2 in $1 should give '$3', but gave '$said'" >&2
        exit 1
    fi
}

refuses game/level.hpp '"sdl/window.hpp"' 'game/level.hpp:2: error: game/ may not use sdl/'
refuses saves/a.cpp '"render/view.hpp"' 'saves/ may not use render/'
refuses sdl/a.cpp '<render/view.hpp>' 'sdl/ may not use render/'
refuses game/a.cpp '"../render/view.hpp"' 'a path from src/'
refuses render/a.cpp '<SDL_ttf.h>' 'only sdl/'
refuses render/a.cpp '<SDL2/SDL.h>' 'only sdl/'
refuses sdl/a.cpp '<emscripten/val.h>' 'only web/wasm/'
refuses game/a.cpp '<vector>  // __EMSCRIPTEN__' 'only web/ may know'
refuses sdl/a.cpp '<sys/stat.h>' 'only platform/'
refuses saves/a.cpp '<cstdlib>  // std::getenv("HOME")' 'only platform/'
refuses extras/a.cpp '<vector>' 'no layer'
