#!/usr/bin/env bash
# Where the tests leave a choice, an answer settles it.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

mkdir tests
cat >main.c <<'TEXT'
#include <stdio.h>

int main(void) {
  int a, b;
  if (scanf("%d %d", &a, &b) != 2) return 1;
  printf("%d\n", a - b);
  return 0;
}
TEXT
echo '2 2' >tests/twos.in
echo 4 >tests/twos.out
before=$(fingerprint)

expect 0 aprkit repair main.c --tests tests --interactive --json "$report" </dev/null
lacks "$err" 'verdict: trusted'
has "$err" 'which output is right for input'
has "$report" '"options"'
has "$report" '"group": 2'

# The program was meant to multiply.
converse() { answer_products "aprkit repair main.c --tests tests --interactive --json $report $1"; }
converse ''
grep -Eq '^[+].*(a [*] b|b [*] a)' "$out" || fail "the patch does not multiply"
has "$report" '"answer-1"'
[[ $(fingerprint) == "$before" ]] || fail "the user's folder changed"

converse --apply
lacks main.c '"%d\n", a - b)'
read -r a b <tests/answer-1.in
[[ $(<tests/answer-1.out) == $((a * b)) ]] || fail "the answer was not saved as a test"
left_nothing
