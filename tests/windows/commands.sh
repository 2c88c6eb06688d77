#!/usr/bin/env bash
# The commands of the zip, under Wine: they print the same bytes as on Linux, and give their exit statuses.
# shellcheck source=tests/windows/wine.sh
source "$(dirname "$0")/wine.sh"

(($(stat -c %s "$zip") <= 15000000)) || fail "the zip is over 15 MB"
for licence in libsdl2 freetype harfbuzz fonts-comfortaa; do
    [[ -s $unpacked/licences/$licence.txt ]] || fail "the zip lacks the licence of $licence"
done

proved=0
for proof in "$root"/tests/campaign/[0-9]*/*.keys; do
    name=${proof#"$root"/tests/campaign/}
    level=$unpacked/data/levels/${name%.keys}.toml
    "$linux" simulate "$level" --keys "@$proof" >linux.json
    "$coincoop" simulate "$level" --keys "@$proof" >windows.json
    grep -q '"status": "won".*"hash"' windows.json || fail "$name does not win"
    cmp -s linux.json windows.json || fail "$name ends at $(<windows.json), but on Linux at $(<linux.json)"
    proved=$((proved + 1))
done
((proved == $(find "$unpacked"/data/levels/[0-9]* -name '*.toml' | wc -l))) || fail "only $proved levels had proofs"

# in_terminal STATUS ARGUMENTS...: types the bare name, as a player does.
in_terminal() {
    local status=0
    WINEPATH=$(winepath -w "$unpacked") wine cmd /c coincoop "${@:2}" >out.txt 2>errors.txt || status=$?
    ((status == $1)) || fail "coincoop ${*:2} exited with status $status: $(<errors.txt)"
}
mkdir -p 'уровни 🐔/깊은 곳'
printf '\xEF\xBB\xBFname = "Пруд"\r\nmap = "@.o"\r\n' >'уровни 🐔/깊은 곳/池 1.toml'
printf 'name = "Пруд"\r\nmap = "@..o"\r\n' | iconv -t UTF-16 >'уровни 🐔/2.toml'
echo 'map = "@.%"' >broken.toml
in_terminal 0 check 'уровни 🐔'
grep -qF '池 1.toml: ok' out.txt || fail "check printed $(<out.txt)"
in_terminal 1 check broken.toml
grep -q '^broken.toml:1:' errors.txt || fail "check complained $(<errors.txt)"
in_terminal 2 chekc

# What one system writes, the other reads.
"$coincoop" solve 'уровни 🐔\깊은 곳\池 1.toml' -o 'уровни 🐔\깊은 곳\池 1.replay' >/dev/null 2>&1 || fail "solve failed"
"$coincoop" pack 'уровни 🐔' -o 'набор.zip' >/dev/null || fail "pack failed"
unzip -Z1 'набор.zip' >names.txt
grep -qx '깊은 곳/池 1.replay' names.txt || fail "the pack holds $(<names.txt)"
"$linux" check 'набор.zip' >/dev/null || fail "Linux does not accept the pack"
for again in 1 2; do
    "$coincoop" shot 'уровни 🐔/2.toml' --lang zh -o '그림.png' || fail "picture $again was not written"
done
(($(convert '그림.png' -format %k info:) > 100)) || fail "the picture is blank"
echo "All $proved proofs give the same hash under Wine, and the commands work."
