#!/bin/sh
# setup.sh check PKG_CONFIG_NAME...   says what a build is missing, and installs nothing
# setup.sh install GROUP...           installs the missing Debian or Ubuntu packages of the groups below
set -eu

packages_of() {
    case $1 in
    build) echo g++ pkg-config libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev libsdl2-mixer-dev libcli11-dev \
        libtomlplusplus-dev nlohmann-json3-dev libfmt-dev libutf8proc-dev libsqlite3-dev libncurses-dev \
        libcurl4-openssl-dev libmicrohttpd-dev libvorbis-dev libzip-dev ;;
    test) echo catch2 python3 xvfb xdotool x11-xkb-utils x11-apps openbox wmctrl xclip tmux openssl ca-certificates ;;
    clang) echo clang-19 libclang-rt-19-dev ;;
    lint) echo clang-19 libclang-rt-19-dev clang-format-19 clang-tidy-19 python3-mypy python3-numpy python3-pil \
        node-typescript ;;
    newest) echo clang-19 libc++-19-dev ;;
    bench) echo python3 ;;
    assets) echo python3 python3-numpy python3-pil vorbis-tools ;;
    deb) echo dpkg-dev binutils ;;
    windows) echo g++-mingw-w64-x86-64-posix gcc cmake ninja-build pkg-config dpkg-dev tcl zip ;;
    web) echo gcc cmake ninja-build pkg-config dpkg-dev tcl python3 ;;
    web-checks) echo chromium chromium-driver python3-selenium nodejs ;;
    package-checks) echo debootstrap git lintian desktop-file-utils appstream wine wine64 ;;
    *) echo "$1" ;;
    esac
}

check() {
    missing=
    compiler=${CXX:-g++}
    if ! command -v "${compiler%% *}" >/dev/null; then
        missing=" $compiler"
    elif ! printf '#if !__has_include(<%s>)\n#error\n#endif\n' CLI/CLI.hpp nlohmann/json.hpp |
        $compiler ${CPPFLAGS:-} -E -x c++ - >/dev/null 2>&1; then
        missing=" CLI11 nlohmann-json"
    fi
    for library; do
        ${PKG_CONFIG:-pkg-config} --exists "$library" 2>/dev/null || missing="$missing $library"
    done
    [ -z "$missing" ] && return
    echo "Cannot build; missing:$missing" >&2
    echo "On Debian or Ubuntu, 'make run' installs them. For other systems, see docs/installing.md." >&2
    exit 1
}

is_installed() {
    dpkg-query -W -f '${Status}' "$1" 2>/dev/null | grep -q 'ok installed'
}

install() {
    command -v apt-get >/dev/null || return 0 # elsewhere, the build says what is missing
    missing=
    for group; do
        for package in $(packages_of "$group"); do
            is_installed "$package" || missing="$missing $package"
        done
    done
    # Newer releases split Catch2's library from its old name.
    if is_installed libcatch2-dev; then missing=$(echo "$missing" | sed 's/ catch2//'); fi
    [ -z "$missing" ] && return
    sudo=
    [ "$(id -u)" -eq 0 ] || sudo="sudo "
    echo "${sudo}apt-get update && ${sudo}apt-get install -y --no-install-recommends$missing"
    $sudo apt-get update -qq
    # shellcheck disable=SC2086 # a list of words
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
}

action=$1
shift
"$action" "$@"
