#!/usr/bin/env bash
# --run and --inputs with files that are binary or large, and with commands that are wrong.
# shellcheck disable=SC2016

# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

cp "$source_dir"/test/data/records/* .
mkdir 'odd $(name)' large
printf '\003\000\377\001\000\002hi' >'odd $(name)/small.bin'
for _ in $(seq 3000); do printf '\144%099d\0' 7; done >large/big.bin
diff -u --label a/records.c --label b/records.c records.c \
  <(sed 's/length > size - at/length > size/' records.c) >"$scratch/overrun.diff" || true
before=$(fingerprint)

assess() {
  aprkit assess --project . --test './records /dev/null' --patch "$scratch/overrun.diff" --json "$report" "$@"
}
witness='.patches[0].evidence[] | select(.oracle == "witness")'

for inputs in 'odd $(name)' large; do
  expect 1 assess --build make --run './records {input}' --inputs "$inputs" --out "$scratch/kept"
  holds "$witness"' | .finding == "refutes" and (.reason | test("heap-buffer-overflow"))'
  (($(wc -c <"$scratch/kept/tests/witness-1.in") < 200)) || fail "the witness was not shrunk"
  mkdir "$scratch/replay"
  patch -s -o "$scratch/replay/records.c" records.c "$scratch/overrun.diff"
  (cd "$scratch/replay" && gcc -fsanitize=address records.c -o records &&
    expect 1 sh -c "$(jq -r "$witness | .witness" "$report")")
  has "$err" heap-buffer-overflow
  cmp "$scratch/replay/aprkit-input.bin" "$scratch/kept/tests/witness-1.in"
  rm -r "$scratch/replay" "$scratch/kept"
done

# Sanitizers that cannot be had are never dropped in silence, and nothing is claimed of them.
without_sanitizers() {
  expect 0 assess --inputs 'odd $(name)' "${@:2}"
  has "$err" "the sanitizers cannot be used, since $1"
  holds "$witness"' | .reason | test("memory error") | not'
}
without_sanitizers 'the build then fails' --build 'make LDFLAGS=-static' --run './records {input}'
without_sanitizers 'the program that is run shows no sign of them' \
  --build make --run 'env -u ASAN_OPTIONS ./records {input}'

expect 0 assess --inputs 'odd $(name)' --build 'make && cp -n records first' --run './first {input}'
has "$err" 'no example input runs code that may be patched'
has "$out" 'No generated input runs the patched code'

# Output that varies by itself refutes nothing.
diff -u --label a/records.c --label b/records.c records.c \
  <(sed 's/length > size - at/size - at < length/' records.c) >"$scratch/same.diff" || true
expect 0 aprkit assess --project . --test './records /dev/null' --patch "$scratch/same.diff" \
  --build make --run 'date +%N; ./records {input}' --inputs 'odd $(name)'
has "$err" 'changes from run to run'

refused() {
  expect 2 assess --build make "${@:2}"
  has "$err" "$1"
}
refused 'does not start' --run './absent {input}' --inputs large
has "$err" 'absent'
refused 'Add --inputs DIR' --run './records {input}'
refused 'no command that runs one' --inputs large
refused 'cannot take inputs from absent' --run './records {input}' --inputs absent
expect 2 aprkit repair records.c --tests large --run ./records
has "$err" '--run needs a project'
[[ $(fingerprint) == "$before" ]] || fail "the user's folder changed"
left_nothing
