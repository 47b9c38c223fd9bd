#!/bin/sh
# Prints "URI RELEASE" for each archive that this system takes the distribution's own packages from, the main one first.
set -eu
origin=$(dpkg-vendor --query Vendor)
list() {
    # shellcheck disable=SC2016 # apt fills these in
    apt-get indextargets --format '$(REPO_URI) $(RELEASE)' 'Created-By: Packages' 'Component: main' "Origin: $origin" |
        awk '!seen[$0]++'
}
sources=$(list)
[ -n "$sources" ] || { echo "apt knows no $origin archive; run 'apt-get update' first." >&2 && exit 1; }
echo "$sources"
