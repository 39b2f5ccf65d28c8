#!/usr/bin/env bash
# Checks the rules of docs/architecture.md on who may use what. The argument is the library's folder.
set -euo pipefail
cd "${1:-$(dirname "$0")/../libapr}"

# Each may include only its own headers and those of the layers before it.
layers=(runtime support source process subject instrument evaluate symbolic evidence report review
  host search commands)
status=0

# forbid RULE GREP-ARGUMENT...
forbid() {
  local found
  found=$(grep -rnE --include='*.[ch]' --include='*.[ch]pp' "${@:2}") || return 0
  printf '%s\nerror: %s\n' "$found" "$1" >&2
  status=1
}

for folder in */; do
  if [[ " ${layers[*]} " != *" ${folder%/} "* ]]; then
    echo "error: $folder is no layer. Add it to the list in $0, and to docs/architecture.md." >&2
    status=1
  fi
done

for i in "${!layers[@]}"; do
  later=$(IFS='|' && echo "${layers[*]:i+1}")
  forbid "${layers[i]} includes a later layer, or climbs out of its folder. Move what both need down." \
    "#include \"(${later:+$later|}[.][.])/" "${layers[i]}"
done

forbid "only subject/ may know the kind of a subject. Ask Subject or subject/abilities.hpp." \
  --exclude-dir=subject '<(const )?(LooseFiles|Project)>|visit\(.*[.>]input\b' .
forbid "only process/child.cpp starts a process outside the sandbox." \
  --exclude=child.cpp --exclude-dir=agent --exclude-dir=runtime '::(posix_spawnp?|v?fork|popen|system)\(' .
forbid "only support/log.cpp uses spdlog." --exclude=log.cpp '#include <spdlog' .
forbid "only symbolic/smt/agent uses Z3." --exclude-dir=agent '#include <z3' .
exit "$status"
