#!/bin/sh
# install.sh install|uninstall ROOT PROGRAM...
# Both walk the same list, so uninstalling removes only what was installed. That matters: under the prefix ~/.local,
# share/pearlwake is also where the player's scores and mazes are.
set -eu
umask 022

action=$1 root=$2
shift 2
here=$(dirname "$0")

# place MODE TARGET COMMAND...: the target holds what the command prints.
place() {
    mode=$1 target=$root/$2
    shift 2
    rm -f "$target"
    [ "$action" = install ] || return 0
    mkdir -p "${target%/*}"
    "$@" >"$target"
    chmod "$mode" "$target"
}

for program; do
    file=$(basename "$program")
    name=${file%.exe}
    place 755 "bin/$file" cat "$program"
    place 644 "share/man/man6/$name.6" "$root/bin/$file" --manual-page
done

find data assets -type f ! -name '.*' ! -name '*~' | while read -r file; do
    place 644 "share/pearlwake/$file" cat "$file"
done
find README.md CHANGELOG.md LICENSE docs -type f | while read -r file; do
    place 644 "share/doc/pearlwake/$file" cat "$file"
done
place 644 share/doc/pearlwake/library-licences.txt cat "$here/library-licences.txt"

for icon in assets/icon/pearlwake-*.png; do
    size=$(basename "$icon" .png | cut -d- -f2)
    place 644 "share/icons/hicolor/${size}x$size/apps/pearlwake.png" cat "$icon"
done
place 644 share/applications/pearlwake.desktop cat "$here/linux/pearlwake.desktop"
place 644 share/metainfo/game.pearlwake.pearlwake.metainfo.xml cat "$here/linux/metainfo.xml"

if [ "$action" = install ]; then
    echo "Installed in $root; the game is bin/pearlwake."
else
    for folder in "$root/share/pearlwake" "$root/share/doc/pearlwake"; do
        [ ! -d "$folder" ] || find "$folder" -depth -type d -empty -delete
    done
    echo "Removed from $root."
fi
