#!/bin/sh
# Prints C++ that holds a file's bytes, as a function named after the file.
set -eu
name=$(basename "$1" | tr -c 'A-Za-z0-9\n' _ | tr '[:upper:]' '[:lower:]')
echo '#include <string_view>'
echo "namespace pearlwake::built_in { std::string_view $name() { static const char bytes[] ="
od -An -v -tx1 "$1" | sed 's/ *$//; s/  */\\x/g; s/.*/"&"/'
echo '; return {bytes, sizeof bytes - 1}; } }'
