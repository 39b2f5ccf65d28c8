#!/usr/bin/env bash
# Projects that make builds are set up by asking make.
# shellcheck disable=SC2016,SC2119

# shellcheck source=test/e2e/calendar.sh
source "$(dirname "$0")/calendar.sh"

makefile() { sed 's/^>/\t/' >Makefile; }

start "The default goal runs the tests"
makefile <<'TEXT'
export YEAR = 2024
all: check
check: test_days
>@echo testing
>./test_days 4 2024 30
>./test_days 2 $$YEAR 29
test_days: test_days.o days.o
TEXT
init
finds 1 1 --no-cache
accepts_fix

start "One recipe compiles and runs, in a folder of its own, and in a loop"
mkdir tests && mv test_days.c tests
printf 'test:\n\t$(MAKE) -C tests\n' >Makefile
(cd tests && makefile) <<'TEXT'
test: ../days.o
>$(CC) -I.. -o ask test_days.c ../days.o
>for year in 2016 2020 2024; do \
>  ./ask 2 $$year 29 || exit 1; \
>done
TEXT
finds 3 0
accepts_fix

start "Recipes that prepare, pass a file on, and need the makefile's own shell"
mkdir tests
printf '#!/bin/sh\n./test_days 4 1 30\n' | tee tests/one.sh >tests/two.sh
chmod +x tests/*
makefile <<'TEXT'
SHELL = /bin/bash
check: test_days
>mkdir -p out && [[ -d out ]] && ./test_days 2 2024 29
test_days: test_days.o days.o
TEXT
finds 1 0
accepts_fix
sed -i 's/^\t.*/&\n\tsort -o sorted.txt days.h\n\twc sorted.txt/' Makefile
init
has aprkit.toml 'sorted.txt days.h) && (wc sorted.txt'

start "The tests' goal builds with flags of its own"
sed -i '1i #ifndef CHECKING\n#error only for tests\n#endif' test_days.c
printf '%s\n' 'all: test_days' 'check: CFLAGS += -DCHECKING' 'check: all' $'\t./test_days 2 2024 29' \
  'test_days: test_days.o days.o' >Makefile
init
finds 1 0
accepts_fix

start "A header that is missing"
printf 'check: test_days\n\t./test_days 2 2024 29\ntest_days: test_days.o days.o\n' >Makefile
sed -i '1i #include <lunar.h>' days.c
expect 2 aprkit repair
has "$err" '`make test_days` fails'
has "$err" 'lunar.h: No such file'
has "$err" 'Install what is missing'

start "Automake, with names that only make knows"
mkdir checks
for year in 2023:28 2024:29; do
  printf '#!/bin/sh\n./test_days 2 %s\n' "${year/:/ }" >"checks/${year%:*}.test"
done
printf '#!/bin/sh\n./test_days\n' >checks/skipped.test
chmod +x checks/*
printf '%s\n' 'MORE = %D%/2024.test %D%/skipped.test' 'TESTS = %D%/2023.test $(MORE)' >checks/list.am
printf 'check_PROGRAMS = test_days\ntest_days_SOURCES = test_days.c days.c\ninclude checks/list.am\n' >Makefile.am
printf '%s\n' 'AC_INIT([calendar], [1])' 'AM_INIT_AUTOMAKE([foreign])' AC_PROG_CC \
  'AC_CONFIG_FILES([Makefile])' AC_OUTPUT >configure.ac
init
finds 1 1
holds '.tests | .failing == ["checks/2024.test"] and .set_aside == ["checks/skipped.test"]'
accepts_fix
left_nothing
