#!/usr/bin/env bash
# usage: includes.sh SRC
# Names each #include that goes against the direction of the folders. The linker cannot: a header is often enough.
set -euo pipefail
cd "$1"

# A folder may use those after USES in its layer(...) in CMakeLists.txt, and whatever they may. They stand above it there.
declare -A may_use
while read -r folder uses; do
    may_use[$folder]=" $folder "
    for used in $uses; do may_use[$folder]+=${may_use[$used]:-}; done
done < <(sed 's/#.*//' CMakeLists.txt | tr '\n' ' ' | grep -oP '\blayer\(\K[^)]*' | sed -E 's/LIBRARIES.*//; s/USES//')

status=0
complain() {
    echo "$1: error: $2" >&2
    status=1
}

for folder in */; do
    [[ ${may_use[${folder%/}]:-} ]] || complain "$folder" "this folder has no layer(...) in CMakeLists.txt"
done

while IFS=: read -r file line header; do
    folder=${file%%/*} used=${header%%/*}
    if [[ $header == *../* ]]; then
        complain "$file:$line" "write $header as a path from src/"
    elif [[ $header == SDL* && $folder != sdl ]]; then
        complain "$file:$line" "only sdl/ may include SDL"
    elif [[ $header == emscripten* && $file != web/wasm/* ]]; then
        complain "$file:$line" "only web/wasm/ may include Emscripten"
    elif [[ $header =~ ^((unistd|fcntl|poll|signal|dirent|windows|sys/.*)\.h|csignal)$ && $folder != platform ]]; then
        complain "$file:$line" "only platform/ may call the operating system"
    elif [[ -f $header && $header == */* && ${may_use[$folder]:-} != *" $used "* ]]; then
        complain "$file:$line" "$folder/ may not use $used/"
    fi
done < <(grep -rnoP --include='*.[ch]pp' '^\s*#\s*include\s*["<]\K[^">]+' -- */)

while IFS=: read -r file line _; do
    complain "$file:$line" "only web/ may know Emscripten; ask for what differs through the Host"
done < <(grep -rnE --include='*.[ch]pp' --exclude-dir=web '__EMSCRIPTEN|__wasm' -- */)

while IFS=: read -r file line _; do
    complain "$file:$line" "only platform/ may call the operating system"
done < <(grep -rnE --include='*.[ch]pp' '(get|set)env *\(|"/(dev|proc|sys)/' -- */ | grep -v '^platform/')

exit "$status"
