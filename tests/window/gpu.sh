#!/usr/bin/env bash
# OpenGL, emulated here, shows the same picture as the game's own painting, and goes on doing so after a resize.
# shellcheck source=tests/window/harness.sh
source "$(dirname "$0")/harness.sh"

# The editor stands still, and has tiles, tinted sprites, panels, lines, text and clipping.
cat >still.toml <<'TOML'
mode = "platform"
theme = "sunset"
map = """
#..........#
#.@.ooo.^..#
############
"""
TOML

# The pixels that differ by more than rounding would.
looks_like() { picture >now.xwd && (($(compare -metric AE -fuzz 3% "$1" now.xwd null: 2>&1) < 200)); }

SDL_RENDER_DRIVER=software start_game edit still.toml
picture >usual.xwd
resize 700x500
picture >small.xwd
resize 1280x720
stop_game

SDL_RENDER_DRIVER=opengl start_game edit still.toml
grep -q 'libGL' "/proc/$game/maps" || fail "OpenGL is not in use"
wait_for "the same picture" looks_like usual.xwd
resize 700x500
wait_for "the same smaller picture" looks_like small.xwd
stop_game
