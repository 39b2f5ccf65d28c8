#!/usr/bin/env bash
# `aprkit clones` and the oracle `grafter`.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

mkdir tests
echo 6 >tests/sum.out
cat >sum.c <<'END'
#include <stdio.h>
int sum(const int *a, int n) {
  int s = 0;
  for (int i = 0; i < n; i++) { s += a[i]; }
  return s;
}
int total(const int *v, int len) {
  int t = 0;
  for (int k = 0; k < len; k++) { t += v[k]; }
  return t;
}
int main(void) { printf("%d\n", sum((int[]){1, 2, 3}, 3)); }
END
expect 0 aprkit clones sum.c --tests tests --faults 2
has "$out" 'total at sum.c:7, in the place of sum at sum.c:2'
has "$out" 'With len as n, v as a.'
has "$out" 'No difference in 1 test.'
has "$out" 'Of 2 faults seeded'
sed -i 's/k = 0/k = 1/' sum.c
expect 0 aprkit clones sum.c --tests tests
has "$out" 'Test sum passes, and fails with the clone.'
has "$out" 'the result is 6, and 5 with the clone.'
sed -i 's/, 3));/, 3) > 0 ? 6 : 0);/' sum.c
expect 0 aprkit clones sum.c --tests tests
lacks "$out" 'Test sum'
has "$out" 'the result is 6, and 5 with the clone.'
sed -i '7,11d' sum.c
expect 0 aprkit clones sum.c --tests tests --json "$report"
has "$report" '"status": "not-applicable"'

# In a project: a fragment of another file, with other types, a private helper, a macro and a jump.
mkdir project
cat >project/host.c <<'END'
#include <stdio.h>
struct row { int width; struct row *next; };
static int widest(struct row *row, int limit) {
  int best = 0, seen = 0;
  while (row != NULL) {
    if (row->width > limit) break;
    if (row->width > best) best = row->width;
    seen += 1;
    row = row->next;
  }
  printf("%d\n", best);
  return seen;
}
int main(void) {
  struct row last = {99, NULL}, middle = {7, &last}, first = {3, &middle};
  return widest(&first, 50) != 2;
}
END
cat >project/donor.c <<'END'
#define STEP 1
struct item { char tag; int size; struct item *after; };
static int padded(int size) { return size + STEP; }
long largest(struct item *item, long cap, long count) {
  long most = -1;
  while (item != 0) {
    if (item->size > cap) break;
    if (item->size > most) most = padded(item->size);
    count += STEP;
    item = item->after;
  }
  return most * count * count * count * count * count + most * most * most * most * most - cap / 2 / 3;
}
END
echo only >project/names
expect 0 aprkit clones --project project --build 'cc host.c donor.c -o main' --test './main {}' \
  --test-names project/names
has "$out" 'donor.c:6 in largest, in the place of host.c:5 in widest'
has "$out" "\`best\` is 7, and 8 with the clone."

# A variable with no counterpart gets a guess, and the report says so.
sed -i 's/long count) {/long count, double bonus) {/; s/count += STEP;/count += STEP * bonus;/' project/donor.c
expect 0 aprkit clones --project project --build 'cc host.c donor.c -o main' --test './main {}' \
  --test-names project/names --json "$report"
has "$out" 'bonus guessed to be 0'
holds 'any(.pairs[]; .ran and .guessed)'

cp -r "$source_dir/examples/clones" .
cd clones
judge() {
  diff -u scores.c <(sed "$1" scores.c) >change.diff || true
  expect 0 aprkit assess scores.c --tests tests --patch change.diff --oracle grafter
}
judge 's/count - 1/count/'
has "$out" 'Its clone, worst_penalty at scores.c:13, still has the bug'
sed -n '/^--- /,/^     }/p' "$out" | patch -s -p1
grep -q 'k < size;' scores.c || fail "the ported fix does not apply"
judge 's/count - 1/count/'
has "$out" 'grafter supports: It makes the code agree with its clone'
sed -i 's/count - 1/count/' scores.c
judge 's/scores\[i\] > best/& \&\& scores[i] != 9/'
has "$out" 'grafter doubts: scores.c:7: In the place of its clone'
judge 's/count > 100/count > 99/'
has "$out" 'Not applicable'
left_nothing
