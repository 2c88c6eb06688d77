#!/usr/bin/env bash
# Sourced by the tests of the zip, which get the Linux program and the zip as their arguments. It starts the real-window
# harness, and unpacks the zip there under a name with spaces and in three scripts. $coincoop is then the Windows program.
linux=$1 zip=$2
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/window/harness.sh
source "$root/tests/window/harness.sh"
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL='' LANG=C.UTF-8
trap 'wineserver -k || true; end_harness' EXIT
mkdir "$WINEPREFIX"
wineserver --persistent
wineboot --init >/dev/null 2>&1

unzip -q "$zip" -d "Мои 게임 游戏"
unpacked=$(echo "$scratch/Мои 게임 游戏"/coincoop-*)
player=$(echo "$WINEPREFIX"/drive_c/users/*/AppData/Roaming)/coincoop
printf '#!/bin/sh\nexec wine "%s/coincoop.exe" "$@"\n' "$unpacked" >coincoop
chmod +x coincoop
coincoop=$scratch/coincoop
export linux player
