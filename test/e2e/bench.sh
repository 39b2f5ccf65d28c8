#!/usr/bin/env bash
# The benchmark's scorer gives each label where it is due, and resumes from its log. Pruning is
# measured.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

# add_test FILE INPUT OUTPUT
add_test() {
  mkdir -p "$(dirname "$1")"
  echo "$2" >"$1.in"
  printf '%b\n' "$3" >"$1.out"
}

# The stray halving hides in a program that should print its input.
for name in right wrong stuck; do
  add_test $name/tests/zero 0 0
  add_test $name/tests/eight 8 8
  add_test $name/tests/odd 31 31
  add_test $name/heldout/large 500 500
  cat >$name/buggy.c <<'C'
#include <stdio.h>
int main(void) {
  int n = 0;
  scanf("%d", &n);
  n /= 2;
  printf("%d\n", n);
}
C
done
# Only the held-out test shows that large numbers should be capped.
add_test wrong/heldout/large 500 100
# No program gives two answers to one input.
add_test stuck/tests/eight-again 8 9

search=(-- --repairer genprog --set genprog.search=exhaustive)
score() { expect "$1" aprkit_bench score --seconds 600 "${@:2}" "${search[@]}"; }

score 0 --log log right wrong
has "$out" "correct  right"
has "$out" "overfit  wrong: fails heldout/large"

expect 0 aprkit_bench oracles --seconds 600 --log log right wrong "${search[@]}"
grep -Eq '^any patch +1 +1 ' "$out" || fail "the oracles did not hear both patches"
has "$out" 'With all oracles'

# Scored again, `right` would be an error. The log's last line is cut short, as by a kill.
cp -r right broken
cp -r right sample
echo "not C" | tee right/buggy.c >broken/buggy.c
printf '{"format":1,"subject":"stu' >>log
score 0 --log log right wrong stuck
has "$out" "no-patch stuck"
for label in correct overfit no-patch; do has "$out" "$label: 1 of 3"; done
[[ $(grep -c '^{"format":1,.*}$' log) == 3 ]] || fail "the log has not one line a subject"

score 2 --log log --compare exact right
has "$err" "was scored with"
score 1 broken
has "$out" "error: 1 of 1"

# The scorer runs the aprkit beside it, so a stand-in can claim any patch.
mkdir fake
cp "$build_dir/bin/aprkit_bench" fake/
cat >fake/aprkit <<'SH'
#!/bin/sh
[ ! -e heldout ] && cp "$CLAIM" report.json
SH
chmod +x fake/aprkit
export CLAIM=$PWD/claim.json

# claims STATUS TEXT OLD NEW [OPTION...]: scores a patch that turns line 5 from OLD into NEW.
claims() {
  printf '{"format": 1, "stats": {"seconds": 1, "setup_seconds": 0}, "patches": [{"diff": "%s"}]}' \
    "--- a/buggy.c\n+++ b/buggy.c\n@@ -5 +5 @@\n-  $3\n+  $4\n" >"$CLAIM"
  expect "$1" fake/aprkit_bench score sample "${@:5}"
  has "$out" "$2"
}

claims 1 "invalid  sample: does not apply" "n /= 3;" ";"
claims 1 "invalid  sample: does not build" "n /= 2;" "n /= ;"
claims 1 "invalid  sample: fails tests/eight" "n /= 2;" "n /= 4;"
claims 0 "overfit  sample" "n /= 2;" "while (n > 99) putchar(32);"
claims 0 "correct  sample" "n /= 2;" "putchar(32);" --compare tokens
claims 1 "invalid  sample" "n /= 2;" "putchar(32);" --compare trim
claims 0 "correct  sample" "n /= 2;" "putchar(65);" --compare 'regex:(\d+)'
claims 1 "invalid  sample" "n /= 2;" "putchar(49);" --compare 'regex:(\d+)'
add_test sample/heldout/large 500 '500 \n'
claims 0 "correct  sample" "n /= 2;" ";" --compare trim
claims 0 "overfit  sample" "n /= 2;" ";" --compare exact

expect 0 aprkit_bench pruning --seconds 600 --unwind 2 "$source_dir/examples/specifications/loops/triangle.c"
grep -Eq '^ *triangle.c( +[0-9.,]+){7}$' "$out" || fail "a figure on pruning is missing"
left_nothing
