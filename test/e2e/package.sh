#!/usr/bin/env bash
# The Debian package has all its parts, and they work where it is unpacked.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

expect 0 cpack --config "$build_dir/CPackConfig.cmake" -B "$scratch/packed" -D CPACK_DEBIAN_COMPRESSION_TYPE=gzip
expect 0 dpkg-deb --field "$scratch"/packed/aprkit_*.deb Depends
for package in gcc bubblewrap libclang-cpp libz3-4; do has "$out" "$package"; done
expect 0 dpkg-deb --extract "$scratch"/packed/aprkit_*.deb "$scratch/root"
prefix=$scratch/root/usr
PATH=$prefix/bin:$PATH

use_subject word-count
expect 0 aprkit doctor
expect 0 aprkit repair buggy.c --tests tests
has "$out" "+            in_word = 0;"

MANWIDTH=100 expect 0 man --warnings --manpath="$prefix/share/man" aprkit
[[ ! -s $err ]] || fail "the manual page has faults"
for text in 'aprkit batch' '--max-edits N' '--executor NAME' 'EXIT STATUS'; do has "$out" "$text"; done

# shellcheck source=examples/aprkit/completion.bash
source "$prefix/share/bash-completion/completions/aprkit"
completes() {
  COMP_WORDS=(aprkit "${@:2}")
  COMP_CWORD=$(($# - 1))
  _aprkit aprkit "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
  [[ ${COMPREPLY[*]} == "$1" ]] || fail "'${*:2}' completes to '${COMPREPLY[*]}'"
}
completes repair rep
completes '--max-edits --max-patches' repair --max
completes external repair --repairer ext
completes external.rounds= repair --set external.r

PKG_CONFIG_PATH=$(dirname "$(find "$prefix" -name aprkit.pc)") expect 0 pkg-config --cflags --libs aprkit
read -ra flags <"$out"
# shellcheck disable=SC2086
expect 0 c++ -std=c++20 ${CXXFLAGS:-} "$source_dir/examples/embed/fix_file.cpp" "${flags[@]}" -o fix-file
LD_LIBRARY_PATH=$(dirname "$(find "$prefix" -name libaprkit.so)") expect 0 ./fix-file buggy.c tests
has "$out" "+            in_word = 0;"
