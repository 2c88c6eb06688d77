#!/usr/bin/env bash
# Prints the version of clang to use: the newest that is installed, or else the oldest that apt offers.
set -euo pipefail
least=16 # An older one cannot compile libstdc++'s ranges.

usable_versions() { sed -nE 's/^clang-([0-9]+)$/\1/p' | awk -v least="$least" '$1 >= least' | sort -n; }

version=$(compgen -c clang- | usable_versions | tail -n 1) || true
[[ $version ]] || version=$(apt-cache pkgnames clang- 2>/dev/null | usable_versions | sed -n 1p) || true
echo "${version:-$least}"
