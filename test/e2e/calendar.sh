# shellcheck shell=bash disable=SC2034
# Sourced by the tests of projects. They all work on one small library, which takes a day from
# February in a leap year.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

# start TITLE: goes into a new folder with the library, and with no build file.
start() {
  echo "$1"
  cd "$(mktemp -d -p "$scratch/work")" && mkdir project && cd project || exit
  cp "$source_dir"/test/data/calendar/* .
}

# change SED-SCRIPT: writes that change of days.c to $change.
change=$scratch/change.diff
change() { diff -u --label a/days.c --label b/days.c days.c <(sed "$1" days.c) >"$change" || true; }
fix='s/28 - extra/28 + extra/'

# finds FAILING PASSING [OPTION...]: so many tests fail and pass, and the faulty line is ranked.
finds() {
  expect 0 aprkit localize --json "$report" "${@:3}"
  holds ".tests | (.failing | length) == $1 and (.passing | length) == $2"
  holds 'any(.locations[]; .text == "return 28 - extra;")'
  lacks "$err" 'Clang cannot read'
}

# accepts_fix [OPTION...]
accepts_fix() {
  change "$fix"
  expect 0 aprkit assess --patch "$change" --oracle none --json "$report" "$@"
  holds '.patches[0] | .defect == null and (.tests.fixed | length) > 0'
}

# Runs `aprkit init`, which must leave all else in and beside the project as it is.
init() {
  local before
  before=$(cd .. && fingerprint | grep -v '^./project [0-7]')
  expect 0 aprkit init "$@"
  [[ $(cd .. && fingerprint | grep -v -e '^./project [0-7]' -e aprkit.toml) == "$before" ]] ||
    fail "the user's folder changed"
}

cmake_lists() {
  {
    echo 'cmake_minimum_required(VERSION 3.21)'
    echo 'project(calendar C)'
    echo 'add_library(days days.c)'
    cat
  } >CMakeLists.txt
}
cmake_tests='enable_testing()
add_executable(test_days test_days.c)
target_link_libraries(test_days days)
add_test(NAME leap COMMAND test_days 2 2024 29)
add_test(NAME plain COMMAND test_days 2 2023 28)'
