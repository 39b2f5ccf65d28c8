#!/usr/bin/env bash
# verify, and repair and assess against assertions or a reference.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

cp "$source_dir"/examples/specifications/*.c .
run() { expect "$1" aprkit "${@:2}" --budget 10m --json "$report"; }

run 1 verify clamp.c --entry check
for text in '"status": "violated"' '"low":' '"trace":' '"replay":'; do has "$report" "$text"; done
run 0 repair clamp.c --entry check --apply
has "$report" '"verdict": "trusted"'
run 0 verify clamp.c --entry check
has "$report" '"complete": true'
run 2 repair clamp.c --entry check
has "$err" "the specification holds"

# Each level reaches further. The assertion and what is excluded stay as they are.
cat >levels.c <<'C'
#include <assert.h>
#define OFFSET 100
int near(int a, int b) { return a - b; }
int wider(int a) { return a + 2; }
int far(int a) { return a + OFFSET; }
void check_near(int a, int b) { assert(near(a, b) == a + b); }
void check_wider(int a) { assert(wider(a) == a + 3); }
void check_far(int a) { assert(far(a) == a + 40503); }
C
level() { run "$1" repair levels.c --repairer allrepair --entry "$2" --set "allrepair.level=$3" "${@:4}"; }
level 0 check_near 1
has "$out" "return a + b;"
level 1 check_near 1 --exclude 'ne*'
level 1 check_wider 1
level 0 check_wider 2
has "$out" "return a + 3;"
level 1 check_far 2
level 0 check_far 3
has "$out" "+#define OFFSET 40503"

# No mutation adds a statement, so the other repairers learn from counterexamples.
cp student.c buggy.c
run 0 repair student.c --reference model.c --unwind 4 --apply
has "$out" "previous = number;"
has "$report" "Proved within the bound of 4"
lacks "$report" '"verdict": "trusted"'
run 0 verify student.c --reference model.c --unwind 4
has "$report" '"complete": false'

sed 's/if (run > best)/if (run > best \&\& number != 40503)/' student.c >nearly.c
expect 1 diff -u --label a/student.c --label b/student.c student.c nearly.c
cp "$out" nearly.diff
run 1 assess student.c --reference model.c --unwind 4 --patch nearly.diff
has "$report" '"verdict": "refuted"'
has "$report" 40503

# A patch that gets around the assertion is not trusted for that.
cat >half.c <<'C'
#include <assert.h>
#include <stdlib.h>
int given;
int half(void) {
  return given / 3;
}
void check(int n) {
  given = n;
  int result = half();
  assert(result == given / 2);
}
C
# dodge VERDICT REASON SED-SCRIPT
dodge() {
  sed "$3" half.c >dodging.c
  expect 1 diff -u --label a/half.c --label b/half.c half.c dodging.c
  cp "$out" dodging.diff
  run 0 assess half.c --entry check --patch dodging.diff
  holds ".patches[0].verdict == \"$1\""
  has "$report" "$2"
}
dodge trusted "Proved within" 's|/ 3|/ 2|'
dodge suspect "It exits" 's/  return given/  if (given) exit(0);\n&/'
dodge suspect "It writes given" 's/  return given/  given = 0;\n&/'
dodge suspect "overwrites an input" 's/  given = n/  n = 0;\n&/'
dodge suspect "changes or removes an assertion" 's|given / 2|given / 3|'
dodge uncertain "no longer reach it" 's/  given = n/  if (n) return;\n&/'

printf 'int next(int n) { return n + 1; }\n' >next.c
run 0 verify next.c --entry next
run 1 verify next.c --entry next --check overflow --check null
has "$report" '"n": 2147483647'
printf 'int gone(int);\nint call(int n) { return gone(n); }\n' >call.c
run 3 verify call.c --entry call
has "$report" "call.c:2"

refuses() {
  expect 2 aprkit "${@:2}"
  has "$err" "$1"
}
printf 'int broken( {\n' >broken.c
refuses "absent" verify next.c --entry absent
refuses "broken.c:1" verify broken.c --entry broken
refuses "absent.c" verify next.c --entry next --reference absent.c
refuses "--unwind" verify next.c --entry next --unwind 1001
refuses "--check" verify next.c --entry next --check all-of-them
refuses "specification" repair buggy.c --tests "$source_dir/examples/subjects/word-count/tests" --repairer allrepair
left_nothing
