#!/usr/bin/env bash
# CMake projects are set up as they come.
# shellcheck disable=SC2016,SC2119

# shellcheck source=test/e2e/calendar.sh
source "$(dirname "$0")/calendar.sh"

start "An option turns the tests on, and their program is not in the default target"
cmake_lists <<TEXT
option(CALENDAR_WITH_TESTS "" OFF)
option(CALENDAR_FUZZ_TESTS "" OFF)
if(CALENDAR_WITH_TESTS)
  $cmake_tests
  set_target_properties(test_days PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
TEXT
init
has aprkit.toml -DCALENDAR_WITH_TESTS=ON
lacks aprkit.toml FUZZ
finds 1 1 --no-cache

start "Only a preset configures it"
cmake_lists <<<"if(NOT FLAVOUR)
  message(FATAL_ERROR \"Pick a flavour\")
endif()
$cmake_tests"
echo '{"version": 3, "configurePresets": [{"name": "dev", "cacheVariables": {"FLAVOUR": "1"}}]}' >CMakePresets.json
finds 1 1
has "$err" 'Taking this for a CMake project, with 2 tests'

echo "Without the preset, the error names the command, its log and the flag"
rm CMakePresets.json
expect 2 aprkit init
has "$err" '`cmake -S . -B build'
has "$err" 'Pick a flavour'
has "$err" --configure-arg
[[ ! -e aprkit.toml ]] || fail "a file was written for a project that does not build"
init --configure-arg '-DFLAVOUR=a $(b)'
has aprkit.toml "-DFLAVOUR='a \$(b)'"

start "Warnings are errors"
cmake_lists <<<"$cmake_tests
target_compile_options(days PRIVATE -Werror -Wtraditional)"
expect 2 aprkit init
has "$err" 'Try --configure-arg=-DCMAKE_C_FLAGS=-w'
init --configure-arg=-DCMAKE_C_FLAGS=-w

start "Several configurations, in a folder beside the project"
cmake_lists <<<"$cmake_tests
file(WRITE \${CMAKE_BINARY_DIR}/made.h \"#define MADE 1\")
target_include_directories(days PRIVATE \${CMAKE_BINARY_DIR})"
sed -i '1i #include "made.h"' days.c
expect 0 cmake -S . -B ../out -G 'Ninja Multi-Config' -DCMAKE_DEFAULT_BUILD_TYPE=Release
init
has aprkit.toml 'ctest = "../out"'
before=$(cd .. && fingerprint)
finds 1 1
accepts_fix
[[ $(cd .. && fingerprint) == "$before" ]] || fail "the build folder changed"

start "Configured through a link, with Clang's precompiled header"
cmake_lists <<<"$cmake_tests
target_precompile_headers(days PRIVATE days.h)"
sed -i 1d days.c
ln -s project ../link
cd ../link
expect 0 env CC="$APRKIT_CLANG" cmake -S . -B build
finds 1 1

start "Fixtures, and a test that depends on another"
cmake_lists <<TEXT
$cmake_tests
add_test(NAME open COMMAND touch state)
add_test(NAME close COMMAND rm state)
set_tests_properties(open PROPERTIES FIXTURES_SETUP state)
set_tests_properties(close PROPERTIES FIXTURES_CLEANUP state)
set_tests_properties(leap PROPERTIES FIXTURES_REQUIRED state)
add_test(NAME writes COMMAND sh -c "touch note; ./test_days 2 2020 29")
add_test(NAME reads COMMAND cat note)
set_tests_properties(reads PROPERTIES DEPENDS writes)
TEXT
finds 2 3
holds '.tests.failing == ["leap", "writes"]'
accepts_fix

start "No CTest: a script that must start in the build folder"
cmake_lists <<<'add_executable(ask test_days.c)
target_link_libraries(ask days)'
mkdir scripts
echo './ask 4 2024 30 && ./ask 2 2024 29' >scripts/run-tests.sh
finds 1 0

echo "No CTest: a program"
rm -r scripts
echo 'int days_in(int, int); int main(void) { return days_in(2, 2024) != 29; }' >leap_test.c
cmake_lists <<<'add_executable(leap_test leap_test.c days.c)'
finds 1 0
left_nothing
