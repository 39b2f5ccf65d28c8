#!/usr/bin/env bash
# Runs one folder of cases/. Its file `case` has one instruction a line:
#
#   # TEXT          what the case is about
#   before COMMAND  prepares the folder
#   run ARGUMENTS   aprkit's arguments, as for a shell
#   exit STATUS     0 if left out
#   says TEXT       on standard error;  `prints` for standard output, `reports` for the JSON
#   never TEXT      on neither stream
#   after COMMAND   must succeed once the patch is applied
#
# If there is an `expected.diff`, standard output must equal it. No case may change its folder.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

cp -r "$source_dir/test/e2e/cases/$1/." .
values() { sed -n "s/^$1 //p" case; }

while read -r command; do expect 0 bash -c "$command"; done < <(values before)
before=$(fingerprint)
status=$(values exit)
expect "${status:-0}" bash -c "aprkit $(values run) --json $report"
[[ $(fingerprint) == "$before" ]] || fail "the user's folder changed"
left_nothing

while read -r text; do has "$err" "$text"; done < <(values says)
while read -r text; do has "$out" "$text"; done < <(values prints)
while read -r text; do has "$report" "$text"; done < <(values reports)
while read -r text; do
  lacks "$out" "$text"
  lacks "$err" "$text"
done < <(values never)
[[ ! -e expected.diff ]] || cmp -s expected.diff "$out" || fail "the diff is not expected.diff"

if [[ ${status:-0} == 0 && $(values run) == repair* ]]; then
  cp "$out" "$scratch/patch"
  expect 0 git apply --check "$scratch/patch"
  expect 0 patch -p1 --fuzz=0 --input="$scratch/patch"
  while read -r command; do expect 0 bash -c "$command"; done < <(values after)
fi
