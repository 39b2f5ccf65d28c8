#!/usr/bin/env bash
# Repairs that need values to be solved for.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

# subject INPUT OUTPUT...: starts afresh, with standard input as main.c.
subject() {
  rm -rf ./*
  mkdir tests
  {
    printf '#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n\n'
    cat
  } >main.c
  for ((number = 1; $# > 0; number++)); do
    printf '%b\n' "$1" >"tests/t$number.in"
    printf '%b\n' "$2" >"tests/t$number.out"
    shift 2
  done
}
alone=(--repairer angelix --oracle none --budget 10m --set angelix.solver-time=60 --json "$report")
repair() { expect "$1" aprkit repair main.c --tests tests "${alone[@]}" "${@:2}"; }

subject 1 "" 2 "" 1000 "" 77 "" <<'TEXT'
static unsigned scramble(unsigned key) {
  unsigned mixed = key * 40000;
  return (mixed + 11) * 3;
}

int main(void) {
  unsigned key;
  scanf("%u", &key);
  printf("%u\n", scramble(key) >> 1);
}
TEXT
for test in tests/*.in; do echo $((($(<"$test") * 40503 + 11) * 3 >> 1)) >"${test%.in}.out"; done
repair 0 --out "$scratch/run"
has "$out" '+  unsigned mixed = key * 40503;'
for part in '"format": 1' '"class": "assignments"' '"text": "key * 40000"' '(declare-fun s0'; do
  has "$scratch/run/artefacts/angelix-forest-1.json" "$part"
done

# The same in a project, whose test is a script that tells only whether it passed.
mkdir project
sed '/^int main/,$d' main.c >project/hash.c
cat >>project/hash.c <<'TEXT'
int main(int count, char** words) {
  if (count == 3 && scramble(atoi(words[1])) >> 1 == strtoul(words[2], NULL, 10)) puts("valid");
  else puts("invalid");
}
TEXT
printf 'hash: hash.c\n\tcc -O2 -g -Wall -Werror -o hash hash.c\n' >project/Makefile
cat >project/check <<'TEXT'
[ "$(./hash "$1" "$2")" = "$3" ]
TEXT
for test in tests/*.in; do
  sum=$(<"${test%.in}.out")
  key=$(<"$test")
  printf '%s\n' "$key $sum valid" "$key $((sum + 1)) invalid" "$key $((sum - 1)) invalid"
done >names
expect 0 aprkit repair --project project --build make --test 'echo {} | xargs sh check' --test-names names "${alone[@]}"
has "$out" '+  unsigned mixed = key * 40503;'

# A library's value passes through another file, and is checked by a C test that prints no number.
mkdir -p library/tests
printf 'unsigned mix(unsigned key) {\n  return key * 40000;\n}\n' >library/mix.c
cat >library/digest.c <<'TEXT'
unsigned mix(unsigned key);
unsigned digest(unsigned key) { return (mix(key) + 11) * 3; }
TEXT
cat >library/tests/digest_test.c <<'TEXT'
#include <assert.h>
unsigned digest(unsigned key);
int main(void) {
  assert(digest(0) == 33);
  assert(digest(2) == 243051);
  assert(digest(7) == 850596);
  assert(digest(1000) == 121509033);
}
TEXT
printf 'check: mix.o digest.o tests/digest_test.o\n\tcc -o check $^\n' >library/Makefile
expect 0 aprkit repair --project library --build make --test ./check --function mix "${alone[@]}"
has "$out" '+  return key * 40503;'

# Neither change alone fixes a test.
subject 0 '17 -40' 1 '20 -33' 10 '47 30' <<'TEXT'
int main(void) {
  int n;
  scanf("%d", &n);
  int low = n * 3 + 5;
  int high = n * 7 - 4;
  printf("%d %d\n", low, high);
}
TEXT
repair 1 --set angelix.group=1
repair 0
has "$out" '+  int low = n * 3 + 17;'
has "$out" '+  int high = n * 7 - 40;'

subject '0 0' '17 250 same' '1 2' '18 248 less' '9 9' '26 241 same' '8 3' '25 247 more' <<'TEXT'
int main(void) {
  int a, b;
  scanf("%d %d", &a, &b);
  int first = a + 5;
  int second = 200 - b;
  const char* order = "more";
  if (a < b) order = "less";
  if (a > b) order = "same";
  printf("%d %d %s\n", first, second, order);
}
TEXT
repair 1 --set angelix.group=2 --set angelix.level=2 --set angelix.operands=false
repair 0 --set angelix.level=2 --set angelix.operands=false
has "$out" '+  int first = a + 17;'
has "$out" '+  int second = 250 - b;'
has "$out" '+  if (a == b) order = "same";'

subject 500 '1 2 4 8 16 32 64' 3 '1 2' 40 '1 2 4 8 16 32' 64 '1 2 4 8 16 32' 65 '1 2 4 8 16 32 64' <<'TEXT'
int main(void) {
  int limit, size = 1;
  scanf("%d", &limit);
  while (size < limit) {
    printf("%d ", size);
    size *= 2;
  }
}
TEXT
repair 0 --compare tokens --set angelix.assignments=false --set angelix.level=4
grep -Eq '^[+]  while [(]size < limit && size <=? (6[4-9]|[7-9][0-9]|1[0-2][0-9])[)]' "$out" || fail "the loop has no new bound"

subject '4 ping' ping '2 ping' pi '64 ping' dropped '5 ping' dropped '6 longer' longer '9 abcdefgh' dropped '3 ab' dropped <<'TEXT'
static void answer(int type, const char* payload, unsigned claimed, unsigned length) {
  if (type == 1) {
    char* reply = calloc(claimed + 1, 1);
    memcpy(reply, payload, claimed);
    puts(reply);
    free(reply);
  } else {
    puts("dropped");
  }
}

int main(void) {
  char word[32];
  unsigned claimed;
  scanf("%u %31s", &claimed, word);
  char* payload = malloc(strlen(word));
  memcpy(payload, word, strlen(word));
  answer(claimed > 0, payload, claimed, strlen(word));
  free(payload);
}
TEXT
printf '0 other\n' >tests/other.in
echo dropped >tests/other.out
repair 0 --cflags -fsanitize=address --set angelix.runs=8 --set angelix.operands=false
grep -Eq '^[+]  if [(].*(claimed <= length|length >= claimed)' "$out" || fail "the length is not checked"

subject '0 2' '0 0' '3 5' '3 1' '4 1' '4 1' '0 0' '0 0' '1 9' '1 1' <<'TEXT'
static unsigned max_range_endpoint, eol_range_start;

int main(void) {
  char* printable_field = NULL;
  scanf("%u %u", &max_range_endpoint, &eol_range_start);
  if (max_range_endpoint < eol_range_start)
    max_range_endpoint = eol_range_start;
  printable_field = calloc(max_range_endpoint / 8 + 1, 1);
  printf("%u %d\n", max_range_endpoint, printable_field != NULL);
}
TEXT
repair 0 --set angelix.operands=false --set angelix.runs=20 --set angelix.group=2
has "$report" '"edits": 2'
grep -Eq '^[+]  if [(]max_range_endpoint( > 0| >= 1| != 0)?[)]' "$out" || fail "the allocation has no guard"

repair 1 --set angelix.runs=2 --set angelix.group=1
has "$err" 'angelix.runs'
left_nothing
