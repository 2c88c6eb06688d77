#!/usr/bin/env bash
# The zip's window, under Wine: a level is won, its record is found again on both systems, and a level is edited.
# shellcheck source=tests/windows/wine.sh
source "$(dirname "$0")/wine.sh"

close_game() {
    xdotool key alt+F4
    wait "$game" || fail "the game exited with status $?"
}

# Any keys win the first level, which is a jackpot.
start_game play "$unpacked/data/levels/1-yard/01-morning-showers.toml"
xdotool keydown Right
wait_for "a record under the level's id" grep -q '"1-yard/01-morning-showers' "$player/progress.json"
xdotool keyup Right
close_game

finds_the_record() {
    start_game
    sees Continue
    close_game
}
finds_the_record
mkdir -p "$XDG_DATA_HOME"
cp -r "$player" "$XDG_DATA_HOME"
coincoop=$linux finds_the_record

start_editor 'мой 关卡.toml'
stroke 1 9 4 7
click name
wait_for "the old name selected" is_selected text "My Level"
xdotool type Pond
xdotool key ctrl+s
wait_for "the typed name in the file" grep -qx 'name = "Pond"' 'мой 关卡.toml'
grep -qx '\.\.\.\.####\.*' 'мой 关卡.toml' || fail "the walls were not saved"
close_game

# Notepad saves in place.
printf 'map = "@..o"\r\n' >notes.toml
start_game play notes.toml
sees "0 / 1"
printf 'map = "@.oo"\r\n' >notes.toml
sees "0 / 2"
close_game

# On a dense display the picture reaches the window's far corner, with and without a GPU.
far_corner_is_drawn() {
    [[ $(picture | convert xwd:- -gravity southeast -crop 8x8+0+0 -alpha off -format '%[max]' info:) == [1-9]* ]]
}
wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d 144 /f >/dev/null
wineserver -k
for renderer in software opengl direct3d; do
    SDL_RENDER_DRIVER=$renderer start_game
    wait_for "the far corner drawn by $renderer" far_corner_is_drawn
    close_game
done

# With no variable to go by, the language is the one that Windows gives.
mkdir locales
localedef -i ko_KR -f UTF-8 locales/ko_KR.UTF-8
wineserver -k
LANGUAGE='' LOCPATH=$scratch/locales LANG=ko_KR.UTF-8 start_game
sees 설정
close_game
echo "The window works under Wine."
