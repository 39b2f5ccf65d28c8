#!/usr/bin/env bash
# The sources are read as the real compiler builds them.
# shellcheck disable=SC2016

# shellcheck source=test/e2e/calendar.sh
source "$(dirname "$0")/calendar.sh"

printf '%s\n' '2 2024 29' '2 2023 28' >"$scratch/names"
tests=(--project . --test 'eval ./test_days {}' --test-names "$scratch/names")
hide_header() { mkdir inner && mv days.h inner; }

start "A response file that the build removes"
hide_header
finds 1 1 "${tests[@]}" --build 'echo -Iinner days.c >args && cc @args test_days.c -o test_days && rm args'

echo "CPATH"
finds 1 1 "${tests[@]}" --build 'CPATH=inner cc days.c test_days.c -o test_days'

echo "A file that is preprocessed first"
finds 1 1 "${tests[@]}" --build 'cc -Iinner -E days.c >days.i && cc -Iinner days.i test_days.c -o test_days'

start "A compile database that lacks a file, in a built tree"
echo 'test_days: test_days.o days.o' >Makefile
expect 0 make
jq -n '[{directory: $ENV.PWD, file: "test_days.c", command: "cc -c test_days.c"}]' >compile_commands.json
finds 1 1 "${tests[@]}" --build make

start "gcc's predefined macros, beside system headers that depend on them"
sed -i -e '1i #define _GNU_SOURCE\n#include <math.h>\n#include <stdlib.h>' \
  -e 's/.*28 - extra.*/#if __GNUC__ > 10 \&\& !defined __clang__\n&\n#else\nreturn 0;\n#endif/' days.c
finds 1 1 "${tests[@]}" --build 'gcc days.c test_days.c -o test_days'

start "A compiler with another default standard"
printf '#!/bin/sh\nexec "$APRKIT_CLANG" -std=gnu2x "$@"\n' >"$scratch/cc"
chmod +x "$scratch/cc"
sed -i 's/int extra/bool extra/' days.c
mkdir cases
echo '2 2024 29' >cases/leap.args
echo 0 >cases/leap.exit
CC=$scratch/cc finds 1 0 days.c test_days.c --tests cases

start "One file under two sets of flags"
sed -i 's/.*int extra.*/#if GREGORIAN\n&/; s/.*28 - extra.*/&\n#else\nint fixed = 28;\nreturn fixed;\n#endif/' days.c
expect 0 aprkit repair --project . --repairer templates --oracle none -v --budget 60s \
  --build 'for kind in 0 1; do cc -DGREGORIAN=$kind days.c test_days.c -o days$kind || exit; done' \
  --test './days0 2 2024 28 && ./days1 2 2024 29 && ./days1 2 2023 28'
has "$out" '28 + extra'
lacks "$err" 'a woven build failed'

start "Each source that cannot be read is named"
for name in first second; do echo "int $name(void) { int inner(void) { return 1; } return inner(); }" >$name.c; done
expect 0 aprkit localize "${tests[@]}" --build 'gcc *.c -o test_days'
has "$err" 'Clang cannot read all of first.c, second.c'

start "Line ends and test files, as editors save them"
mkdir cases
echo '2 2024 29' >cases/leap.ARGS
echo 0 >cases/leap.exit.txt
echo '2 2023 28' >cases/plain.args
printf '\xef\xbb\xbf' >cases/plain.out
echo '1 2023 31' >cases/wide.args
printf '\xff\xfe\n\0' >cases/wide.out
finds 2 1 days.c test_days.c --tests cases
has "$err" 'leap (exit status 1, not 0), wide (its expected output is saved as UTF-16)'
tr '\n' '\r' <days.c >old.c
expect 2 aprkit localize old.c test_days.c --tests cases
has "$err" 'carriage return'
left_nothing
