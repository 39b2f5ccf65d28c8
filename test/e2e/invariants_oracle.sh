#!/usr/bin/env bash
# The oracle `invariants` on the extended GCD, and on fixes that must break an invariant.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

cp -r "$source_dir/examples/invariants/." .
published=('B == y*i - x*k' 'i*m == j*k + 1' 'A == x*m - y*j')

# judge FILE SED-SCRIPT [OPTION]...: assesses the change that the script makes.
judge() {
  diff -u "$1" <(sed "$2" "$1") | sed "2s|.*|+++ $1|" >change.diff || true
  expect 0 aprkit assess "$1" --patch change.diff --oracle invariants --json "$report" -v \
    --budget 5m "${@:3}"
}

# fates FINDING FATE...: of the three published invariants.
fates() {
  has "$report" "\"finding\": \"$1\""
  for n in 0 1 2; do has "$err" "loop at egcd.c:7, ${published[n]}: proved before, ${*:n+2:1} after"; done
}

judge egcd.c 's/j = j - m;/j = j + m;/' --tests tests
fates doubts proved broken broken
has "$report" '"witness": "printf'
judge egcd.c '/i = i - k;/d' --tests tests
fates doubts broken broken proved
judge egcd.c 's/if (x > y) {/& if (x > 2 * y) x = x - y;/' --tests tests
fates doubts broken proved broken
judge egcd.c 's/if (x > y) {/& if (x > 2 * y) { x = x - y; i = i - k; j = j - m; }/' --tests tests
fates supports proved proved proved
# No test has coprime numbers, and no loop's invariant can see a wrong exit.
judge egcd.c 's/while (x != y)/while (x != y \&\& y != 1)/' --tests tests
fates doubts proved proved proved
has "$out" "It breaks \`x == y\`"

# With an entry, the solver finds an input that no generator would.
sed -i 's/^static int egcd(int A, int B) {/void __VERIFIER_assume(int); & __VERIFIER_assume(A > 0 \&\& B > 0);/' egcd.c
judge egcd.c 's/int i = 1, j = 0,/int i = 1, j = A == 1717,/' --entry egcd --unwind 2 --check none
has "$report" 'the entry with A = 1717'

# The bug's own bound is proved of the unpatched program, and the fix has to break it.
mkdir bound
cat >bound.c <<'END'
#include <stdio.h>
int main(void) {
  int n, i, best = 0, value;
  scanf("%d", &n);
  for (i = 1; i < n; i++) {
    scanf("%d", &value);
    if (value > best) best = value;
  }
  printf("%d\n", best);
}
END
n=0
for numbers in '3 5 9 2/9' '4 8 1 7 3/8' '5 2 6 4 9 1/9' '2 7 4/7' '3 1 2 6/6'; do
  n=$((n + 1))
  echo "${numbers%/*}" >"bound/$n.in"
  echo "${numbers#*/}" >"bound/$n.out"
done
judge bound.c 's/i = 1; i < n/i = 0; i < n/' --tests bound
has "$err" 'i >= 1: proved before, broken with the bug after'
lacks "$report" '"finding": "doubts"'

# GenProg's own patches for a seeded defect, against all inputs up to 25.
sed -e 's/^    return x;/    printf("%d %d ", i, j);\n&/' "$source_dir/examples/invariants/egcd.c" >right.c
sed -e 's/^            j = j - m;/&\n            if (x > 2 * y) {\n                x = x - y;\n                i = i - k;\n            }/' \
  right.c >seeded.c
outputs() {
  printf '#define main unused\n#include "%s"\n#undef main\n%s\n' "$1" \
    'int main(void) { for (int n = 0; n < 625; n++) printf("%d\n", egcd(1 + n / 25, 1 + n % 25)); }' >all.c
  gcc -w all.c -o all && { timeout 5 ./all || true; } | head -n 625
}
gcc right.c -o right
mkdir seeded
for pair in '12 18' '35 21' '26 68' '55 34' '13 21' '60 22' '9 39' '17 29' '89 55' '7 2'; do
  echo "$pair" >"seeded/${pair/ /-}.in"
  ./right <<<"$pair" >"seeded/${pair/ /-}.out"
done
expect 0 aprkit repair seeded.c --tests seeded --repairer genprog --oracle none --all --max-patches 10 \
  --max-edits 1 --budget 20s --json "$report"
sed -n 's/^ *"diff": "\(.*\)",$/\1/p' "$report" | sed 's/\\"/"/g' >diffs
right=0
wrong=0
while read -r escaped; do
  printf '%b' "$escaped" >own.diff
  patch -s -o patched.c seeded.c own.diff
  expect 0 aprkit assess seeded.c --tests seeded --patch own.diff --oracle invariants --budget 5m
  if [[ $(outputs patched.c) == "$(outputs right.c)" ]]; then
    has "$out" 'It restores what only failing runs broke'
    right=$((right + 1))
  else
    has "$out" 'It breaks'
    wrong=$((wrong + 1))
  fi
done <diffs
echo "GenProg's patches: $right right and supported, $wrong wrong and doubted"
((right > 0 && wrong > 0)) || fail "the patches are not of both kinds"
left_nothing
