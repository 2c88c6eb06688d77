#!/usr/bin/env bash
# Installs the npm packages that lint and test the browser's game, unless they are already those of the lock file.
set -euo pipefail
cd "$(dirname "$0")"
exec 9<package-lock.json
flock 9 # The lint and the tests may ask at once.
cmp -s package-lock.json node_modules/installed-lock.json && exit
npm ci --silent
cp package-lock.json node_modules/installed-lock.json
