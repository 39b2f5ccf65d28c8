#!/usr/bin/env bash
# Tests that fail for other reasons, stop early, or are slow.
# shellcheck disable=SC2016

# shellcheck source=test/e2e/calendar.sh
source "$(dirname "$0")/calendar.sh"

describe() {
  printf '%s\n' 'build = "cc days.c test_days.c -o test_days"' 'test = "sh ./{}"' "test-names = [$1]" >aprkit.toml
}

start "A test that was red anyway"
echo 'echo "checking 2024"; ./test_days 2 2024 29 || exit 3' >leap
echo './test_days 2 2023 28' >plain
echo './test_days 1 2023 5' >unrelated
describe '"leap", "plain", "unrelated"'
finds 2 1
has "$err" 'leap (exit status 3)'
has "$err" 'checking 2024'
change "$fix"
expect 1 aprkit assess --patch "$change" --oracle none --json "$report"
has "$out" 'as the program did before the patch'
has "$out" --fix
accepts_fix --fix leap
holds '.patches[0].tests == {fixed: ["leap"], broken: [], still_failing: ["unrelated"]}'
change 's/28 - extra/29/'
expect 1 aprkit assess --patch "$change" --oracle none --fix 'l*' --json "$report"
holds '.patches[0].tests == {fixed: ["leap"], broken: ["plain"], still_failing: ["unrelated"]}'
expect 0 aprkit repair --fix leap --oracle none --repairer templates --json "$report"
has "$out" '28 + extra'
holds '.tests.excused == ["unrelated"]'
expect 2 aprkit repair --fix plain
has "$err" 'Those that do are: leap, unrelated'

start "A suite that stops at once, and takes long when it is mended"
echo './test_days 2 2023 28 && ./test_days 2 2024 29 && sleep 1.5' >suite
describe '"suite"'
accepts_fix
expect 0 aprkit repair --oracle none --repairer templates --at days.c:12
has "$out" '28 + extra'

echo "A limit that stops it is named, and only the user's own refutes"
expect 1 aprkit assess --patch "$change" --oracle none --test-timeout 500ms --json "$report"
holds '.patches[0] | .defect == "timed-out" and .verdict == "refuted"'
has "$out" 'A time limit stopped suite'
sed -i 's/1.5/100/' suite
expect 0 aprkit assess --patch "$change" --oracle none --budget 15s --json "$report"
holds '.patches[0] | .defect == "timed-out" and .verdict == "suspect"'

start "A name inside a command substitution"
echo 29 >"leap 'year"
expect 0 aprkit localize --project . --build 'cc days.c test_days.c -o test_days' --json "$report" \
  --test './test_days 2 2024 "$(cat {})"' --test-names <(echo "leap 'year")
holds '.locations[0].function == "days_in" or .locations[0].function == "is_leap"'
left_nothing
