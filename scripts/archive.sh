#!/usr/bin/env bash
# Installs a build into a folder that can be moved to any system with a C toolchain, and a C library
# that is no older than this one's. It gets Clang's headers, and all the other libraries.
#
# Usage: archive.sh BUILD-FOLDER NEW-FOLDER
set -euo pipefail
build=$1
prefix=$(realpath -m "$2")
[[ ! -e $prefix ]] || { echo "error: $prefix exists. Remove it, or name another folder." >&2 && exit 2; }

cmake --install "$build" --prefix "$prefix" --strip >/dev/null
support=$(dirname "$(find "$prefix" -name aprkit-agent)")
carried=$support/libraries
mkdir -p "$carried" "$support/clang" "$prefix/share/doc/aprkit/licences"
resources=$(sed -n 's/^APRKIT_CLANG_RESOURCES:PATH=//p' "$build/CMakeCache.txt")
cp -rL "$resources/include" "$support/clang"

# The other parts join users' programs, and need only the C library.
own=("$prefix/bin/aprkit" "$support/aprkit-solver" "$(realpath "$support/../libaprkit.so")" "$support"/plugins/*.so)
while read -r name path; do
  cp -L "$path" "$carried/$name"
  package=$(dpkg-query --search "*/${path##*/}" 2>/dev/null | sed -n '1s/[:,].*//p') || true
  if [[ -f /usr/share/doc/$package/copyright ]]; then
    cp -L "/usr/share/doc/$package/copyright" "$prefix/share/doc/aprkit/licences/$package"
  fi
done < <(ldd "${own[@]}" |
  awk '$2 == "=>" && $1 !~ /^lib(aprkit|c|m|dl|rt|pthread|resolv)[.]so/ { print $1, $3 }' | sort -u)

# A variable such as LD_LIBRARY_PATH would also reach the user's compiler and tests.
for file in "${own[@]}" "$carried"/*; do
  from() { echo "\$ORIGIN/$(realpath --relative-to="${file%/*}" "$1")"; }
  patchelf --set-rpath "$(from "$carried"):$(from "$support/..")" "$file"
done
