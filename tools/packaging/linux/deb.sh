#!/bin/sh
# deb.sh ROOT VERSION
# Turns an install in ROOT/usr into a Debian package beside ROOT.
set -eu
umask 022

version=$2
maintainer=${DEB_MAINTAINER:-The Pearlwake contributors <pearlwake@example.org>}
architecture=$(dpkg --print-architecture)
cd "$1"

strip --remove-section=.comment --remove-section=.note usr/bin/*
gzip -9n usr/share/man/man6/*
(
    cd usr/share/doc/pearlwake
    {
        cat LICENSE library-licences.txt
        printf '\nThe fonts and their licences are in /usr/share/pearlwake/assets/fonts.\n'
    } >copyright
    rm LICENSE library-licences.txt
    printf 'pearlwake (%s) stable; urgency=medium\n\n  * See CHANGELOG.md.\n\n -- %s  %s\n' \
        "$version" "$maintainer" "$(date -R -u -d "@${SOURCE_DATE_EPOCH:-$(date +%s)}")" | gzip -9n >changelog.gz
)

# The game loads some libraries only when it needs them, so an empty program that links them speaks for those.
mkdir debian
: >debian/control
# shellcheck disable=SC2046 # a list of flags
echo 'int main() {}' | g++ -x c++ - -o debian/uses-late-libraries -Wl,--no-as-needed $(pkg-config --libs libcurl libzip SDL2_image SDL2_mixer)
depends=$(dpkg-shlibdeps -O --warnings=0 usr/bin/* debian/uses-late-libraries)
rm -r debian

# The section is not `games`, which would put the commands in /usr/games, outside the PATH of root and of services.
mkdir DEBIAN
find usr -type f -exec md5sum {} + | sort -k 2 >DEBIAN/md5sums
cat >DEBIAN/control <<END
Package: pearlwake
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -sk usr | cut -f 1)
Depends: ${depends#shlibs:Depends=}
Recommends: ca-certificates, xdg-utils
Conflicts: pacman-sdl
Replaces: pacman-sdl
Section: misc
Priority: optional
Description: maze-chase game in a coral reef, with an editor
 Steer a small submarine through a reef, gather its pearls and outwit the
 creatures that want them back. Mazes and rules are plain text files.
 .
 The package also has a version for the terminal, and a server for the daily
 challenge's high scores.
END
dpkg-deb --root-owner-group --build . "../pearlwake_${version}_$architecture.deb" >/dev/null
echo "$(dirname "$1")/pearlwake_${version}_$architecture.deb"
