#!/usr/bin/env bash
# usage: translations.sh update|check TRANSLATION_TOOL ROOT
# `update` brings the template and the PO files up to date with ROOT's source and levels. `check` changes nothing, and
# fails if an entry is missing, fuzzy or stale, or has other placeholders than its English.
set -euo pipefail
export LC_ALL=C.UTF-8 LANGUAGE=en
job=$1 tool=$(realpath "$2")
po_to_json=$(realpath "$(dirname "$0")/../../src/language/po_to_json.cmake")
cd "$3"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
template=assets/languages/coincoop.pot fresh=$scratch/fresh.pot

"$tool" levels levels >"$scratch/levels.pot"
find src -name '*.[ch]pp' | sort | xgettext --files-from=- --language=C++ --from-code=UTF-8 --add-comments=Translators: \
    --keyword= --keyword=tr --keyword=trn:1,2 --keyword=tr_in:1c,2 --keyword=translatable --keyword=translatable_in:1c,2 \
    --package-name=coincoop --copyright-holder= --force-po --output="$scratch/source.pot"
{
    # The tables of kinds, tuning and level keys lie below the language layer, so their descriptions carry no mark. They are
    # the only sentences in those files.
    find src \( -name kinds.cpp -o -name tuning.cpp -o -name level_keys.hpp -o -path '*/parts/*.cpp' \) \
        -exec grep -Ho '"[^"]*\."' {} + |
        sort | sort -ut: -k2 |
        sed -E 's/^([^:]*):(.*)/\n#. Translators: help in the editor. Leave keys and values of files in English.\n#: \1\nmsgid \2\nmsgstr ""/'
    # So do the kinds' names. The line after each says what it is.
    find src -name kinds.cpp -exec sed -nE '/^ +\{Kind::/ { N
    s/^[^"]*("[^"]*").*\n *"(.*)"\},$/\n#. Translators: \2\nmsgctxt "a kind of thing"\nmsgid \1\nmsgstr ""/p }' {} +
    # And the solver's reasons.
    find src -name reasons.hpp -exec grep -Ho '"[^"]*"' {} + |
        sed -E 's/^([^:]*):(.*)/\n#. Translators: follows "The solver says:".\n#: \1\nmsgid \2\nmsgstr ""/'
    # And the comments beside the textbook's code, which the lab shows.
    find src -name textbook.cpp -exec grep -H '; *// ' {} + |
        sed -E 's|^([^:]*): *(.*;) *// (.*)|\n#. Translators: a short comment beside the code \2\n#: \1\nmsgid "\3"\nmsgstr ""|'
} >"$scratch/tables.pot"
# The date would change the files on every run. A per cent sign is only text, though xgettext takes some for printf's.
sed -i -e '/^"POT-Creation-Date:/d' -e '/^#, c-format$/d' -e 's/charset=CHARSET/charset=UTF-8/' "$scratch/source.pot"
msgcat --use-first --add-location=file --no-wrap "$scratch"/{source,tables,levels}.pot --output-file="$fresh"

if [[ $job == update ]]; then
    cp "$fresh" "$template"
    for po in assets/languages/*.po; do
        msgmerge --quiet --previous "$po" "$template" --output-file="$scratch/merged.po"
        msgattrib --no-obsolete --no-wrap "$scratch/merged.po" --output-file="$po"
    done
    exit
fi

status=0
# must_be_none FILE WHAT COMMAND...: the command prints those of the file's entries that are at fault.
must_be_none() {
    local entries count
    entries=$("${@:3}" --no-wrap)
    count=$(grep -Ec '^(#~ )?msgid ' <<<"$entries") || return 0
    echo "$1: error: $((count - 1)) $2, such as:" >&2 # The header is printed too.
    grep -Em6 '^(#~ )?msgid ' <<<"$entries" | sed -e 1d -e 's/^/    /' >&2
    status=1
}

for file in "$template" assets/languages/*.po; do
    msgattrib --no-obsolete "$file" --output-file="$scratch/live.po" --force-po
    cp "$scratch/live.po" "$scratch/live-again.po"
    cp "$fresh" "$scratch/fresh-again.pot"
    # With one side given twice, the entries that occur just once are those that only the other side has.
    must_be_none "$file" "missing (./run translations adds them)" msgcomm --unique "$fresh" "$scratch"/live{,-again}.po
    must_be_none "$file" "stale (./run translations removes them)" msgcomm --unique "$scratch/live.po" "$scratch"/fresh{,-again}.pot
    [[ $file != "$template" ]] || continue
    must_be_none "$file" "stale and commented out" msgattrib --only-obsolete "$file"
    must_be_none "$file" untranslated msgattrib --untranslated --no-obsolete "$file"
    # Merging also makes an entry fuzzy if its English plural has changed.
    msgmerge --quiet --no-fuzzy-matching "$file" "$fresh" --output-file="$scratch/merged.po"
    must_be_none "$file" fuzzy msgattrib --only-fuzzy --no-obsolete "$scratch/merged.po"
    # This counts the plural forms.
    msgfmt --check-header --output-file=/dev/null "$file" 2>"$scratch/said" || { cat "$scratch/said" >&2; status=1; }
    json=$scratch/$(basename "$file" .po).json
    cmake -DPO="$file" -DJSON="$json" -P "$po_to_json" && "$tool" faults "$json" || status=1
done
exit "$status"
