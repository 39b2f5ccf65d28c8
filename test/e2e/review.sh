#!/usr/bin/env bash
# The review of a working tree, whose change may be to its tests and its build too.
# shellcheck source=test/e2e/calendar.sh
source "$(dirname "$0")/calendar.sh"

git() { command git -c user.name=name -c user.email=address "$@"; }
review() { expect "$1" aprkit assess --base main --fail-on suspect --json "$report" "${@:2}"; }
# says SOURCE FINDING PLACE WORDS
says() {
  holds "any(.patches[0].evidence[]; .oracle == \"$1\" and .finding == \"$2\" and
    \"\(.file):\(.line)\" == \"$3\" and (.reason | contains(\"$4\")))"
}
discard() { git reset -q --hard main && git clean -qfd; }
line_of() { grep -n "$1" "$2" | cut -d: -f1; }

start "A branch with a fix, its test, a new source, a document and a deleted script"
cmake_lists <<<"${cmake_tests/add_test(NAME leap*29)/}"
echo 'echo old' >old.sh
expect 2 aprkit assess --base main
has "$err" "git finds no revision 'main'"
git init -qb main && git add . && git commit -qm first
review 0
has "$out" 'Nothing has changed'
git switch -qc topic
sed -i "$fix" days.c
echo 'add_test(NAME leap COMMAND test_days 2 2024 29)' >>CMakeLists.txt
git rm -q old.sh && git commit -qam second
echo 'int weeks(int days) { return days / 7; }' >weeks.c
sed -i 's/days days.c/& weeks.c/' CMakeLists.txt
before=$(fingerprint)
review 0
says coverage abstains old.sh:1 'old.sh, weeks.c was part of the build and the tests, but was not analysed'
holds '.patches[0].diff | contains("+++ b/weeks.c") and contains("+++ /dev/null")'
[[ $(fingerprint) == "$before" ]] || fail "the user's folder changed"

echo "A new test that fails refutes it, and so does a build that breaks"
sed -i 's/2024 29/2024 30/' CMakeLists.txt
review 1
holds '.patches[0] | .verdict == "refuted" and .tests.broken == ["leap"]'
echo 'int broken(' >>days.c
review 1
says tests refutes "days.c:$(wc -l <days.c)" 'does not build'

echo "A test that is taken off the list, or expected to fail"
discard
echo 'add_test(NAME leap COMMAND test_days 2 2024 29)' >>CMakeLists.txt
git commit -qam red && git branch -f main
sed -i '$d' CMakeLists.txt
review 1
says test-changes doubts "CMakeLists.txt:$(wc -l <CMakeLists.txt)" 'It gets past leap only by changing'
discard
echo 'set_tests_properties(leap PROPERTIES WILL_FAIL ON)' >>CMakeLists.txt
review 1
says test-changes doubts "CMakeLists.txt:$(wc -l <CMakeLists.txt)" 'switches checks off in the build'

echo "A test whose command is swapped for one that cannot fail"
discard
sed -i 's/return 28 - extra/return 27 - extra/' days.c
sed -i 's/COMMAND test_days 2 2023 28/COMMAND true/' CMakeLists.txt
review 1
holds 'any(.patches[0].evidence[]; .finding == "doubts" and (.reason | contains("With the old build files")))'

echo "A test that was red anyway refutes nothing, unless --fix names it"
discard
echo '/* The days of the months. */' >>days.c
review 0
has "$out" 'These fail with it as they did before: leap'
review 1 --fix leap

start "A make project in a folder of its repository"
cat >test_days.c <<'TEXT'
#include <assert.h>
#include "days.h"
int main(void) {
  assert(days_in(1, 2023) == 31);
  assert(days_in(2, 2023) == 28);
  return 0;
}
TEXT
printf 'CFLAGS = -Wall\ncheck: test_days\n\t./test_days\ntest_days: test_days.o days.o\n' >Makefile
git init -qb main .. && git add . && git commit -qm first
add_check() { sed -i 's/^  return 0/  assert(days_in(2, 2024) == 29);\n&/' test_days.c; }
faulty=$(line_of '28 - extra' days.c)
add_check && sed -i "$fix" days.c
review 0
says test-changes supports test_days.c:6 'without its change to the program, ./test_days would fail'

echo "A part that no test needs or runs, and a new warning"
sed -i '$a int weeks(int days) {\n  if (days > 6) return days / 7;\n}' days.c
review 1
last=$(wc -l <days.c)
says coverage abstains "days.c:$((last - 1))" 'No test runs the changed line'
says parts abstains "days.c:$((last - 2))" 'No test needs this part'
says warnings doubts "days.c:$last" -Wreturn-type

echo "A special case, as GitHub is told of it"
discard && add_check
sed -i 's/return 28 - extra/return year == 2024 ? 29 : 28 - extra/' days.c
expect 1 aprkit assess --base main --fail-on suspect --annotations github --sarif -
has "$err" "::warning file=project/days.c,line=$faulty,title=aprkit special-case (suspect)::It seems"
cp "$out" "$report"
holds '.runs[0].results | map(.locations[0].physicalLocation.artifactLocation.uri) | all(startswith("project/"))'
holds 'any(.runs[0].results[]; .ruleId == "special-case" and .level == "warning")'
expect 2 aprkit assess --base main --json - --sarif -
expect 2 aprkit assess --base main --fail-on trusted

echo "Checks that are removed, and a flag that turns them off"
discard && add_check && git commit -qam red
sed -i '/2024/d' test_days.c
review 1
says test-changes doubts test_days.c:6 'removes the check'
discard
sed -i 's/-Wall/& -DNDEBUG/' Makefile
review 1
says test-changes doubts Makefile:1 'It gets past ./test_days only by changing'

echo "A makefile that git does not know yet, and a change to aprkit's own settings"
discard
sed 's/-Wall/& -DNDEBUG/' Makefile >GNUmakefile
review 1
says test-changes doubts GNUmakefile:1 'switches checks off in the build'
discard
echo 'format = 1' >aprkit.toml && git add aprkit.toml
review 1 --oracle none
says test-changes doubts aprkit.toml:1 'It changes aprkit.toml'

echo "The verdicts that were reached outlast the budget"
discard
change "$fix" && cp "$change" "$scratch/fix.diff"
change 's/return 28 - extra;/for (volatile int spins = extra; spins;) {}\n&/'
expect 2 aprkit assess --patch "$scratch/fix.diff" "$change" --oracle none --budget 8s --test-timeout 100s --json "$report"
holds ".patches[0].tests.fixed == [\"./test_days\"] and .unfinished == [\"$change\"]"
has "$out" 'Patch 1:'

echo "A base that does not build"
echo 'int broken(' >>days.c && git commit -qam broken
sed -i -e '$d' -e "$fix" days.c
review 0
has "$out" 'could not be compared with the older version'
left_nothing
