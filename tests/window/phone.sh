#!/usr/bin/env bash
# A window of a phone's shape lays its menus out afresh, scrolls them and takes clicks, and goes back as it was.
# shellcheck source=tests/window/harness.sh
source "$(dirname "$0")/harness.sh"
targets() { grep '^target ' "$COINCOOP_INVENTORY"; }
has_targets() { [[ $(targets) == "$1" ]]; }

start_game
at_first=$(targets)

resize 390x844
while read -r _ _ _ w h name; do
    ((w >= 44 && h >= 44)) || fail "'$name' is only ${w}x$h"
done < <(targets)
[[ $(targets | cut -d ' ' -f 6-) == "$(cut -d ' ' -f 6- <<<"$at_first")" ]] || fail "the title lost a button"
click Options
click "Screen shake"
scroll_to Back
click Back
wait_for "saved settings" grep -q '"shake": false' player/coincoop/settings.json

resize 1280x720
wait_for "the title as it was" has_targets "$at_first"
stop_game
