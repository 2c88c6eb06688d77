#!/usr/bin/env bash
# usage: lint.sh [--write]
# Checks the types, the style and the layout of the browser's scripts. With --write, it mends what it can.
set -euo pipefail
cd "$(dirname "$0")/../.."
tools=tests/web/node_modules/.bin
tests/web/install.sh

status=0
"$tools/biome" check --error-on-warnings "$@" src/web/page tests/web/*.js || status=1
for project in tests/web/tsconfig*.json; do "$tools/tsc" -p "$project" || status=1; done
exit "$status"
