#!/usr/bin/env bash
# usage: translations_test.sh TRANSLATION_TOOL
# Translates a tiny project, then spoils it in one way after another. The check must name each.
set -euo pipefail
script=$(realpath "$(dirname "$0")/translations.sh") tool=$(realpath "$1")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir -p "$scratch"/good/{src,levels/1-yard,assets/languages}
cd "$scratch/good"
po=assets/languages/ru.po

cat >src/words.cpp <<'END'
// Translators: a greeting.
auto a = tr("Hello, {name}", {{"name", tr_in("bird", "Hen")}});
auto b = trn("{n} coin", "{n} coins", 2);
auto c = translatable("50% slower");
END
cat >levels/1-yard/pen.toml <<'END'
name = "Pen"
hint = 'Say "cluck"'
map = '@.o'
things = [{ type = "sign", x = 32, y = 0, text = "Keep out" }]
END
cat >$po <<'END'
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=n==1 ? 0 : n<5 ? 1 : 2;\n"

msgid "Hello, {name}"
msgstr "Привет, {name}"

msgctxt "bird"
msgid "Hen"
msgstr "Курица"

msgid "{n} coin"
msgid_plural "{n} coins"
msgstr[0] "{n} монета"
msgstr[1] "{n} монеты"
msgstr[2] "{n} монет"

msgid "50% slower"
msgstr "Медленнее на 50%"

msgctxt "a world or group of levels"
msgid "Yard"
msgstr "Двор"

msgctxt "level: Pen"
msgid "Pen"
msgstr "Загон"

msgctxt "level: Pen"
msgid "Say \"cluck\""
msgstr "Скажи «ко»"

msgctxt "level: Pen"
msgid "Keep out"
msgstr "Не входить"
END
"$script" update "$tool" .
"$script" check "$tool" .
grep -q 'Translators: a greeting' $po

# fails_with PATTERN FILE EDIT [update]: after that sed edit, and perhaps an update, the check fails and says so.
fails_with() {
    local said
    rm -rf ../bad
    cp -r . ../bad
    sed -i "$3" "../bad/$2"
    [[ ! ${4:-} ]] || "$script" update "$tool" ../bad
    if said=$("$script" check "$tool" ../bad 2>&1) || [[ ! $said =~ $1 ]]; then
        echo "FAILED: after '$3' on $2, expected a failure with '$1', but got '$said'" >&2
        exit 1
    fi
}

fails_with 'ru.po: error: 1 missing.*Quit' src/words.cpp '1i auto d = tr("Quit");'
fails_with 'ru.po: error: 1 untranslated.*Quit' src/words.cpp '1i auto d = tr("Quit");' update
fails_with 'ru.po: error: 1 stale.*slower' src/words.cpp '/slower/d'
fails_with 'ru.po: error: 1 missing.*Keep off' levels/1-yard/pen.toml 's/Keep out/Keep off/'
fails_with '1 fuzzy.*Keep out!' levels/1-yard/pen.toml 's/Keep out/Keep out!/' update
fails_with '2 missing.*Walk.*You walked' levels/1-yard/pen.toml \
    '/^things/a lesson = [{ ask = "Walk", why = "You walked", until = "score > 0" }]'
fails_with 'must load and have a hint' levels/1-yard/pen.toml '/^hint/d'
fails_with 'coincoop.pot: error: 1 stale' assets/languages/coincoop.pot 's/slower/faster/'
fails_with 'commented out' $po '/Не входить/a #~ msgid "Old"\n#~ msgstr "Старое"'
fails_with 'placeholders: \{name\}' $po 's/Привет, {name}/Привет, {имя}/'
fails_with 'placeholders: \{n\}' $po 's/{n} монета/одна монета/'
fails_with 'placeholders: none' $po 's/Курица/{name}/'
fails_with 'nplurals' $po '/^msgstr\[2\]/d'
fails_with 'untranslated' $po 's/{n} монеты//'
fails_with '1 fuzzy.*coin' src/words.cpp 's/{n} coins/{n} pennies/'
