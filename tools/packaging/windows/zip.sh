#!/bin/sh
# zip.sh PROGRAM LIBRARIES VERSION
# Packs the Windows program with its files, its manual and the licences of all that is linked into it.
set -eu

name=pearlwake-$3-windows
folder=build/$name
rm -rf "$folder" "$folder.zip"
mkdir -p "$folder"
cp -R "$1" data assets docs README.md CHANGELOG.md "$2/prefix/licences" "$folder"
cp LICENSE "$folder/LICENSE.txt"
cp assets/fonts/*-LICENSE.txt "$folder/licences"
cp /usr/share/doc/mingw-w64-common/copyright "$folder/licences/mingw-w64.txt"
cp /usr/share/doc/gcc-mingw-w64-base/copyright "$folder/licences/gcc-runtime.txt"
# Debian's notices point to these texts instead of holding them.
grep -Eoh '/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' "$folder"/licences/* | sort -u | while read -r text; do
    [ ! -e "$text" ] || cp "$text" "$folder/licences/${text##*/}.txt"
done

(cd build && zip -qr9 "$name.zip" "$name")
rm -r "$folder"
echo "$folder.zip"
