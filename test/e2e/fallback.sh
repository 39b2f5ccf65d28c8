#!/usr/bin/env bash
# Without namespaces, two workers repair a project that is configured and built, each in a copy that
# is configured for its own path.
# shellcheck source=test/e2e/calendar.sh
source "$(dirname "$0")/calendar.sh"

# repairs [OPTION...]
repairs() {
  local before
  before=$(cd .. && fingerprint)
  expect 0 aprkit repair --no-namespaces --jobs 2 --budget 5m --oracle none --json "$report" "$@"
  holds '.patches[0].tests.fixed | length > 0'
  lacks "$out" "$TMPDIR"
  [[ $(cd .. && fingerprint) == "$before" ]] || fail "the user's folder changed"
  left_nothing
}

# The tests find their library by an absolute path.
cmake_project() {
  cmake_lists <<<"$cmake_tests"
  expect 0 cmake -S . -B "$2" -G "$1" -DBUILD_SHARED_LIBS=ON -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
  expect 0 cmake --build "$2"
}

start "CMake with make"
cmake_project 'Unix Makefiles' build
repairs

start "CMake with Ninja, which builds each candidate, and a command with the project's own path"
cmake_project Ninja build
repairs --project . --build "ninja -C $PWD/build" --ctest build --engine rebuild --at days.c:1-12

start "Each worker tests what it has built"
cmake_project Ninja build
change "$fix"
cp "$change" "$scratch/right.diff"
change 's/28 - extra/27 + extra/'
expect 1 aprkit assess --no-namespaces --jobs 2 --oracle none --json "$report" \
  --patch "$scratch/right.diff" --patch "$change" --patch "$scratch/right.diff" --patch "$change"
holds '[.patches[].verdict] == ["uncertain", "refuted", "uncertain", "refuted"]'

start "A build folder beside the project"
cmake_project Ninja ../build
repairs --project . --build 'cmake --build ../build' --ctest ../build

start "Meson"
cat >meson.build <<'TEXT'
project('calendar', 'c')
program = executable('test_days', 'test_days.c', link_with: shared_library('days', 'days.c'))
test('leap', program, args: ['2', '2024', '29'])
test('plain', program, args: ['2', '2023', '28'])
TEXT
expect 0 meson setup build
expect 0 ninja -C build
repairs

start "The build reads the history, and compiles through an absolute link"
mkdir lib && mv days.c lib && ln -s "$PWD/lib" linked
printf 'test_days: test_days.c linked/days.c\n\tgit describe --always\n\tcc -I. -o $@ $^\n' >Makefile
commit_all() { git init -q && git add . && git -c user.name=test -c user.email=test commit -qm first; }
commit_all
repairs --project . --build make --test './test_days 2 2024 29'
has "$out" '--- a/lib/days.c'

start "The test runner closes the descriptors that it inherits, as Python's does"
cat >run-test <<'TEXT'
#!/bin/bash
for open in /proc/$$/fd/*; do ((${open##*/} < 3 || ${open##*/} == 255)) || eval "exec ${open##*/}>&-"; done
./test_days 2 2024 29
TEXT
chmod +x run-test
repairs --project . --test ./run-test \
  --build 'cc -shared -fPIC -o libdays.so days.c && cc -o test_days test_days.c ./libdays.so'

start "--since works where the project is a part of a repository"
mkdir part && mv ./*.[ch] part && commit_all && cd part
sed -i 's/28 - extra/28 - 2 * extra/' days.c
expect 0 aprkit localize --no-namespaces --project . --build 'cc -o test_days *.c' \
  --test './test_days 2 2024 29' --since HEAD
[[ $(head -n 1 "$out") == *'28 - 2 * extra'* ]] || fail "the changed line is not first"

start "A program may use tmpfile, also under a sanitizer"
printf '#include <stdio.h>\nint main(void) { return tmpfile() == NULL; }\n' >main.c
mkdir tests
touch tests/one.in tests/one.out
for flags in '' -fsanitize=address; do
  expect 2 aprkit repair main.c --tests tests --no-namespaces "--cflags=-O1 $flags"
  has "$err" 'passes on the unpatched program'
done
