#!/usr/bin/env bash
# usage: links.sh PROJECT
# Names each relative link in the README and the docs that leads to no file.
set -euo pipefail
cd "$1"
status=0
for page in README.md docs/*.md; do
    while IFS=: read -r line link; do
        [[ $link == *:* || -e $(dirname "$page")/$link ]] && continue
        echo "$page:$line: $link is not there"
        status=1
    done < <(grep -noP '\]\(\K[^)# ]+(?=(#[^) ]*)?\))' "$page")
done
exit $status
