#!/usr/bin/env bash
# Unusable input exits 2, names its cause, prints no result and leaves nothing behind.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

use_subject word-count
refuses() {
  local cause=$1
  shift
  expect 2 aprkit "$@"
  has "$err" "error: "
  has "$err" "$cause"
  [[ ! -s $out ]] || fail "a refusal printed to standard output"
  left_nothing
}
loose=(buggy.c --tests tests)

refuses "cannot read missing.c" repair missing.c --tests tests
refuses "no program" repair --tests tests
refuses "no tests were given" repair buggy.c
refuses "cannot read the test folder absent" repair buggy.c --tests absent
mkdir empty lonely
refuses "there are no tests in empty" repair buggy.c --tests empty
touch lonely/first.in
refuses "test first in lonely has no expected output" repair buggy.c --tests lonely
echo 'int main(void) { return oops; }' >broken.c
refuses "does not compile" repair broken.c --tests tests
has "$err" "  broken.c:1:"
cp buggy.c other.cpp
refuses "other.cpp is C++" repair other.cpp --tests tests
patch -s -p1 -o fixed.c <fix.diff
refuses "all 10 tests pass" repair fixed.c --tests tests
refuses "no failing test" localize fixed.c --tests tests

refuses "The known ones are: allrepair, angelix, external, genprog, templates" repair "${loose[@]}" --repairer magic
refuses "combined, dstar, genprog, must, ochiai, op2, tarantula" localize "${loose[@]}" --localizer magic
refuses "no oracle 'magic'" repair "${loose[@]}" --oracle magic
refuses "genprog.population" repair "${loose[@]}" --set genprog.size=3
lacks "$err" templates.
refuses "A plugin's own need --plugin" repair "${loose[@]}" --set magic.size=3
refuses "no command 'mend'" mend
refuses "--frobnicate" repair "${loose[@]}" --frobnicate
refuses "--apply" localize "${loose[@]}" --apply
refuses "--budget" repair "${loose[@]}" --budget soon
refuses "--jobs" repair "${loose[@]}" --jobs 0
refuses "--seed" repair "${loose[@]}" --seed -1
refuses "--engine" repair "${loose[@]}" --engine steam
refuses "no way to compare" repair "${loose[@]}" --compare vaguely
refuses "--compare does not run" repair "${loose[@]}" --compare command:./absent
refuses "cannot write the report" repair "${loose[@]}" --json absent/report.json
refuses "names a source file" repair "${loose[@]}" --json buggy.c

refuses "buggy.c is not an aprkit plugin" repair "${loose[@]}" --plugin buggy.c
refuses "cannot find the plugin absent.so" plugins --plugin absent.so
gcc -shared -fPIC -o plain.so buggy.c
refuses "no function aprkit_plugin" plugins --plugin plain.so

echo one >names
project=(repair --project . --test-names names)
refuses "cannot open the project absent" repair --project absent --build make --test true
refuses "--build make" "${project[@]}" --test 'true {}'
refuses "needs a project" repair "${loose[@]}" --build make
refuses "there are no tests" repair --project . --build make --test 'true {}'
refuses "the last words" "${project[@]}" --build 'echo the last words; false' --test 'true {}'
has "$err" "does not build"
refuses "compiles no C file" "${project[@]}" --build true --test 'false {}'
refuses "--only selects none" "${project[@]}" --build 'gcc -c buggy.c' --test 'false {}' --only lib
refuses "never reached" "${project[@]}" --build 'gcc -c buggy.c' --test 'false {}'
refuses "skipped" "${project[@]}" --build 'gcc -c buggy.c' --test 'exit 77 # {}'

# Past a stated limit.
{ printf 'int main(void) { return '; printf '(%.0s' {1..2000}; } >deep.c
refuses "deep.c is past a limit: at line 1, brackets" repair deep.c --tests tests
mkdir large
truncate -s 17M large/huge.c
refuses "larger than 16 MiB" repair large/huge.c --tests tests
refuses "huge.c is past a limit" repair --project large --build 'sleep 900' --test false
truncate -s 65M large/first.out
refuses "larger than 64 MiB" repair buggy.c --tests large
seq 20001 >many
refuses "there are 20001 tests" repair --project empty --build 'sleep 900' --test 'false {}' --test-names many

refuses "no revision '--output=x'" repair "${loose[@]}" --since=--output=x
refuses "the tests are given twice" repair --project empty --build true --ctest build --test false
refuses "lies outside the project" repair --project empty --build true --ctest ../absent
cp buggy.c empty
refuses "has no CTestTestfile.cmake" repair --project empty --build 'gcc buggy.c' --ctest build
