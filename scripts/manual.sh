#!/usr/bin/env bash
# manual.sh APRKIT OUTPUT: writes the manual page, with the options that the program itself lists.
set -euo pipefail

aprkit=$1
version=$("$aprkit" --version)
template=$(dirname "$0")/../examples/aprkit/aprkit.1.in

as_text() { sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e "s/^[.']/\\\\\\&&/"; }

# Each flag becomes a tagged paragraph, once, under the first command that has it.
options() {
  for command in repair assess batch; do "$aprkit" "$command" --help; done | as_text | awk '
    /^[A-Z].*:$/ { title = substr($0, 1, length($0) - 1); shown = 0; next }
    /^  \\-/ {
      flag = substr($0, 3); text = ""
      if (match(flag, /  +/)) { text = substr(flag, RSTART + RLENGTH); flag = substr(flag, 1, RSTART - 1) }
      shown = !seen[flag]++
      if (shown && title != last) print ".SS " (last = title)
      if (shown) print ".TP\n\\fB" flag "\\fR" (text == "" ? "" : "\n" text)
      next
    }
    /^      / && shown { sub(/^ +/, ""); print; next }
    { shown = 0 }'
}

commands() {
  "$aprkit" --help | as_text | sed -nE 's/^  (aprkit [a-z]+( [A-Z.]+)?) +(.*)/.TP\n\\fB\1\\fR\n\3/p'
}

while IFS= read -r line; do
  case $line in
  @COMMANDS@) commands ;;
  @OPTIONS@) options ;;
  *) printf '%s\n' "${line//@VERSION@/$version}" ;;
  esac
done <"$template" >"$2"
