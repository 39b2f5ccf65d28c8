#!/usr/bin/env bash
# `aprkit signals` and its oracle.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

cp -r "$source_dir/examples/signals/." .
expect 0 aprkit signals stack.c --tests tests --json right.json
grep -Eq '^01 +passes +[0-9]+ +8 +[0-9]+ +[0-9]+ +17 +3 +3 +[0-9]+$' "$out" || fail "other counts for test 01"
expect 0 aprkit signals stack.c --tests tests --json again.json --jobs 1
cmp right.json again.json || fail "the counts are not repeatable"

n=0
for bug in 's/<= value/< value/' 's/<= value/<= value + 3/' 's/<= value/<= value - 3/' \
  's/<= value/> value/' 's/while (top/if (top/' 's/<= value/<= value - 6/'; do
  sed "$bug" stack.c >buggy.c
  expect 0 aprkit signals buggy.c --tests tests --json "bug-$((++n)).json"
done
expect 0 aprkit signals evaluate right.json bug-*.json --json "$report"
has "$out" 'saw no run of its version'
has "$report" '"always_fail"'
awk '$1 == "trained" { own = $4 } $1 == "always_fail" { exit !(own > $4) }' "$out" ||
  fail "the model is no better than the baseline"
expect 0 aprkit signals train right.json bug-[1-5].json --json model.json
expect 0 aprkit signals buggy.c --tests tests --model model.json
has "$out" 'looks failing'
expect 0 aprkit signals classify right.json --model model.json
lacks "$out" 'looks failing ('
expect 0 aprkit signals train right.json --kind unsupervised --json usual.json
expect 0 aprkit signals buggy.c --tests tests --program other --json other.json
expect 0 aprkit signals train right.json bug-1.json other.json
has "$out" 'each program held out'

expect 2 aprkit signals train right.json
has "$err" 'needs failing runs'
expect 2 aprkit signals train model.json
has "$err" 'cannot use model.json: it lacks signals'
sed 's/^    "format": 1/    "format": 2/' model.json >later.json
expect 2 aprkit signals classify right.json --model later.json
has "$err" 'a later aprkit wrote it'

# An executable without its source.
gcc stack.c -o stack
mkdir one
cp tests/01.* one
expect 0 aprkit signals stack --tests one --budget 3m --json binary.json
grep -Eq '^01 +passes +[1-9][0-9]+ +[1-9][0-9]* +[0-9]+ +[0-9]+ +[0-9]+ +3 +0 +0$' "$out" ||
  fail "other counts from Valgrind"
expect 2 aprkit signals train right.json binary.json
has "$err" 'of one kind'

printf '%s\n' 01 02 >names
expect 0 aprkit signals --project . --only stack.c --build 'cc stack.c -o program' --test-names names \
  --test './program <tests/{}.in | cmp - tests/{}.out'
grep -Eq '^01 +passes +[0-9]+ +8 ' "$out" || fail "a project has other counts"

judge() {
  diff -u stack.c <(sed "$1" stack.c) >change.diff || true
  expect 0 aprkit assess stack.c --tests tests --patch change.diff --oracle signals
}
judge '1s/Reads/Takes/'
has "$out" 'has just the counts that it had'
judge '/free(top)/d'
has "$out" 'signals doubts'
has "$out" "never calls \`free\`"
sed -i 's/^    struct cell \*top = NULL;/&\n    for (volatile int wait = 0; wait < 900; wait++) {}/' stack.c
judge 's/wait < 900/wait < 0/'
has "$out" 'signals doubts'
grep -Eq 'main. now takes 9[0-9]% fewer branches' "$out" || fail "branches are not the cause"
left_nothing
