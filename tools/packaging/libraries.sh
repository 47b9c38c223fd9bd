#!/bin/sh
# libraries.sh windows|web FOLDER
# Cross-builds the game's libraries from Debian's source packages, as static libraries in FOLDER/prefix.
# What is already built there is kept.
# shellcheck disable=SC2046,SC2086 # lists of flags
set -eu

here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$2"
cache=$(cd "$2" && pwd)
prefix=$cache/prefix

case $1 in
windows)
    host=x86_64-w64-mingw32
    cc=$host-gcc-posix cxx=$host-g++-posix ar=$host-ar
    small='-O2 -ffunction-sections -fdata-sections'
    cmake="cmake -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=x86_64 -DCMAKE_C_COMPILER=$cc
        -DCMAKE_CXX_COMPILER=$cxx -DCMAKE_RC_COMPILER=$host-windres"
    only_here=curl zip_libraries=-ladvapi32 sdl_options='' sqlite_options=''
    ;;
web)
    cc=emcc cxx=em++ ar=emar
    small='-Os -fwasm-exceptions -sSUPPORT_LONGJMP=wasm'
    cmake='emcmake cmake'
    only_here='' zip_libraries=''
    sdl_options='-DSDL_RENDER=OFF -DSDL_OPENGLES=OFF -DSDL_HAPTIC=OFF -DSDL_SENSOR=OFF -DSDL_POWER=OFF'
    # A page has no threads, and no shared memory for a write-ahead log.
    sqlite_options='-DSQLITE_THREADSAFE=0 -DSQLITE_OMIT_WAL'
    ;;
esac

# apt with a private list of source archives, so that the system's configuration stays as it is.
source_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$cache/apt/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$cache/apt/lists" -o Dir::Cache="$cache/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

list_sources() {
    [ -z "${listed:-}" ] || return 0
    mkdir -p "$cache/apt/lists/partial"
    keyring=/usr/share/keyrings/$(dpkg-vendor --query Vendor | tr '[:upper:]' '[:lower:]')-archive-keyring.gpg
    archives=$("$here/apt-sources.sh")
    echo "$archives" | sed "s|.*|deb-src [signed-by=$keyring] & main|" >"$cache/apt/sources.list"
    source_apt update
    listed=yes
}

with_cmake() {
    PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig $cmake -S . -B cross -G Ninja -DCMAKE_POLICY_VERSION_MINIMUM=3.5 \
        -DCMAKE_FIND_ROOT_PATH="$prefix" -DCMAKE_PREFIX_PATH="$prefix" \
        -DCMAKE_FIND_ROOT_PATH_MODE_LIBRARY=ONLY -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY \
        -DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE=ONLY -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE="$small -DNDEBUG" \
        -DCMAKE_CXX_FLAGS_RELEASE="$small -DNDEBUG" -DBUILD_SHARED_LIBS=OFF "$@"
    cmake --build cross --parallel "$(nproc)"
    cmake --install cross
}

# describe NAME FLAGS LIBRARIES [REQUIRED]: for a library that brings no pkg-config file of its own.
describe() {
    printf 'Name: %s\nDescription: %s\nVersion: 0\nCflags: -I%s %s\nLibs: -L%s %s\nRequires: %s\n' \
        "$1" "$1" "$prefix/include" "$2" "$prefix/lib" "$3" "${4:-}" >"$prefix/lib/pkgconfig/$1.pc"
}

# one_file COMPILER NAME SOURCE FLAGS...
one_file() {
    compiler=$1 name=$2
    shift 2
    $compiler $small -c "$@" -o "$name.o"
    $ar rcs "$prefix/lib/lib$name.a" "$name.o"
}

