#!/usr/bin/env bash
# Options and commands that work on any program.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

use_subject run-length
search=(repair buggy.c --tests tests --repairer genprog --budget 20m)
diffs() { grep '"diff"' "$report"; }

expect 0 aprkit "${search[@]}" --all --max-edits 1 --jobs 1 --json "$report"
has "$report" '"exhausted": true'
alone=$(diffs)
(($(wc -l <<<"$alone") > 1)) || fail "--all found only one patch"
expect 0 aprkit "${search[@]}" --all --max-edits 1 --jobs 2 --json "$report"
[[ $(diffs) == "$alone" ]] || fail "two workers found other patches than one"

genetic=(--set genprog.search=genetic --set genprog.generations=12 --all --seed 3 --json "$report")
expect 0 aprkit "${search[@]}" "${genetic[@]}" --jobs 1
alone=$(diffs)
expect 0 aprkit "${search[@]}" "${genetic[@]}" --jobs 2
[[ $(diffs) == "$alone" ]] || fail "the genetic search depends on the number of workers"
has "$report" '"ended": "gave-up"'

expect 0 aprkit "${search[@]}" -q
[[ ! -s $err ]] || fail "-q is not quiet"
woven=$(<"$out")
expect 0 aprkit "${search[@]}" --engine rebuild
[[ $(<"$out") == "$woven" ]] || fail "the engines found different first patches"
lacks "$err" $'\r'
expect 0 aprkit "${search[@]}" --no-namespaces
[[ $(<"$out") == "$woven" ]] || fail "the fallback sandbox found another patch"
has "$err" "warning: namespaces are turned off"

TERM=xterm expect 0 script -qec "aprkit ${search[*]}" /dev/null </dev/null
has "$out" $'building\e[K\r'

expect 1 aprkit repair buggy.c --tests tests --budget 1ms --json "$report"
has "$err" "the budget ran out before the search began"
has "$report" '"status": "no-patch"'

mkdir below
(cd below && expect 0 aprkit repair ../buggy.c --tests ../tests)
has "$out" "--- a/buggy.c"
has "$err" "The diff applies in $PWD."

for localizer in combined ochiai tarantula dstar op2 genprog; do
  expect 0 aprkit localize buggy.c --tests tests --localizer "$localizer" --json "$report"
  best=$(awk 'NR == 1 { print $1 }' "$out")
  grep -q "^ *$best .*length--;" "$out" || fail "$localizer does not rank the fault highest"
  has "$report" '"status": "located"'
done

expect 0 aprkit doctor --json "$report"
has "$report" '"status": "ok"'
CC=no-such-compiler expect 1 aprkit doctor
has "$out" "broken   C compiler"
expect 0 aprkit --version
has "$out" "aprkit "
expect 0 aprkit repair --help
has "$out" "--set genprog.population=40"
left_nothing
