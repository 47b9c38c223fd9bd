#!/bin/sh
# man-page.sh PROGRAM NAME
# Prints a manual page made from the program's --help and from that of each subcommand, so that the two always agree.
set -eu
program=$1 name=$2

# as_roff HEADING: the program's own help makes sections (SH), a subcommand's makes paragraphs.
as_roff() {
    sed 's/\\/\\e/g; s/-/\\-/g' | awk -v top="$1" -v name="$name" '
        function heading(text) { print top ? ".SH " toupper(text) : ".PP" }
        NR == 1 { print top ? ".SH NAME\n" name " \\- " $0 : $0 "."; next }
        sub(/^Usage: /, "") { heading("Synopsis"); print "\\fB" $0 "\\fR"; next }
        /^[A-Z][A-Za-z]*:$/ { section = substr($0, 1, length($0) - 1); heading(section); next }
        section == "Example" && sub(/^ +/, "") { print (top ? "" : "Example: ") $0; next }
        /^  [^ ]/ { sub(/^  /, ""); split($0, part, /  +/); print ".TP\n\\fB" part[1] "\\fR"; $0 = substr($0, length(part[1]) + 1) }
        { sub(/^ +/, "") } NF { print "\\&" $0 }'
}

help=$("$program" --help)
echo ".TH $(echo "$name" | tr '[:lower:]' '[:upper:]') 6 \"\" \"$("$program" --version)\""
echo "$help" | as_roff 1
for command in $(echo "$help" | awk '/^[A-Z]/ { listed = /^Subcommands:/ } listed && /^  [a-z]/ { print $1 }'); do
    echo ".SH \"$(echo "$name $command" | tr '[:lower:]' '[:upper:]')\""
    "$program" "$command" --help | as_roff 0
done
cat <<'END'
.SH EXIT STATUS
0 for success, 1 when an input is at fault, 2 for wrong usage.
.SH FILES
.TP
.I PREFIX/share/pearlwake
The mazes, rules, pictures and sounds that come with the game.
.TP
.I $XDG_DATA_HOME/pearlwake
Your settings, scores and mazes; by default in ~/.local/share.
.SH SEE ALSO
.BR pearlwake (6),
.BR pearlwake\-terminal (6),
.BR pearlwake\-server (6),
and the manual in
.IR PREFIX/share/doc/pearlwake .
END
