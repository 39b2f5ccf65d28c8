#!/usr/bin/env bash
# Test programs are split into the cases of their frameworks, and at the points of TAP.
# shellcheck disable=SC2016,SC2119

# shellcheck source=test/e2e/calendar.sh
source "$(dirname "$0")/calendar.sh"

# splits COMPILE-COMMAND FAILING-CASE
splits() {
  printf 'build = "cc -c days.c && %s -o suite"\ntest = "./suite"\n' "$1" >aprkit.toml
  finds 1 1
  holds ".tests.failing == [\"./suite::$2\"]"
  accepts_fix
}

start GoogleTest
cat >suite.cpp <<'TEXT'
#include <gtest/gtest.h>
extern "C" int days_in(int, int);
TEST(Days, April) { EXPECT_EQ(days_in(4, 2024), 30); }
TEST(Days, Leap) { EXPECT_EQ(days_in(2, 2024), 29); }
TEST(Days, Later) { GTEST_SKIP(); }
TEST(Days, DISABLED_Never) { FAIL(); }
TEXT
expect 0 c++ -c suite.cpp
splits 'c++ suite.o days.o -lgtest_main -lgtest' Days.Leap
holds '.tests.set_aside == ["./suite::Days.Later"]'
finds 1 0 --whole-tests

start Criterion
cat >suite_test.c <<'TEXT'
#include <criterion/criterion.h>
#include "days.h"
Test(days, april) { cr_assert_eq(days_in(4, 2024), 30); }
Test(days, leap) { cr_assert_eq(days_in(2, 2024), 29); }
TEXT
splits 'cc suite_test.c days.o -lcriterion' days/leap
# It needs a socket in /tmp, and shared memory.
finds 1 1 --no-namespaces

start Check
cat >suite_test.c <<'TEXT'
#include <check.h>
#include "days.h"
START_TEST(april) { ck_assert_int_eq(days_in(4, 2024), 30); } END_TEST
START_TEST(leap) { ck_assert_int_eq(days_in(2, 2024), 29); } END_TEST
int main(void) {
  Suite* suite = suite_create("days");
  TCase* core = tcase_create("core");
  tcase_add_test(core, april);
  tcase_add_test(core, leap);
  suite_add_tcase(suite, core);
  SRunner* runner = srunner_create(suite);
  srunner_run_all(runner, CK_NORMAL);
  return srunner_ntests_failed(runner);
}
TEXT
splits 'cc suite_test.c days.o $(pkg-config --libs check)' leap

start CMocka
cat >suite_test.c <<'TEXT'
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <cmocka.h>
#include "days.h"
static int runs;
static void april(void** state) { ++runs; assert_int_equal(days_in(4, 2024), 30); }
static void leap(void** state) { assert_int_equal(days_in(2, 2024), 29); }
int main(void) {
  const struct CMUnitTest cases[] = {cmocka_unit_test(april), cmocka_unit_test(leap)};
  return cmocka_run_group_tests(cases, NULL, NULL);
}
TEXT
splits 'cc suite_test.c days.o -lcmocka' leap

echo "Cases that depend on each other stay together"
sed -i 's/cmocka_unit_test(leap)/&, cmocka_unit_test(after)/; /^int main/i static void after(void** state) { assert_true(runs); }' suite_test.c
finds 1 0
has "$err" 'is kept whole'

# Debian has no package of Unity, so this has only the two functions by which it is driven.
start Unity
cat >suite_test.c <<'TEXT'
#include <stdio.h>
#include "days.h"
static int failures;
void UnityBegin(const char* file) { puts(file); }
void UnityDefaultTestRun(int (*test)(void), const char* name, int line) {
  const int passes = test();
  failures += !passes;
  printf("suite_test.c:%d:%s:%s\n", line, name, passes ? "PASS" : "FAIL");
}
static int april(void) { return days_in(4, 2024) == 30; }
static int leap(void) { return days_in(2, 2024) == 29; }
int main(void) {
  UnityBegin(__FILE__);
  UnityDefaultTestRun(april, "april", __LINE__);
  UnityDefaultTestRun(leap, "leap", __LINE__);
  return failures;
}
TEXT
splits 'cc suite_test.c days.o' leap

start "TAP, from a program that exits with 0 whatever happens"
cat >suite_test.c <<'TEXT'
#include <stdio.h>
#include "days.h"
int main(void) {
  printf("1..3\n%sok 1 - april\n", days_in(4, 2024) == 30 ? "" : "not ");
  printf("%sok 2 - leap\n", days_in(2, 2024) == 29 ? "" : "not ");
  puts("not ok 3 - lunar # TODO");
}
TEXT
splits 'cc suite_test.c days.o' '2 leap'

echo "A point that is never reached has not passed"
change 's/int extra = .*/void exit(int); int extra = 0; exit(0);/'
expect 1 aprkit assess --patch "$change" --oracle none --json "$report"
holds '.patches[0].tests.fixed == []'
left_nothing