build() {
    case $1 in
    libsdl2) with_cmake -DSDL_SHARED=OFF -DSDL_STATIC=ON -DSDL_TEST=OFF $sdl_options ;;
    freetype) with_cmake -DFT_REQUIRE_ZLIB=ON -DFT_DISABLE_BZIP2=ON -DFT_DISABLE_PNG=ON -DFT_DISABLE_HARFBUZZ=ON \
        -DFT_DISABLE_BROTLI=ON ;;
    libsdl2-image)
        with_cmake -DSDL2IMAGE_SAMPLES=OFF -DSDL2IMAGE_VENDORED=OFF \
            $(printf -- '-DSDL2IMAGE_%s=OFF ' BMP GIF JPG LBM PCX PNM QOI SVG TGA XCF XPM XV)
        describe SDL2_image '' -lSDL2_image sdl2
        ;;
    libsdl2-ttf)
        with_cmake -DSDL2TTF_SAMPLES=OFF -DSDL2TTF_VENDORED=OFF
        describe SDL2_ttf '' '-lSDL2_ttf -lfreetype -lz' sdl2
        ;;
    libogg) with_cmake -DBUILD_TESTING=OFF -DINSTALL_DOCS=OFF ;;
    libvorbis)
        with_cmake
        describe vorbisfile '' '-lvorbisfile -lvorbis -logg'
        ;;
    libsdl2-mixer)
        with_cmake -DSDL2MIXER_SAMPLES=OFF -DSDL2MIXER_VENDORED=OFF -DSDL2MIXER_OPUS=OFF -DSDL2MIXER_MOD=OFF \
            -DSDL2MIXER_MIDI=OFF -DSDL2MIXER_FLAC=OFF -DSDL2MIXER_CMD=OFF -DSDL2MIXER_WAVPACK=OFF -DSDL2MIXER_MP3=ON
        describe SDL2_mixer '' -lSDL2_mixer sdl2
        ;;
    curl)
        with_cmake -DCURL_USE_SCHANNEL=ON -DCURL_USE_OPENSSL=OFF -DCURL_USE_LIBSSH2=OFF -DCURL_USE_LIBPSL=OFF \
            -DCURL_ZLIB=OFF -DHTTP_ONLY=ON -DBUILD_CURL_EXE=OFF -DBUILD_TESTING=OFF -DUSE_LIBIDN2=OFF
        describe libcurl -DCURL_STATICLIB '-lcurl -lws2_32 -lcrypt32 -lbcrypt -ladvapi32'
        ;;
    sqlite3)
        ./configure && make sqlite3.c
        one_file $cc sqlite3 sqlite3.c -Os -DSQLITE_OMIT_LOAD_EXTENSION $sqlite_options
        cp sqlite3.h "$prefix/include"
        describe sqlite3 '' -lsqlite3
        ;;
    zlib)
        $cc $small -DHAVE_UNISTD_H -c ./*.c
        $ar rcs "$prefix/lib/libz.a" ./*.o
        cp zlib.h zconf.h "$prefix/include"
        ;;
    libzip)
        with_cmake -DENABLE_COMMONCRYPTO=OFF -DENABLE_GNUTLS=OFF -DENABLE_MBEDTLS=OFF -DENABLE_OPENSSL=OFF \
            -DENABLE_WINDOWS_CRYPTO=OFF -DENABLE_BZIP2=OFF -DENABLE_LZMA=OFF -DENABLE_ZSTD=OFF -DBUILD_TOOLS=OFF \
            -DBUILD_REGRESS=OFF -DBUILD_EXAMPLES=OFF -DBUILD_DOC=OFF
        describe libzip '' "-lzip -lz $zip_libraries"
        ;;
    utf8proc)
        one_file $cc utf8proc utf8proc.c -DUTF8PROC_STATIC
        cp utf8proc.h "$prefix/include"
        describe libutf8proc -DUTF8PROC_STATIC -lutf8proc
        ;;
    fmtlib) with_cmake -DFMT_TEST=OFF -DFMT_DOC=OFF ;;
    tomlplusplus)
        one_file $cxx tomlplusplus src/toml.cpp -std=c++20 -Iinclude -DTOML_HEADER_ONLY=0
        cp -R include/toml++ "$prefix/include"
        describe tomlplusplus -DTOML_HEADER_ONLY=0 -ltomlplusplus
        ;;
    cli11) cp -R include/CLI "$prefix/include" ;;
    nlohmann-json3) cp -R include/nlohmann "$prefix/include" ;;
    esac
}

mkdir -p "$prefix/include" "$prefix/lib/pkgconfig" "$prefix/licences"
for package in libsdl2 zlib freetype libsdl2-image libsdl2-ttf libogg libvorbis libsdl2-mixer $only_here sqlite3 \
    utf8proc fmtlib libzip tomlplusplus cli11 nlohmann-json3; do
    licence=$prefix/licences/$package.txt # copied last, so it also marks a finished library
    [ ! -e "$licence" ] || continue
    echo "cross-building $package"
    list_sources
    rm -rf "$cache/work" && mkdir "$cache/work" && cd "$cache/work"
    set +e
    (
        set -e
        source_apt source --only-source "$package"
        cd "$(dirname ./*/debian)"
        build "$package"
        cp debian/copyright "$licence"
    ) >"$cache/$package.log" 2>&1
    set -e
    [ -e "$licence" ] || { tail -n 20 "$cache/$package.log" && echo "Failed; see $cache/$package.log" && exit 1; } >&2
done
cd "$cache" && rm -rf work
