#!/usr/bin/env bash
# Formatting, layering, clang-tidy and shellcheck over the project's own code. Sample programs are
# data. It needs build/ to be configured, since that writes headers which the library includes.
#
# clang-tidy spends most of its time in standard headers, so it reads a folder such as libapr/source,
# with its subfolders, as one chunk. A chunk that passed is remembered by the content of all that it
# reads from this tree.
set -euo pipefail
cd "$(dirname "$0")/.."

cache=${XDG_CACHE_HOME:-$HOME/.cache}/aprkit-lint
chunks=build/lint
# shellcheck source=scripts/packages.sh
source scripts/packages.sh
llvm_headers=$("$(llvm_tool llvm-config)" --includedir)
# Clang 19 would report libstdc++ 12's own use of a deprecated function in stable_sort.
# The build, under g++ with -Werror, still rejects any such use in this tree.
flags=(-Iinclude -Ilibapr -Ibuild/libapr/generated -Ibuild/plugins/generated -Iplugins -Itest -Ibench -I. -isystem "$llvm_headers"
  -isystem /usr/include/eigen3
  -Wall -Wextra -Wno-deprecated-declarations '-DAPRKIT_VERSION=""' '-DAPRKIT_CLANG_RESOURCES=""'
  '-DAPRKIT_CLANG=""' '-DAPRKIT_SOURCE_DIR=""' '-DAPRKIT_BUILD_DIR=""')

tidy() {
  local file=$1 standard=-std=c++20 inputs key
  [[ $file == *.c ]] && standard=-std=gnu11
  [[ $file == libapr/runtime/@(cases|fallback|slicer|driver/*).c ]] && flags+=(-D_GNU_SOURCE)
  inputs=$(clang-19 -MM "$standard" "${flags[@]}" "$file" | tr -s ' \\\n' '\n' | tail -n +2)
  key=$({
    clang-tidy-19 --version
    xargs cat {.,test,libapr/runtime,libapr/symbolic/model}/.clang-tidy "$0" <<<"$inputs"
  } | sha256sum | cut -d' ' -f1)
  [[ -e $cache/$key ]] && return
  echo "clang-tidy $file"
  local configuration=.clang-tidy
  [[ $file == "$chunks"/test* || $file == "$chunks"/bench* ]] && configuration=test/.clang-tidy
  [[ $file == *.c ]] && configuration=libapr/runtime/.clang-tidy
  [[ $file == libapr/symbolic/model/* ]] && configuration=libapr/symbolic/model/.clang-tidy
  clang-tidy-19 --quiet --config-file="$configuration" "$file" -- "$standard" "${flags[@]}" \
    2> >(grep -v 'warnings\? generated' >&2) && touch "$cache/$key"
}

if (($# > 0)); then
  tidy "$1"
  exit
fi

mapfile -t sources < <(find include libapr plugins examples test bench -type f \
  \( -name '*.cpp' -o -name '*.hpp' -o -name '*.c' -o -name '*.h' \) \
  -not -path 'examples/subjects/*' -not -path 'examples/specifications/*' \
  -not -path 'examples/solving/*' -not -path 'examples/invariants/*' \
  -not -path 'examples/perturb/*' -not -path 'examples/clones/*' -not -path 'examples/signals/*' \
  -not -path 'examples/systems/*' \
  -not -path 'test/e2e/cases/*' -not -path 'test/data/*' -not -path 'test/frozen/*' | sort)

echo "clang-format"
clang-format-19 --dry-run --Werror "${sources[@]}"
echo "shellcheck"
find scripts test -name '*.sh' -not -path 'test/e2e/cases/*' -print0 |
  xargs -0 shellcheck --external-sources run .ci/run examples/aprkit/completion.bash
echo "layering"
scripts/layering.sh
echo "each public header alone"
find include/aprkit -name '*.hpp' -print0 |
  xargs -0 -P "$(nproc)" -n 1 g++ -std=c++20 -Wall -Wextra -Wpedantic -Werror -Iinclude -fsyntax-only \
    -x c++ /dev/null -include

rm -rf "$chunks"
mkdir -p "$chunks" "$cache"
units=()
for file in "${sources[@]}"; do
  case $file in
  *.c) units+=("$file") ;;
  test/plugins/*.cpp) echo "#include \"$file\"" >"$chunks/${file//\//-}" ;;
  *.cpp) echo "#include \"$file\"" >>"$chunks/$(dirname "$file" | cut -d/ -f1,2 | tr / -).cpp" ;;
  esac
done
# The longest go first, so that no core waits at the end.
{ ls -S "$chunks"/*.cpp && printf '%s\n' "${units[@]}"; } | xargs -P "$(nproc)" -n 1 "$0"
