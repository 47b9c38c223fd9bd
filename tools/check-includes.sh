#!/bin/sh
# check-includes.sh FOLDER ALLOWED...: fails if the folder includes one of ours that it may not, or SDL out of place.
set -eu
folder=$1
shift
allowed=$(echo "$*" | tr ' ' '|')
found=$(grep -rnE '#include "pearlwake/' "src/$folder" "include/pearlwake/$folder" 2>/dev/null | grep -vE "\"pearlwake/($allowed)/" || true)
case $folder in
platform | view | ui | editor | scenes | cli) ;;
*) found=$found$(grep -rnE '#include <SDL' "src/$folder" "include/pearlwake/$folder" 2>/dev/null || true) ;;
esac
[ -z "$found" ] || {
    printf '%s\n%s may include only: %s\n' "$found" "$folder" "$*" >&2
    exit 1
}
