#!/usr/bin/env bash
# A pack that is dragged from another window opens, and the keyboard comes with it.
# shellcheck source=tests/window/harness.sh
source "$(dirname "$0")/harness.sh"
has_focus() { [[ $(xdotool getactivewindow) == "$1" ]]; }

mkdir bugs
echo "map = '@.o'" >bugs/1.toml
"$coincoop" pack bugs -o "my bugs.zip"
start_game

cat >files.tcl <<'END'
package require tkdnd
wm geometry . 140x60+0+0
tkdnd::drag_source register . DND_Files
bind . <<DragInitCmd>> {list copy DND_Files [glob -directory [pwd] *.zip]}
END
wish files.tcl -name files &
started+=($!)
wait_for "a window to drag from" xdotool search --onlyvisible --name '^files$'
files=$(xdotool search --onlyvisible --name '^files$')
xdotool windowactivate --sync "$files"

# A drag that is over before the two windows have answered each other drops nothing, so it is tried until one lands.
drag_to_game() {
    xdotool mousemove --window "$files" 40 30 mousedown 1
    for x in 60 80 100; do xdotool sleep 0.1 mousemove --window "$files" $x 30; done
    for across in 25 30 35; do
        sleep 0.3
        point_at window window $across 40
    done
    xdotool sleep 0.3 mouseup 1 sleep 1
    has_focus "$window"
}
wait_for "the game take the keyboard" drag_to_game
xdotool key Return keydown Right
wait_for "a record in the pack" grep -q '"packs/' player/coincoop/progress.json
xdotool keyup Right
stop_game TERM
