#!/usr/bin/env bash
# A build is reused for as long as nothing has changed that it read.
# shellcheck disable=SC2016

# shellcheck source=test/e2e/calendar.sh
source "$(dirname "$0")/calendar.sh"
needs_namespaces

start "The same tree, with reports and test data that change"
printf 'test_days: test_days.o days.o\n' >Makefile
echo 2024 29 >wanted
printf '%s\n' 'build = "make"' 'test = "./test_days 2 $(cat wanted)"' >aprkit.toml
reuses() {
  finds 1 0 -v "$@"
  has "$err" 'reusing the build'
}
builds_anew() {
  finds 1 0 -v "$@"
  lacks "$err" 'reusing the build'
}
builds_anew
reuses --html page.html
builds_anew --no-cache
echo 2023 28 >wanted
expect 2 aprkit localize
has "$err" 'the one usable test passes'
echo 2020 29 >wanted

echo "A header that the makefile does not know of"
sed -i 's/FEBRUARY 2/FEBRUARY 3/' days.h
expect 0 aprkit localize --json "$report"
holds 'all(.locations[]; .text != "return 28 - extra;")'
sed -i 's/FEBRUARY 3/FEBRUARY 2/' days.h
builds_anew
reuses

echo "A header outside the project"
echo '#define APRIL 4' >../outside.h
sed -i '1i #include "../outside.h"' days.c
builds_anew
reuses
echo '#define APRIL 5' >../outside.h
builds_anew

echo "Another environment, and a new source"
CFLAGS=-O1 builds_anew
touch more.c
builds_anew

echo "A review, which needs fewer probes, in between"
echo 'int more(void) { return 1; }' >more.c
printf 'test_days: test_days.o days.o more.o\n' >Makefile
builds_anew
accepts_fix
reuses
has "$err" 'the build with probes was kept too'
accepts_fix -v
has "$err" 'the build with probes was kept too'

echo "A cache that is damaged or cannot be written"
find "$XDG_CACHE_HOME" -name sources -exec truncate -s 0 {} +
builds_anew
XDG_CACHE_HOME=/dev/null/cache builds_anew
left_nothing
