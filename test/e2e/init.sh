#!/usr/bin/env bash
# `aprkit init` and then `aprkit repair` are all that each kind of project needs.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

enter() {
  cd "$(mktemp -d -p "$scratch/work")"
  use_subject "$1"
  mv fix.diff "$scratch/fix.diff"
}
repairs() {
  expect 0 aprkit init
  has "$err" "$1"
  local before
  before=$(fingerprint)
  expect 0 aprkit repair --json "$report"
  cmp -s <(grep '^[-+]' "$out") <(grep '^[-+]' "$scratch/fix.diff") || fail "not the intended fix"
  lacks "$err" warning
  [[ $(fingerprint) == "$before" ]] || fail "the user's folder changed"
}

enter ledger
repairs "a CMake project"
has "$err" "1 of 3 tests fails: account"
expect 2 aprkit init
has "$err" "exists already"

enter settings
repairs "a make project. It takes 3 tests"

enter ledger
rm CMakeLists.txt
cat >meson.build <<'TEXT'
project('ledger', 'c')
headers = include_directories('include')
ledger = shared_library('ledger', 'src/account.c', 'src/date.c', 'src/money.c', include_directories: headers)
subdir('tests')
TEXT
for part in account date money; do
  echo "test('$part', executable('$part', 'test_$part.c', link_with: ledger, include_directories: headers))"
done >tests/meson.build
repairs "a Meson project. It takes 3 tests"

# Configured and built already, with libtool's wrappers and the tests in a folder of their own.
enter ledger
rm CMakeLists.txt
cat >configure.ac <<'TEXT'
AC_INIT([ledger], [1.0])
AC_DEFINE([GREETING], ["my ledger 1.0"])
AM_INIT_AUTOMAKE([foreign subdir-objects])
AC_PROG_CC
LT_INIT([disable-static])
AC_CONFIG_FILES([Makefile tests/Makefile])
AC_OUTPUT
TEXT
cat >Makefile.am <<'TEXT'
SUBDIRS = . tests
AM_CPPFLAGS = -I$(top_srcdir)/include
lib_LTLIBRARIES = libledger.la
libledger_la_SOURCES = src/account.c src/date.c src/money.c
TEXT
cat >tests/Makefile.am <<'TEXT'
AM_CPPFLAGS = -I$(top_srcdir)/include
LDADD = ../libledger.la
check_PROGRAMS = test_account \
  test_date
check_PROGRAMS += test_money
TESTS = $(check_PROGRAMS)
TEXT
expect 0 sh -c 'autoreconf -i && ./configure && make'
repairs "an autotools project. It takes 3 tests"

enter word-count
expect 0 aprkit init
has "$err" "loose C files"
expect 0 aprkit repair
has "$out" "in_word = 0;"

cd "$(mktemp -d -p "$scratch/work")"
expect 2 aprkit init
has "$err" "top folder"
