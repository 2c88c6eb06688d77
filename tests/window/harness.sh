#!/usr/bin/env bash
# Shared by the real-window tests, which source it and get the program as their first argument. It starts an X server
# and a window manager of its own, in a scratch folder that is also the player's, and ends them afterwards.
set -euo pipefail
coincoop=$1
scratch=$(mktemp -d)
started=()
game=
end_harness() {
    kill "${started[@]}" 2>/dev/null || true
    wait
    rm -rf "$scratch"
}
trap end_harness EXIT
cd "$scratch"
export XDG_DATA_HOME=$scratch/player SDL_AUDIODRIVER=dummy LANGUAGE=en COINCOOP_INVENTORY=$scratch/inventory
unset WAYLAND_DISPLAY SDL_VIDEODRIVER

fail() {
    echo "FAILED: $*" >&2
    cat game.log >&2 2>/dev/null || true
    grep -sv '^sprite' "$COINCOOP_INVENTORY" >&2 || true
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
    rm -f "$COINCOOP_INVENTORY"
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

# has_size WxH: whether the game has drawn a frame of that size.
has_size() { [[ $(box_of window window) == "0 0 ${1/x/ }" ]]; }

# resize WxH
resize() {
    xdotool windowsize --sync "$window" "${1%x*}" "${1#*x}"
    wait_for "a frame of $1" has_size "$1"
}

# ---- Finding things by name. A KIND is target, text or sprite, and a NAME may be a pattern such as 'exit-*'.

# boxes_of KIND NAME: prints "X Y W H" for each that is in sight, from back to front.
boxes_of() {
    local kind x y w h name
    while read -r kind x y w h name; do
        # shellcheck disable=SC2053
        if [[ $kind == "$1" && $name == $2 ]]; then echo "$x $y $w $h"; fi
    done < <(grep "^$1 " "$COINCOOP_INVENTORY")
}

# box_of KIND NAME: the one in front. It fails if there is none.
box_of() { boxes_of "$@" | tail -n 1 | grep .; }

# has_words WORDS: whether they are in sight, even if they wrap.
has_words() { [[ $(grep '^text ' "$COINCOOP_INVENTORY" | cut -d ' ' -f 6- | tr -s '\n ' ' ') == *"$1"* ]]; }

not() { ! "$@"; }

# sees WORDS, and sees_no WORDS: wait until it is so.
sees() { wait_for "the words '$1'" has_words "$1"; }
sees_no() { wait_for "the words '$1' go" not has_words "$1"; }

# point_at KIND NAME [ACROSS DOWN]: moves the pointer to its middle, or to those percentages of its width and height.
point_at() {
    local x y w h
    wait_for "the $1 '$2'" box_of "$1" "$2"
    read -r x y w h < <(box_of "$1" "$2")
    xdotool mousemove --window "$window" $((x + w * ${3:-50} / 100)) $((y + h * ${4:-50} / 100))
}

# click NAME: waits for that target, and clicks it. The window manager holds up a click for a moment, so wait for what it
# does before pressing a key.
click() {
    point_at target "$1"
    xdotool click 1
}

# scroll_to NAME: turns the wheel down until that target is in sight.
scroll_to() {
    point_at window window
    wait_for "the target '$1' on scrolling" turn_wheel_unless box_of target "$1"
}
turn_wheel_unless() { "$@" || { xdotool click 5 sleep 0.3 && false; }; }

# start_editor FILE: opens a new level, and measures its map by the coins at columns 10 to 12 of row 11. They come
# before the palette's.
start_editor() {
    local x y w h next
    start_game edit "$1"
    { read -r x y w h && read -r next _; } < <(boxes_of sprite coin | head -n 3 | sort -n)
    tile=$((next - x))
    map_x=$((x + w / 2 - 10 * tile)) map_y=$((y + h / 2 - 11 * tile))
}

# point_at_tile COLUMN ROW
point_at_tile() { xdotool mousemove --window "$window" $((map_x + tile * $1)) $((map_y + tile * $2)); }

# stroke BUTTON ROW FROM_COLUMN TO_COLUMN
stroke() {
    point_at_tile "$3" "$2"
    xdotool mousedown "$1"
    point_at_tile "$4" "$2"
    xdotool mouseup "$1"
}

# ---- What really reaches the screen.

picture() { xwd -id "$window" -nobdrs -silent; }
is_drawn() { [[ -s $COINCOOP_INVENTORY ]] && (($(picture | convert xwd:- -sample 10% -format %k info:) > 8)); }

# shows COLOUR [KIND NAME]: whether a pixel of exactly that colour is in the window, or on or just round such a thing.
shows() {
    local x y w h part
    while read -r x y w h; do
        printf -v part '%dx%d%+d%+d' $((w + 8)) $((h + 8)) $((x - 4)) $((y - 4))
        [[ $(picture | convert xwd:- -crop "$part" -alpha off +transparent "$1" -alpha extract -format '%[max]' info:) != [1-9]* ]] ||
            return 0
    done < <(boxes_of "${2:-window}" "${3:-window}")
    return 1
}

# is_selected KIND NAME: whether that button or those words are highlighted.
is_selected() { shows '#ffc93c' "$@"; }
