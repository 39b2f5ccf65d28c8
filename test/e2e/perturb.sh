#!/usr/bin/env bash
# `aprkit perturb` against the table of Danglot, Preux, Baudry and Monperrus, and its oracle.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

cp -r "$source_dir/examples/perturb/." .
mkdir loosely
for input in quicksort/*.in; do
  name=loosely/$(basename "$input" .in)
  cp "$input" "$name.in"
  echo loosely >"$name.args"
  echo sorted >"$name.out"
done
sorting=(quicksort.c --function quicksort --function swap --budget 10m --json "$report")
# The successes of each point, in the order of the source.
successes() { sed -n '/"points"/,/"stats"/s/.*"successes": \([0-9]*\).*/\1/p' "$report" | xargs; }

expect 0 aprkit perturb "${sorting[@]}" --tests loosely
has "$out" '41 points: 6 fragile, 10 robust, 19 antifragile'
has "$out" '151444 runs: 117525 pass (77.60%), 33355 fail, 564 crash'
published='2361 0 1515 742 553 1420 0 1202 1641 1751 1751 1751 1751 1751 1751 1751 1739 5938 5938'
published+=' 5946 8459 8442 4272 6676 9477 9495 5308 4187 3616 105 0 3616 3616 1633 1751 275 840 1751'
[[ $(successes) == "$published 1632 321 801" ]] || fail "other successes: $(successes)"
expect 0 aprkit perturb "${sorting[@]}" --tests loosely --model pbool
has "$out" '31581 runs: 14972 pass (47.41%), 16568 fail, 41 crash'
expect 0 aprkit perturb "${sorting[@]}" --tests quicksort
has "$out" '151444 runs: 112040 pass'

# A sample has intervals, and cannot show that a point is antifragile.
expect 0 aprkit perturb "${sorting[@]}" --tests quicksort --samples 20
has "$out" '100% of 20 (83 to 100%), robust'
has "$out" 'That is a sample of 151444 runs'

for program in lcs lzw md5 rc4 sudoku; do
  expect 0 aprkit perturb "$program.c" --tests "$program" --model mone --samples 3
  lacks "$err" 'left out'
  has "$out" ', fragile'
done

expect 2 aprkit perturb lcs.c --tests lcs --model other
has "$err" 'pone'
expect 2 aprkit perturb lcs.c --tests md5
has "$err" 'no test passes'

printf '%s\n' digits words >names
expect 0 aprkit perturb --project . --only lcs.c --build 'cc lcs.c -o program' --test-names names \
  --test './program <lcs/{}.in | cmp - lcs/{}.out' --model pbool --samples 2
has "$out" 'a[i] == b[j]'

judge() {
  diff -u lcs.c <(sed "$1" lcs.c) >change.diff || true
  expect 0 aprkit assess lcs.c --tests lcs --patch change.diff --oracle perturb
}
judge 's/int m = (int)strlen(a),/int m = (int)strcspn(a, "?"),/'
has "$out" 'The tests notice'
judge 's/    int m = /    int spare = 7, m = /'
has "$out" 'The tests do not constrain the new code'
judge 's/return 1;/return 2;/'
has "$out" 'perturb: No passing test runs the code that it changes'
left_nothing
