#!/usr/bin/env bash
# Shared by the real-window tests, which source it and get the program as their first argument. It starts an X server
# and a window manager of its own, in a scratch folder that is also the player's, and ends them afterwards.
set -euo pipefail
coincoop=$1
scratch=$(mktemp -d)
started=()
game=
trap 'kill "${started[@]}" 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
cd "$scratch"
export XDG_DATA_HOME=$scratch/player SDL_AUDIODRIVER=dummy LANGUAGE=en
unset WAYLAND_DISPLAY SDL_VIDEODRIVER

fail() {
    echo "FAILED: $*" >&2
    cat game.log >&2 2>/dev/null || true
    exit 1
}

# wait_for WHAT COMMAND...: the limit only ends a test that has hung, so a slow machine cannot fail one.
wait_for() {
    local what=$1 deadline=$((SECONDS + 60))
    shift
    until "$@" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || fail "never saw $what"
        sleep 0.1
    done
}

Xvfb -displayfd 3 -screen 0 1600x900x24 -nolisten tcp -noreset 3>display 2>/dev/null &
started+=($!)
wait_for "an X server" test -s display
DISPLAY=":$(<display)"
export DISPLAY
openbox >/dev/null 2>&1 &
started+=($!)
wait_for "a window manager" xdotool get_num_desktops

has_window() { window=$(xdotool search --onlyvisible --pid "$game" | head -n 1) && [[ -n $window ]]; }

# start_game ARGUMENTS...: returns once the window has the focus and has drawn something.
start_game() {
    "$coincoop" "$@" >game.log 2>&1 &
    game=$!
    started+=("$game")
    wait_for "the game's window" has_window
    xdotool windowactivate --sync "$window"
    wait_for "a first frame" is_drawn
}

# stop_game [SIGNAL]: the game must end cleanly.
stop_game() {
    kill "-${1:-TERM}" "$game"
    wait "$game" || fail "the game exited with status $?"
}

# has_size WxH
has_size() { xdotool getwindowgeometry "$window" | grep -q " $1$"; }

picture() { xwd -id "$window" -nobdrs -silent; }
is_drawn() { (($(picture | convert xwd:- -sample 10% -format %k info:) > 8)); }

# shows COLOUR [WxH+X+Y]: whether the window, or that part of it, has a pixel of exactly that colour.
shows() {
    [[ $(picture | convert xwd:- -crop "${2:-100%}" -alpha off +transparent "$1" -alpha extract -format '%[max]' info:) != 0 ]]
}
lacks() { ! shows "$@"; }

# click X Y [BUTTON], in the window's pixels.
click() { xdotool mousemove --window "$window" "$1" "$2" click "${3:-1}"; }
