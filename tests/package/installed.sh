#!/usr/bin/env bash
# Installs a build (the first argument) into a scratch prefix, moves that, and checks that the game works from there.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cmake --install "$1" --strip --prefix "$scratch/first" >/dev/null
mv "$scratch/first" "$scratch/prefix"
cd /
share=$scratch/prefix/share
coincoop=$scratch/prefix/bin/coincoop
level=$share/coincoop/levels/playgrounds/walk.toml

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# draws STATUS PATTERN: `shot` must exit with that status and say something like that.
draws() {
    local status=0 said
    said=$("$coincoop" shot "$level" -o "$scratch/shot.png" 2>&1) || status=$?
    [[ $status == "$1" && $said =~ $2 ]] || fail "expected $1 and '$2', but got $status and '$said'"
}

(($(du -sk --apparent-size "$scratch/prefix" | cut -f1) < 10000)) || fail "it takes 10 MB or more"
desktop-file-validate "$share"/applications/*.desktop
appstreamcli validate --no-net "$share"/metainfo/*.xml
[[ -z $(zcat "$share/man/man6/coincoop.6.gz" | mandoc -T lint -W warning | tee /dev/stderr) ]] || fail "the manual page"
for command in $("$coincoop" --help | awk '/^Subcommands/ { on = 1; next } !NF { on = 0 } on && /^  [a-z]/ { print $1 }'); do
    zgrep -Eq "^\.BI? $command( |$)" "$share/man/man6/coincoop.6.gz" || fail "the manual page lacks $command"
done

for stop in "$share"/coincoop/levels/[0-9]*/*.toml; do
    id=${stop#"$share/coincoop/levels/"}
    [[ -s $share/coincoop/assets/ghosts/${id%.toml}.keys ]] || fail "$id has no gold ghost"
done

draws 0 '^$'
echo '<fontconfig/>' >"$scratch/no-fonts.conf"
FONTCONFIG_FILE=$scratch/no-fonts.conf draws 1 'font.*install'
rm "$share/coincoop/assets/sprites/heart.svg"
draws 0 'heart.svg is missing'
rm -r "$share/coincoop/assets"
draws 1 'assets.*install the game again'
