#!/usr/bin/env bash
# Checks that what was built against this ABI keeps working: no public type changes its layout, and
# no function goes away. With --record, it writes down the interface as it is now instead.
#
# Usage: abi.sh [--record] LIBRARY [INCLUDE-FOLDER]
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

records=false
if [[ ${1:-} == --record ]]; then records=true && shift; fi
library=$1
headers=$(realpath "${2:-$root/include}")
abi=$(sed -n 's/.* plugin_abi = \([0-9]*\);/\1/p' "$headers/aprkit/version.hpp")
recorded=$root/abi/$abi
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# The library has no debugging information. So the types are read from a small one, which has a
# function for each of them. A nested type is known by its indentation.
{
  (cd "$headers" && printf '#include <%s>\n' aprkit/*.hpp)
  awk '/^ *(struct|class|enum class) .*\{/ && previous !~ /^ *template / {
    match($0, /^ */); depth = RLENGTH / 2
    sub(/^ *(struct|class|enum class) (APRKIT_API )?/, "")
    name[depth] = (depth ? name[depth - 1] : "aprkit") "::" $1
    print "void uses(" name[depth] "*) {}"
  } { previous = $0 }' "$headers"/aprkit/*.hpp
} >"$work/types.cpp"
(cd "$work" && g++ -std=c++20 -g -femit-class-debug-always -fno-access-control -shared -fPIC \
  -I"$headers" types.cpp -o types.so)
strip --strip-debug "$library" -o "$work/symbols.so"

for part in types symbols; do
  abidw --no-corpus-path --no-comp-dir-path --no-show-locs --no-elf-needed --no-architecture \
    --type-id-style hash --suppressions "$root/abi/standard-library.suppr" "$work/$part.so" \
    --out-file "$work/$part.xml"
  if $records; then
    install -D -m 644 "$work/$part.xml" "$recorded/$part.xml"
  elif ! abidiff --no-added-syms --leaf-changes-only --suppressions "$root/abi/allowed.suppr" \
    "$recorded/$part.xml" "$work/$part.xml" >"$work/changes" 2>&1; then
    cat "$work/changes" >&2
    echo "error: this is not compatible with ABI $abi. Undo the change, or else raise plugin_abi in" >&2
    echo "       include/aprkit/version.hpp and run scripts/abi.sh --record $library." >&2
    exit 1
  fi
done
