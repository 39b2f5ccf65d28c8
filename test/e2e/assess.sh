#!/usr/bin/env bash
# Verdicts on diffs that aprkit did not make.
# shellcheck disable=SC2016
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

mkdir tests
cat >main.c <<'TEXT'
#include <stdio.h>
#include <stdlib.h>

int main(void) {
  int n, sum = 0;
  if (scanf("%d", &n) != 1) return 1;
  int* values = malloc(n * sizeof *values);
  for (int i = 0; i < n; i++)
    if (scanf("%d", &values[i]) != 1) return 1;
  for (int i = 1; i < n; i++) sum += values[i];
  printf("%d\n", sum);
  return 0;
}
TEXT
add_test() { printf '%b' "$2" >"tests/$1.in" && echo "$3" >"tests/$1.out"; }
add_test first '3\n4 9 2\n' 15
add_test zero '6\n0 1 7 3 3 1\n' 15
add_test short '2\n0 5\n' 5

# variant NAME SED-SCRIPT [DIFF-FLAG]
variant() { diff "${3:--u}" main.c <(sed "$2" main.c) >"$scratch/$1.diff" || true; }
fix='s/i = 1; i < n/i = 0; i < n/'
variant right "$fix" --normal
variant crash "$fix"'; s|^  printf|  if (sum / (n - 4) > 999) return 2;\n&|' -c
variant overrun "$fix"'; s|^  printf|  if (n == 5) values[n] = 0;\n&|'
variant hang "$fix"'; s|^  printf|  while (n == 4) sum++, sum--;\n&|'
variant outside "$fix"'; s|^  printf|  if (n == 1) abort();\n&|'
variant special 's|^  printf|  if (n == 3 \&\& sum == 11) sum = 15;\n&|'
variant broken 's/sum = 0/sum = /'
variant useless 's/return 0/return 0 * n/'
sed 's/values\[i\];/other[i];/' "$scratch/overrun.diff" >"$scratch/stale.diff"
assess() { aprkit assess main.c --tests tests --budget 100s --json "$report" "$@"; }
before=$(fingerprint)

expect 0 assess --patch "$scratch/right.diff" "$scratch/special.diff"
has "$report" '"status": "assessed"'
has "$out" 'single out a failing test'
has "$out" 'special.diff; verdict: suspect'
has "$out" 'which output is right for input'
(($(grep -c 'doubts' "$out") == 1)) || fail "the right patch is doubted too"

