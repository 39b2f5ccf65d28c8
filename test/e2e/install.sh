#!/usr/bin/env bash
# The examples build alone against an installation that has been moved, and work.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

expect 0 cmake --install "$build_dir" --prefix "$scratch/first"
prefix=$scratch/moved
mv "$scratch/first" "$prefix"
for example in embed plugin; do
  cp -r "$source_dir/examples/$example" "$example"
  expect 0 cmake -S "$example" -B "$example/build" -G Ninja -DCMAKE_PREFIX_PATH="$prefix" \
    -DCMAKE_CXX_FLAGS="-Wall -Wextra -Werror ${CXXFLAGS:-}"
  expect 0 cmake --build "$example/build"
done
(($(wc -l <plugin/boundaries.cpp) < 200)) || fail "the example plugin has grown too long"
expect 0 ldd "$prefix/bin/aprkit"
lacks "$out" "$build_dir/lib"

use_subject word-count
expect 0 embed/build/fix-file buggy.c tests
has "$out" "+            in_word = 0;"

rm -r tests
use_subject range-sum
expect 0 "$prefix/bin/aprkit" repair buggy.c --tests tests --plugin plugin/build/boundaries.so \
  --localizer comparisons --repairer boundary --oracle exercised --json "$report"
has "$report" '"repairer": "boundary"'
has "$report" '"oracle": "exercised"'
[[ $(grep '^[-+] ' "$out") == "$(grep '^[-+] ' fix.diff)" ]] || fail "the patch is not the intended one"

# The plugin guide's first three blocks, as a reader would paste them.
block() { awk -v fence="\`\`\`$1" '$0 == "```" && shown { exit } shown; $0 == fence { shown = 1 }' "$source_dir/docs/plugins.md"; }
block cpp >mine.cpp
block cmake >CMakeLists.txt
ln -s "$prefix" "$scratch/.local"
PATH=$prefix/bin:$PATH HOME=$scratch expect 0 sh -ec "$(block sh)"
has "$out" '2 functions'
has "$out" '+    for (int i = first; i <= last; i++)'
has "$err" 'brevity'

# And its unit test of that plugin.
awk '/^## Test a component/ { found = 1 } found && $0 == "```" { exit } shown; found && $0 == "```cpp" { shown = 1 }' \
  "$source_dir/docs/plugins.md" >mine_test.cpp
printf '%s\n' 'add_executable(mine_test mine_test.cpp mine.cpp)' \
  'target_link_libraries(mine_test PRIVATE aprkit::aprkit)' >>CMakeLists.txt
expect 0 cmake --build build
expect 0 build/mine_test
