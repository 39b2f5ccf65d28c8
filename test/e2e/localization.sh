#!/usr/bin/env bash
# One test program is enough to put the fault first.
# shellcheck disable=SC2016

# shellcheck source=test/e2e/calendar.sh
source "$(dirname "$0")/calendar.sh"

# suite CHECK-MACRO: writes a program whose third check fails.
suite() {
  cat >suite_test.c <<TEXT
#include <assert.h>
#include <stdio.h>
#include "days.h"
static int failures;
#define CHECK(call, wanted) $1
static void test_leap_years(void) { CHECK(is_leap(2000), 1); CHECK(is_leap(2024), 1); }
static void test_february(void) { CHECK(days_in(2, 2024), 29); }
static void test_others(void) { CHECK(days_in(4, 2024), 30); CHECK(days_in(1, 2024), 31); }
int main(void) { test_leap_years(); test_february(); test_others(); return failures; }
TEXT
  printf 'build = "cc days.c suite_test.c -o suite"\ntest = "%s"\n' "${2:-./suite}" >aprkit.toml
}
# Only February's statements stand before the faulty one.
is_near_top() {
  expect 0 aprkit localize --json "$report"
  holds '.locations | .[0].score > .[-1].score and ([.[:3][].line] | sort) == [10, 11, 12]'
}

start "An assertion that ends the program"
suite 'assert(call == wanted)'
is_near_top
expect 0 aprkit localize --whole-tests --localizer ochiai
has "$err" 'the tests cannot tell the first'

echo "A message, after which it goes on"
suite 'if (call != wanted) failures += puts("FAILED: " #call) > 0'
is_near_top

echo "A message that has only the place of the check"
suite 'if (call != wanted) failures += printf("%s:%d\n", __FILE__, __LINE__) > 0'
is_near_top

echo "An output that a script compares"
suite 'printf("%s is %d\n", #call, call)' './suite >actual; diff expected actual'
printf '%s\n' 'is_leap(2000) is 1' 'is_leap(2024) is 1' 'days_in(2, 2024) is 29' \
  'days_in(4, 2024) is 30' 'days_in(1, 2024) is 31' >expected
is_near_top

echo "A process for each check"
printf '%s\n' 'build = "cc days.c test_days.c -o ask"' \
  'test = "./ask 2 2024 29; status=$?; ./ask 4 1 30; ./ask 1 1 31; exit $status"' >aprkit.toml
expect 0 aprkit localize --json "$report"
holds '[.locations[] | select(.function == "days_in") | .line] | index(12) < index(14)'

echo "--function and --at"
suite 'assert(call == wanted)'
expect 0 aprkit localize --function 'is_*' --json "$report"
holds '[.locations[].function] | unique == ["is_leap"]'
expect 0 aprkit repair --at days.c:11 --oracle none --repairer templates --all --budget 20s --max-patches 3 --json "$report"
holds 'all(.patches[].diff; test("\n-.*return 28") | not)'
for wrong in '--function absent' '--at absent.c:3' '--at days.c:99' '--at days.c:x' '--at days.c:16'; do
  # shellcheck disable=SC2086
  expect 2 aprkit localize $wrong
  has "$err" "${wrong% *}"
done
expect 0 aprkit perturb --function is_leap --budget 20s --json "$report" --project . --build 'cc days.c test_days.c -o ask' --test './ask 2 2023 28'
holds 'all(.points[]; .line < 8)'

start "A crash, in the middle of a function that all calls run"
sed -i 's/^    if (year % 400 == 0)/    int cycle = 400 \/ (year - 2100);\n&/' days.c
suite 'call'
sed -i 's/is_leap(2024)/is_leap(2100)/' suite_test.c
expect 0 aprkit localize --json "$report"
holds '.locations[0].text | startswith("int cycle")'

start "A condition whose switch mends the test"
sed -i "$fix; s/month == 9/month == 8/" days.c
suite 'assert(call == wanted)'
sed -i 's/days_in(1, 2024), 31)/&; CHECK(days_in(9, 1), 30)/' suite_test.c
expect 0 aprkit localize --json "$report"
holds '.locations | (.[0].text | contains("month == 8")) and .[0].score > 2 * .[-1].score'
left_nothing
