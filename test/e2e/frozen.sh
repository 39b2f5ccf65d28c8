#!/usr/bin/env bash
# Each folder of test/frozen has clients and stored files as users have them. All must keep working.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

prefix=$scratch/prefix
expect 0 cmake --install "$build_dir" --prefix "$prefix"

check_clients() {
  for client in embed plugin; do
    expect 0 cmake -S $client -B $client/build -G Ninja -DCMAKE_PREFIX_PATH="$prefix"
    expect 0 cmake --build $client/build
  done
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

for frozen in "$source_dir"/test/frozen/*/; do
  cd "$(mktemp -d -p "$scratch/work")"
  cp -r "$frozen". .
  mkdir class
  cp -r subject class/one
  check_clients
  cd subject
  check_reports
  check_saved_run
  check_models
  check_batch
done
