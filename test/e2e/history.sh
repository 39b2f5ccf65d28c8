#!/usr/bin/env bash
# The benchmark on a repository's history tells usable fixes from others, and resumes.
# shellcheck disable=SC2016

# shellcheck source=test/e2e/calendar.sh
source "$(dirname "$0")/calendar.sh"

start "Three commits"
commit() {
  git add -A
  git -c user.name=test -c user.email=test@example.invalid commit -qm "$1"
  git rev-parse HEAD
}
git init -q
printf 'check: test_days\n\t./test_days 2 2023 28\ntest_days: test_days.o days.o\n' >Makefile
commit "Begin" >/dev/null
sed -i "$fix" days.c
sed -i 's/^\t.*/&\n\t.\/test_days 2 2024 29/' Makefile
mends=$(commit "Give February its day")
sed -i 's/return 31;/return 30 + 1;/' days.c
rewords=$(commit "Say it otherwise")
echo notes >NOTES
documents=$(commit "Add notes")
before=$(fingerprint)

bench() { aprkit_bench history . "$mends" "$rewords" "$documents" absent --log "$scratch/log" "$@"; }
expect 0 bench --seconds 60 -- --oracle none --repairer templates
jq -s . "$scratch/log" >"$report"
holds 'map(.outcome) == ["valid", "no-test-fails", "changes-no-source", "not-checked-out"]'
holds '.[0] | .faulty_lines == ["days.c:12"] and .line_rank <= 6 and .function_rank <= 2 and .patch == "same"'
has "$out" 'first patch: the same as the fix 1'

echo "A log that was cut short"
truncate -s -20 "$scratch/log"
first=$(head -n 1 "$scratch/log")
expect 0 bench --seconds=60 -- --oracle none --repairer templates
[[ $(wc -l <"$scratch/log") == 4 && $(head -n 1 "$scratch/log") == "$first" ]] || fail "it did not resume"
[[ $(fingerprint) == "$before" ]] || fail "the repository changed"
left_nothing
