#!/usr/bin/env bash
# The archive works wherever it is unpacked, with none of the libraries that it was built with. The
# GitHub Action runs it, and writes a summary.
# shellcheck disable=SC2016
# shellcheck source=test/e2e/calendar.sh
source "$(dirname "$0")/calendar.sh"

expect 0 "$source_dir/scripts/archive.sh" "$build_dir" "$scratch/aprkit"
tar -cf "$scratch/aprkit.tar" -C "$scratch" aprkit
mv "$scratch/aprkit" "$scratch/moved here"

start "It needs only the C library"
find "$scratch/moved here" -type f \( -name '*.so*' -o -perm -u+x \) -exec ldd {} + >"$out" 2>"$err" || true
has "$out" libclang-cpp
! grep -E '=> ' "$out" | grep -vE "=> $scratch/moved here/|lib(c|m|dl|rt|pthread)\.so" ||
  fail "a library comes from the system"
cmake_lists <<<"$cmake_tests"
expect 0 "$scratch/moved here/bin/aprkit" doctor
echo '#error not the headers that it carries' >"$(find "$scratch/moved here" -path '*/clang/include')/stddef.h"
! "$scratch/moved here/bin/aprkit" doctor >"$out" 2>"$err" || fail "it reads the system's headers of Clang"

# action STATUS COMMAND [VARIABLE=VALUE...]
action() {
  : >"$scratch/summary"
  mkdir -p "$scratch/runner"
  expect "$1" env RUNNER_TEMP="$scratch/runner" GITHUB_OUTPUT="$scratch/outputs" \
    GITHUB_STEP_SUMMARY="$scratch/summary" GITHUB_BASE_REF= APRKIT_COMMAND="$2" APRKIT_BASE= \
    APRKIT_FAIL_ON=suspect APRKIT_ARGUMENTS=$'--budget\n5m' APRKIT_ARCHIVE="$scratch/aprkit.tar" \
    "${@:3}" "$source_dir/scripts/action.sh"
}

echo "The action proposes a repair"
action 0 repair APRKIT_ARGUMENTS=$'--oracle\nnone'
has "$scratch/summary" '### aprkit: This patch makes the tests pass'
has "$scratch/summary" '    +++ b/days.c'
expect 0 patch -p1 --dry-run -i "$(sed -n '$s/^folder=//p' "$scratch/outputs")/patch.diff"

echo "The action reviews a pull request"
git init -q
git add -A
git -c user.name=test -c user.email=test@example.invalid commit -qm Begin
git update-ref refs/remotes/origin/main HEAD
sed -i 's/28 - extra/27 + extra/' days.c
action 1 assess GITHUB_BASE_REF=main
has "$scratch/summary" '### aprkit: The review found a problem'
has "$scratch/summary" 'verdict: refuted'
grep -q '^::error file=.*title=aprkit' "$out" || fail "there is no annotation"
! grep -vE '^(    |$|### aprkit: )' "$scratch/summary" || fail "the summary has text that is not quoted"

action 2 assess GITHUB_BASE_REF=other
has "$out" 'fetch-depth: 0'
action 2 assess
has "$out" 'no pull request'
action 2 'assess; false'
