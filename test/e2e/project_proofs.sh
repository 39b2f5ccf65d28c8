#!/usr/bin/env bash
# verify, must and allrepair in a project whose files have flags of their own and a generated header.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

cp -r "$source_dir/examples/specifications/project/." .
run() { expect "$1" aprkit "${@:2}" --budget 10m --json "$report"; }
git init -q
git add -A
git -c user.name=test -c user.email=test@example.invalid commit -qm "Begin"

run 1 verify --entry check_last_page
holds '.counterexample.lines % 20 == 1 and any(.trace[]; .file == "src/rounding.c")'
expect 0 aprkit init
run 0 verify --entry page_of
run 0 localize --entry check_last_page --localizer must
has "$out" "count % size > 1"
run 0 repair --entry check_last_page --repairer allrepair --apply
holds '.patches[0].verdict == "trusted"'
expect 0 git diff --name-only
[[ $(<"$out") == src/rounding.c ]] || fail "the patch is not in src/rounding.c alone"
run 0 verify --entry check_last_page

# The fix shows against the older revision, and a rewrite of another function does not.
run 1 verify --entry pages_for --base HEAD
holds '.counterexample.lines % 20 == 1'
sed -i 's|FIRST_PAGE + line / PAGE_LINES|(line - line % PAGE_LINES) / PAGE_LINES + FIRST_PAGE|' src/pages.c
printf '%s\n' 'static int turned;' 'void turn(int by) { turned += by & 1; }' >>src/pages.c
git -c user.name=test -c user.email=test@example.invalid commit -qam "Mend"
run 0 verify --entry page_of --base HEAD~1
holds '.complete'
sed -i 's/by & 1/by == 77 ? 0 : by \& 1/' src/pages.c
run 1 verify --entry turn --base HEAD
holds '.counterexample.by == 77'

# A review compares the changed functions, and what the solver finds decides no verdict.
run 0 assess --base HEAD
holds '.patches[0] | .verdict == "uncertain" and
  any(.evidence[]; .oracle == "equivalence" and .finding == "abstains" and .witness == "turn with by = 77")'
sed -i 's/by == 77 ? 0 : by & 1/(unsigned)by % 2/' src/pages.c
run 0 assess --base HEAD
holds '.patches[0] | .verdict == "uncertain" and
  any(.evidence[]; .oracle == "equivalence" and .finding == "supports" and (.reason | contains("global variables start")))'

# A proof about one function does not excuse a patch that breaks a test.
sed 's/FIRST_PAGE;/FIRST_PAGE + 1;/' src/pages.c >"$scratch/later.c"
expect 1 diff -u --label a/src/pages.c --label b/src/pages.c src/pages.c "$scratch/later.c"
cp "$out" "$scratch/later.diff"
run 1 assess --entry page_of --patch "$scratch/later.diff"
holds '.patches[0].tests.broken == ["pages"]'

expect 2 aprkit verify --entry absent
has "$err" "no function absent"
expect 2 aprkit verify
has "$err" "--entry"
left_nothing
