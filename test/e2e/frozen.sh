#!/usr/bin/env bash
# Each folder of test/frozen has clients and stored files as users have them. All must keep working.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

prefix=$scratch/prefix
expect 0 cmake --install "$build_dir" --prefix "$prefix"

# use_release VERSION: goes into a copy of its folder, and builds its clients.
use_release() {
  cd "$(mktemp -d -p "$scratch/work")"
  cp -r "$source_dir/test/frozen/$1/." .
  for client in embed plugin; do
    expect 0 cmake -S $client -B $client/build -G Ninja -DCMAKE_PREFIX_PATH="$prefix"
    expect 0 cmake --build $client/build
  done
}

check_clients() {
  expect 0 embed/build/fix-file subject/buggy.c subject/tests
  has "$out" '+++ b/subject/buggy.c'
  expect 0 "$prefix/bin/aprkit" repair subject/buggy.c --tests subject/tests --plugin plugin/build/boundaries.so \
    --localizer comparisons --repairer boundary --oracle exercised --json "$report"
  holds '.patches[0] | .repairer == "boundary" and any(.evidence[]; .oracle == "exercised")'
}

# The new report has each field of the old one, with the same type.
keeps_fields() {
  # shellcheck disable=SC2016
  local fields='[paths(. != null) as $path | [($path[] | strings), (getpath($path) | type)]] | unique'
  holds "$(jq -c "$fields" "$1") - ($fields) == []"
}

check_reports() {
  for file in ../reports/*.json; do
    expect 0 aprkit convert "$file" --html page.html
    has page.html "<title>aprkit $(jq -r .command "$file")</title>"
  done
  expect 0 aprkit convert ../reports/repair.json --sarif "$report"
  holds '.runs[0].results[0].fixes != null'
  for command in localize perturb signals invariants 'assess --patch fix.diff'; do
    # shellcheck disable=SC2086
    expect 0 aprkit $command buggy.c --tests tests --json "$report"
    keeps_fields "../reports/${command%% *}.json"
  done
  expect 0 aprkit repair buggy.c --tests tests --json "$report"
  keeps_fields ../reports/repair.json
}

check_saved_run() {
  mv ../aprkit.toml .
  expect 1 aprkit repair --out ../run --resume --json "$report"
  holds '.repairers == ["genprog"] and .stats.recalled > 0'
  rm aprkit.toml
}

check_models() {
  expect 0 aprkit invariants ../models/runs.dtrace --set invariants.print=trace
  # Daikon needs each array to have an enclosing variable, which that release did not declare.
  grep -q '^    enclosing-var values$' "$out" || fail "an array has no enclosing variable"
  sed -zE 's/  variable values\n(    [^\n]*\n){4}//g; s/\nvalues\nnonsensical\n2//g
    s/array\n    enclosing-var values/variable/g' "$out" |
    cmp -s - ../models/runs.dtrace || fail "a trace was not read whole"
  expect 0 aprkit signals train ../reports/signals.json
  for kind in supervised unsupervised; do
    expect 0 aprkit signals classify ../reports/signals.json --model ../models/$kind.json --json "$report"
    holds "[.runs[].class] == $(jq -c '[.runs[].class]' ../models/$kind-classes.json)"
  done
}

# A batch knows its subjects by their paths and times.
check_batch() {
  find ../class -type f -exec touch -d @0 {} +
  expect 0 unshare --map-root-user --mount sh -ec \
    'mount --bind .. /srv; cd /srv; aprkit batch class/one --oracle none --out batch --resume'
  [[ $(jq -c '.subjects[0].stats' ../batch/report.json) == "$(jq -c '.subjects[0].stats' ../reports/batch.json)" ]] ||
    fail "a batch's result was not kept"
}

[[ $(ls "$source_dir/test/frozen") == $'0.1\n0.2' ]] || fail "a release has no checks here"

use_release 0.1
mkdir class
cp -r subject class/one
check_clients
cd subject
check_reports
check_saved_run
check_models
check_batch

use_release 0.2
cp -r project buggy
cd project
for file in ../reports/*.json; do
  expect 0 aprkit convert "$file" --html ../page.html --sarif ../page.sarif
  has ../page.html "<title>aprkit $(jq -r .command "$file")</title>"
done
expect 0 aprkit repair --json "$report"
keeps_fields ../reports/repair.json

expect 0 "$prefix/bin/aprkit" repair --project . --build make --plugin ../plugin/build/calendar.so --fix 2/2024 \
  --test-adapter cases --driver tool --localizer last-slice --oracle none --json "$report" --html ../page.html
holds '.patches[0].tests.fixed == ["2/2024"]'
has ../page.html 'remark on repair'

# A saved run knows the project's other files by their paths and times.
find . -type f -exec touch -d @0 {} +
expect 0 unshare --map-root-user --mount sh -ec \
  'mount --bind .. /srv; cd /srv/project; aprkit repair --oracle none --out ../run --resume --json -'
jq -e '.stats.recalled > 0' "$out" >/dev/null || fail "a saved run was not resumed"

git init -q
git add -A
git -c user.name=test -c user.email=test@example.invalid commit -qm Begin
sed -i 's/28 - extra/28 + extra/' days.c
expect 0 aprkit assess --base HEAD --fail-on suspect --annotations github --json "$report"
keeps_fields ../reports/assess.json
expect 1 aprkit verify --entry days_in --base HEAD --json "$report"
holds '.counterexample.month == 2'
keeps_fields ../reports/verify.json
expect 0 ../embed/build/fix-project ../buggy
for line in 'found 2 tests' 'days_in differs' 'the fixture ranks 1 site' repaired '+++ b/days.c'; do has "$out" "$line"; done
