#!/usr/bin/env bash
# usage: libraries.sh TOOLCHAIN COMPILER_VERSION FLAGS SYSTEM
# Builds the game's libraries from Debian's sources for a target that has no packages of them, and prints the folder that
# they are installed in. TOOLCHAIN is a CMake toolchain file. All is done once, and kept in the user's cache.
set -euo pipefail
toolchain=$1
export CFLAGS=$3 CXXFLAGS=$3
cache=${XDG_CACHE_HOME:-$HOME/.cache}/coincoop
sources=$cache/sources
prefix=$cache/libraries-$(cat "$toolchain" - <<<"$*" | cksum | cut -d' ' -f1)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
    tail -n 30 "$work/log" >&2
    echo "$1" >&2
    exit 1
}

# apt-get with a private deb-src copy of the machine's own lists, so it needs no root and changes no setting.
source_apt() {
    local list options=(-qq -o Dir::Etc::sourcelist=/dev/null -o "Dir::Etc::sourceparts=$work/parts"
        -o "Dir::State::lists=$work/lists" -o "Dir::Cache=$work/cache")
    if [[ ! -d $work/parts ]]; then
        mkdir -p "$work"/{parts,lists/partial,cache}
        for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
            [[ ! -f $list ]] || sed -E '/^deb-src/d; s/^deb\s/deb-src /; s/^Types:.*/Types: deb-src/' "$list" >"$work/parts/${list##*/}"
        done
        apt-get "${options[@]}" update || true # A list that offers no sources should not stop the others.
    fi
    apt-get "${options[@]}" "$@"
}

fetch() {
    mkdir "$work/fetched-$1" && (cd "$work/fetched-$1" && source_apt source --only-source "$1") &&
        mv "$work/fetched-$1"/*/ "$sources/$1"
}

# build FOLDER [CMAKE_OPTION...]
build() {
    rm -rf "$work/build"
    cmake -S "$1" -B "$work/build" -G Ninja --toolchain "$toolchain" -DCMAKE_BUILD_TYPE=MinSizeRel -DBUILD_SHARED_LIBS=OFF \
        -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_{INSTALL_PREFIX,PREFIX_PATH,FIND_ROOT_PATH}="$prefix" "${@:2}" &&
        cmake --build "$work/build" --target install
}

# build_files FOLDER PKG_CONFIG_NAME HEADERS SOURCES, for a library whose own CMake files would build far more than is used.
build_files() {
    local name=${2#lib}
    mkdir "$work/$name"
    printf 'Name: %s\nDescription:\nVersion: 0\nCflags: -I"%s/include"\nLibs: -L"%s/lib" -l%s\n' \
        "$2" "$prefix" "$prefix" "$name" >"$work/$name/$2.pc"
    cat >"$work/$name/CMakeLists.txt" <<END
cmake_minimum_required(VERSION 3.22)
project($name)
set(headers $3)
set(sources $4)
list(TRANSFORM headers PREPEND "$1/")
list(TRANSFORM sources PREPEND "$1/")
file(GLOB headers \${headers})
file(GLOB sources \${sources})
add_library($name \${sources})
target_include_directories($name PRIVATE "$1/lib")
install(TARGETS $name)
install(FILES \${headers} DESTINATION include)
install(FILES $2.pc DESTINATION lib/pkgconfig)
END
    build "$work/$name"
}

# library SOURCE_PACKAGE BUILDER [ARGUMENT...]. It is built again only if its line below changes.
library() {
    local stamp=$prefix/built/$1
    [[ ! -f $stamp || $(<"$stamp") != "$* $CFLAGS" ]] || return 0
    echo "Building $1 in $prefix" >&2
    [[ -d $sources/$1 ]] || fetch "$1" >"$work/log" 2>&1 ||
        fail "apt-get could not fetch the source package $1. Unpack Debian's as $sources/$1, and run this again."
    "$2" "$sources/$1" "${@:3}" >"$work/log" 2>&1 || fail "$1 did not build."
    cp "$sources/$1/debian/copyright" "$prefix/licences/$1.txt"
    echo "$* $CFLAGS" >"$stamp"
}

# headers PACKAGE, for a library that is only headers, and so serves as this machine has it.
headers() {
    dpkg-query -L "$1" | sed -nE 's,^/usr/((include|(lib|share)/cmake)/[^/]+)$,\1,p' |
        (cd /usr && xargs cp -ru --parents --preserve=timestamps -t "$prefix")
    cp "/usr/share/doc/$1/copyright" "$prefix/licences/$1.txt"
}

mkdir -p "$sources" "$prefix"/{built,licences}
exec 9>"$cache/libraries.lock"
flock 9 # Two checkouts may be building at once.

library zlib build_files zlib 'zlib.h zconf.h' 'adler32.c crc32.c deflate.c inf*.c trees.c zutil.c'
CFLAGS+=' -DZSTD_DISABLE_ASM -DZSTD_NO_INLINE -DHUF_FORCE_DECOMPRESS_X1 -DZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT' \
    library libzstd build_files libzstd 'lib/zstd.h lib/zstd_errors.h' 'lib/common/*.c lib/decompress/*.c'
library libzip build -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA,ZSTD}=OFF \
    -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF
library pugixml build -DPUGIXML_NO_XPATH=ON
library utf8proc build
library uchardet build_files uchardet src/uchardet.h 'src/*.cpp src/LangModels/*.cpp'
library fmtlib build -DFMT_{DOC,TEST}=OFF
library tomlplusplus build
headers libfast-float-dev
headers nlohmann-json3-dev
if [[ $4 == Windows ]]; then # A browser draws and sets type by itself.
    library libsdl2 build -DSDL_{SHARED,TEST,VULKAN,OPENGLES,RENDER_D3D12}=OFF -DSDL_STATIC=ON
    library libsdl2-image build -DSDL2IMAGE_{SAMPLES,BMP,GIF,JPG,LBM,PCX,PNM,QOI,TGA,XCF,XPM,XV}=OFF
    library freetype build -DFT_DISABLE_{BZIP2,PNG,HARFBUZZ,BROTLI}=ON
    CXXFLAGS+=' -DHB_LEAN -DHB_MINI -Wa,-mbig-obj' library harfbuzz build -DHB_HAVE_FREETYPE=ON -DHB_BUILD_SUBSET=OFF
    library libsdl2-ttf build -DSDL2TTF_HARFBUZZ=ON -DSDL2TTF_SAMPLES=OFF
    CFLAGS+=' -DFRIBIDI_LIB_STATIC -DDONT_HAVE_FRIBIDI_CONFIG_H -DHAVE_STRINGIZE -DHAVE_STDLIB_H -DHAVE_STRING_H -DSTDC_HEADERS' \
        library fribidi build_files fribidi 'lib/fribidi*.h' 'lib/*.c'
    # Debian has win-iconv, the usual iconv for Windows, only as one file in GLib.
    library glib2.0 build_files libiconv '' glib/win_iconv.c
    headers libcli11-dev
fi
echo "$prefix"