# Each witness replays on an ordinary build, and not on the unpatched program.
for name in crash overrun hang; do
  UBSAN_OPTIONS=${UBSAN_OPTIONS:-log_path=$scratch/elsewhere} expect 1 assess --patch "$scratch/$name.diff" --out "$scratch/$name"
  has "$out" 'verdict: refuted'
  command=$(sed -n 's/^ *replay: //p' "$out")
  [[ $(wc -w <"$scratch/$name/tests/witness-1.in") -le 6 ]] || fail "the witness was not shrunk"
  patch -s -o "$scratch/patched.c" main.c "$scratch/$name.diff"
  for version in "main.c 0" "$scratch/patched.c 1"; do
    gcc -fsanitize=address -o "$scratch/program" "${version% *}"
    status=0
    (cd "$scratch" && ASAN_OPTIONS=detect_leaks=0 timeout 2 bash -c "$command") &>/dev/null || status=1
    ((status == ${version##* })) || fail "the witness for $name does not replay on $version"
  done
done

# No test has fewer than two values, so the contract may forbid that.
expect 0 assess --patch "$scratch/outside.diff"
has "$out" 'verdict: suspect'
has "$out" 'may not be allowed'

# The tests would not notice if this bound were off by one.
variant loose 's/i = 1; i < n; i++) sum += values.i.;/i = 0; i < n; i++) sum += values[i] < 500 ? values[i] : 0;/'
expect 0 assess --patch "$scratch/loose.diff"
holds 'any(.patches[0].evidence[]; .oracle == "perturb" and .line == 10 and (.reason | contains("500")))'

# A wrong part does not share the standing of the right one, and its constants become inputs.
variant aside "$fix"'; s|^  return 0|  if (n == 777) abort();\n&|'
variant modulo 's/i = 1; i < n; i++) sum += values.i.;/i = 0; i < n; i++) sum = (sum + values[i]) % 5000;/'
expect 0 assess --patch "$scratch"/{aside,modulo}.diff
holds '.patches[0] | .verdict == "suspect" and any(.evidence[]; .oracle == "parts" and .line == 12)'
holds '.patches[0].evidence[0].input | startswith("777")'
holds '.patches[1].verdict != "trusted"'

expect 1 assess --oracle none --patch "$scratch"/{stale,broken,useless}.diff --patch - <"$scratch/right.diff"
for defect in does-not-apply does-not-build fails-tests; do has "$report" "\"defect\": \"$defect\""; done
has "$out" 'main.c:5:'
has "$out" 'it fails first'
has "$out" 'Patch 4: standard input; verdict: uncertain'

expect 2 assess
has "$err" '--patch FILE'
expect 2 assess --patch missing.diff
has "$err" 'cannot read missing.diff'
[[ $(fingerprint) == "$before" ]] || fail "the user's folder changed"

# The folder of tests is part of the change, and a change that is applied already is known.
cp -r tests "$scratch/kept"
diff -u --label a/tests/first.out --label b/tests/first.out tests/first.out <(echo 11) >"$scratch/expected.diff" || true
echo 11 >tests/first.out
expect 1 assess --patch "$scratch/expected.diff" --fail-on suspect
has "$out" 'tests/first.out:1: It gets past first only by changing the tests'
cp "$scratch/kept/first.out" tests

# Low odds, and a trend that is the bug itself, make no patch suspect. No test's input is asked for.
mkdir "$scratch/sum" "$scratch/sum/tests" && cd "$scratch/sum"
printf '#include <stdio.h>\nint main(void) {\n  int a, b;\n  if (scanf("%%d %%d", &a, &b) != 2) return 1;\n  printf("%%d\\n", a - b);\n}\n' >main.c
add_test one '1 2\n' 3 && add_test two '4 0\n' 4 && add_test three '5 6\n' 11
variant plus 's/a - b/a + b/'
expect 0 assess --patch "$scratch/plus.diff" --fail-on suspect
holds 'all(.questions[].input; IN("1 2\n", "4 0\n", "5 6\n") | not)'
cd "$scratch/work"

# A project, with no failing test, and git's diff of two files.
mkdir project && cd project
printf '#include "limit.h"\nint clamp(int n) {\n  if (n > LIMIT) {\n    n = LIMIT;\n  }\n  return n;\n}\n' >clamp.c
echo '#define LIMIT 9' >limit.h
echo 'int clamp(int); int main(int n, char** v) { return clamp(5 * n) < 5; }' >test.c
git init -q && git add .
sed -i 's/LIMIT 9/LIMIT 99/' limit.h && sed -i 's/return n;/return n + 0;/' clamp.c
git diff >"$scratch/wide.diff" && git checkout -q .
expect 0 aprkit assess --project . --build 'gcc clamp.c test.c' --test './a.out x' --patch "$scratch/wide.diff"
has "$out" 'verdict: suspect'
has "$out" 'clamp.c:4: Passing tests used to run `n = LIMIT;`. With the patch, no test runs it'
# The tests now run a copy of that statement.
sed -i 's/^  if (n > LIMIT) {/  if (n > 9) {\n    n = LIMIT;\n  }\n  if (n > 2 * LIMIT) {/' clamp.c
git diff >"$scratch/split.diff" && git checkout -q .
expect 0 aprkit assess --project . --build 'gcc clamp.c test.c' --test './a.out x' --patch "$scratch/split.diff"
has "$out" 'verdict: uncertain'
left_nothing
