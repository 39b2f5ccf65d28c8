#!/usr/bin/env bash
# Compiles the plugins and examples of an earlier git revision against the headers as they are now.
#
# Usage: compile-release.sh REVISION
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

git -C "$root" archive "${1:?give a git revision}" plugins examples | tar -x -C "$work"
cd "$work"
# A header that CMake would write needs only to exist.
find . -name '*.hpp.in' | while read -r template; do cp "$template" "${template%.in}"; done
find . -name '*.cpp' -printf '%h %p\n' | sort | while read -r folder file; do
  echo "#include \"$file\"" >>"chunk${folder//[.\/]/-}.cc"
done
printf '%s\n' chunk*.cc | xargs -t -P "$(nproc)" -n 1 g++ -std=c++20 -fsyntax-only -Wall -Wextra -Werror \
  -I"$root/include" -Iplugins -isystem "$("$(llvm_tool llvm-config)" --includedir)" -isystem /usr/include/eigen3 \
  '-DAPRKIT_VERSION=""'
echo "All of them compile."
