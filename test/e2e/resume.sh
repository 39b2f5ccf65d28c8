#!/usr/bin/env bash
# A run that is killed at any moment harms nothing, and --resume goes on from what it had decided.
# APRKIT_KILLS is the number of moments for each project.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

marker=APRKIT_RESUME_TEST=$scratch
saved=$scratch/saved
RANDOM=4
none_left() {
  for _ in $(seq 600); do
    grep -qsaF "$marker" /proc/[0-9]*/environ || return 0
    sleep 0.1
  done
  fail "a process outlived the run"
}
number() { jq ".stats.$1" "$saved/report.json"; }
# A candidate that is run again gets a second line.
repeats_nothing() { [[ -z $(cut -d' ' -f1 "$saved/journal" | sort | uniq -d) ]] || fail "work was repeated"; }

for project in ledger settings; do
  cd "$(mktemp -d -p "$scratch/work")"
  use_subject "$project"
  expect 0 aprkit init
  before=$(fingerprint)
  rm -rf "$saved"
  start=$(date +%s%3N)
  expect 0 aprkit repair --out "$saved"
  length=$(($(date +%s%3N) - start))
  cmp -s "$out" "$saved/patch-1.diff" || fail "the patch was not kept"
  cp "$out" "$scratch/first.diff"

  expect 0 aprkit repair --out "$saved" --resume
  (($(number recalled) > 0)) || fail "nothing was recalled"
  repeats_nothing

  for _ in $(seq "${APRKIT_KILLS:-2}"); do
    rm -rf "$saved"
    env "$marker" aprkit repair --out "$saved" >/dev/null 2>&1 &
    run=$!
    sleep "$((RANDOM * length / 32768))e-3"
    kill -KILL "$run" 2>/dev/null || true
    wait "$run" 2>/dev/null || true
    none_left
    [[ $(fingerprint) == "$before" ]] || fail "the user's folder changed"
    expect 0 aprkit repair --out "$saved" --resume
    cmp -s "$out" "$scratch/first.diff" || fail "the resumed run found another patch"
    repeats_nothing
    left_nothing
  done
done

# Half of the outcomes are lost, and the last of the rest is cut short.
truncate -s "$(($(stat -c %s "$saved/journal") / 2))" "$saved/journal"
rm "$saved/report.json"
expect 2 aprkit repair --out "$saved"
has "$err" "did not end"
expect 0 aprkit repair --out "$saved" --resume
(($(number recalled) > 0 && $(number candidates) > 0)) || fail "the search did not go on from the middle"
repeats_nothing

expect 2 aprkit repair --out "$saved" --resume --test 'sh {}'
has "$err" "the tests, or the way to build"
echo '/* later */' >>src/line.c
expect 2 aprkit repair --out "$saved" --resume
has "$err" "src/line.c changed since"
expect 0 aprkit repair --out "$saved"
expect 2 aprkit repair --resume
has "$err" "Add --out"
expect 2 aprkit repair --out src
has "$err" "holds files, and no run"
sed -i 's/"format": 1/"format": 2/' "$saved/run.json"
expect 2 aprkit repair --out "$saved" --resume
has "$err" "has format 2"
