#!/usr/bin/env bash
# In a project with no --run, aprkit records the tests, varies their calls and processes, and shows
# what a patch changes. Each replay is run here as a user would run it.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

# variant NAME FILE SED_SCRIPT...: writes NAME.diff beside the project.
variant() {
  local name=$1 file=$2 script scripts=()
  shift 2
  for script in "$@"; do scripts+=(-e "$script"); done
  sed "${scripts[@]}" "$file" | diff -u --label "a/$file" --label "b/$file" "$file" - >"$scratch/$name.diff" &&
    fail "$name changes nothing"
  return 0
}

# built NAME [CFLAGS]: a copy of the project, built with NAME.diff if there is one.
built() {
  rm -rf "${scratch:?}/$1"
  cp -r . "$scratch/$1"
  [[ ! -f $scratch/$1.diff ]] || patch -s -p1 -d "$scratch/$1" <"$scratch/$1.diff"
  make -s -C "$scratch/$1" CFLAGS="${2:-}" >/dev/null
}

# replay_passes FOLDER FILE: follows the instructions in a saved C program, or runs a script.
replay_passes() {
  if [[ $2 == *.c ]]; then
    cp "$2" "$1/replay.c"
    (cd "$1" && sh -c "$(sed -n '2s|\*/$||p' replay.c)") >/dev/null 2>&1
  else
    (cd "$1" && sh "$2") >/dev/null 2>&1
  fi
}

# tell_apart NAME FILE...: each saved test passes with the patch, and fails without it.
tell_apart() {
  local name=$1 file
  shift
  built unpatched
  built "$name"
  for file in "$@"; do
    replay_passes "$scratch/$name" "$file" || fail "this fails with the patch: $(<"$file")"
    ! replay_passes "$scratch/unpatched" "$file" || fail "this passes without the patch: $(<"$file")"
  done
}

patch_of() { echo "(.patches[] | select(.repairer | endswith(\"/$1.diff\")))"; }

# A library, tested by a C program. Its path has a space.
mkdir "the library" && cd "the library"
mkdir fuzz
cat >fields.h <<'END'
#include <stddef.h>
struct fields;
struct span { const char *start; size_t length; };
struct fields *fields_parse(const char *text, size_t size);
int fields_count(const struct fields *fields);
int fields_get(const struct fields *fields, int index, struct span *field);
void fields_free(struct fields *fields);
int fields_checksum(const unsigned char *bytes, size_t size);
END
cat >fields.c <<'END'
#include "fields.h"
#include <stdlib.h>
#include <string.h>
struct fields { char *text; int count; };
struct fields *fields_parse(const char *text, const size_t size) {
  struct fields *fields = malloc(sizeof *fields);
  fields->text = calloc(size + 1, 1);
  fields->count = 1;
  for (size_t i = 0; i < size; i++) {
    int ends = text[i] == ',';
    fields->text[i] = ends ? 0 : text[i];
    fields->count += ends;
  }
  return fields;
}
int fields_count(const struct fields *fields) { return fields->count; }
int fields_get(const struct fields *fields, int index, struct span *field) {
  const char *start = fields->text;
  if (index < 0 || index >= fields->count) return -1;
  while (index-- > 0) start += strlen(start) + 1;
  field->start = start;
  field->length = strlen(start);
  return 0;
}
void fields_free(struct fields *fields) {
  free(fields->text);
  free(fields);
}
int fields_checksum(const unsigned char *bytes, size_t size) {
  int sum = 0;
  for (size_t i = 0; i < size; i++) sum += bytes[i];
  return sum % 251;
}
END
cat >test.c <<'END'
#include "fields.h"
#include <stdio.h>
#include <string.h>
static int count_of(const char *text) {
  struct fields *fields = fields_parse(text, strlen(text));
  struct span first;
  int count = fields_get(fields, 0, &first) == 0 ? fields_count(fields) : -1;
  fields_free(fields);
  return count;
}
int main(void) {
  int failures = (count_of("one") != 1) + (count_of("a,b,c") != 3) + (count_of("a;b") != 2);
  printf("%d failures\n", failures);
  return failures;
}
END
cat >fuzz/checksum.c <<'END'
#include "fields.h"
int LLVMFuzzerTestOneInput(const unsigned char *data, size_t size) {
  fields_checksum(data, size);
  return 0;
}
END
cat >Makefile <<'END'
suite: test.c libfields.a
	$(CC) $(CFLAGS) -o $@ test.c libfields.a
libfields.a: fields.o
	$(AR) rcs $@ $^
END
fix="s/text\[i\] == ',';/text[i] == ',' || text[i] == ';';/"
variant right fields.c "$fix"
variant wide fields.c "s/text\[i\] == ',';/text[i] == ',' || text[i] >= ':' \&\& text[i] <= ';';/"
variant overflow fields.c "$fix" 's/calloc(size + 1, 1)/calloc(8, 1)/'
variant leak fields.c "$fix" 's/^  return fields;/  if (size > 8) fields->text = strdup(fields->text);\n&/'
variant overread fields.c "$fix" 's/i < size; i++) sum/i < (size | 1); i++) sum/'
before=$(fingerprint)
project=(--project . --build make --test ./suite)
expect 1 aprkit assess "${project[@]}" --json "$report" --html "$scratch/page.html" --out "$scratch/saved" \
  --patch "$scratch"/{wide,right,overflow,leak,overread}.diff
[[ $(fingerprint) == "$before" ]] || fail "the project has changed"
has "$out" 'ran the patched code, and'
has "$scratch/page.html" 'What it changes'

holds "$(patch_of right) | .verdict == \"uncertain\" and .inputs.reached >= 200 and .inputs.changed > 0
  and .inputs.generated >= .inputs.reached and any(.differences[]; .near == \"failing\")
  and all(.differences[]; .language == \"c\" and .before != .after)
  and any(.differences[]; .input | test(\"^fields_parse.*;\"))"
tell_apart right "$scratch"/saved/differences/patch-2-*.c
# The wider fix is shown on an input that the right one leaves alone.
tell_apart wide "$scratch"/saved/differences/patch-1-*.c
is_exposed=false
for file in "$scratch"/saved/differences/patch-1-*.c; do
  replay_passes "$scratch/right" "$file" || is_exposed=true
done
$is_exposed || fail "no difference shows that the wide fix also splits at a colon"

holds "$(patch_of overflow) | .verdict == \"refuted\" and any(.evidence[]; .finding == \"refutes\"
  and (.reason | contains(\"heap-buffer-overflow\")) and (.witness | contains(\"fields_parse(\")))"
built unpatched -fsanitize=address,undefined
built overflow -fsanitize=address,undefined
replay_passes "$scratch/unpatched" "$scratch/saved/differences/patch-3-difference-1.c" || fail "the witness fails without the patch"
! replay_passes "$scratch/overflow" "$scratch/saved/differences/patch-3-difference-1.c" || fail "the witness passes with the patch"
holds "$(patch_of leak) | .verdict == \"suspect\" and any(.evidence[]; .finding == \"doubts\" and (.reason | contains(\"leaks\")))"
# No test calls that function, but the project's fuzz target does.
holds "$(patch_of overread) | .verdict == \"refuted\" and any(.evidence[]; .reason | contains(\"fuzz/checksum.c\"))"

# What a part that no test needs changes is shown by itself, against the rest of the patch.
variant stray fields.c "$fix" 's/length = strlen(start);/length = strlen(start) % 23;/'
expect 0 aprkit assess "${project[@]}" --oracle witness --json "$report" --out "$scratch/stray-saved" --patch "$scratch/stray.diff"
has "$out" 'from the change at fields.c:22, which no test needs'
holds '.patches[0].differences | .[0].parts == "fields.c:22" and any(has("parts") | not)'
built stray
replay_passes "$scratch/stray" "$scratch/stray-saved/differences/patch-1-difference-1.c" || fail "the part's test fails with the patch"
! replay_passes "$scratch/right" "$scratch/stray-saved/differences/patch-1-difference-1.c" || fail "the part's test passes without the part"

# The oracles run on the generated inputs too.
variant slow fields.c "$fix" 's/^  return fields;/  for (size_t i = 0; size > 5 \&\& i < 9000; i++) fields->text[size] = 0;\n&/'
expect 0 aprkit assess "${project[@]}" --json "$report" --patch "$scratch/slow.diff" -v
holds '.patches[0].evidence | any(.oracle == "signals" and .finding == "doubts" and (.reason | contains("loop rounds")))'
has "$err" 'invariants: It keeps'
expect 0 aprkit assess "${project[@]}" --json "$report" --patch "$scratch/right.diff" --oracle none
holds '.patches[0] | .inputs.generated == 0 and .differences == []'

# A fault of a function that only the tests can call does not refute.
mkdir ../inner && cd ../inner
cat >text.c <<'END'
#include <string.h>
static int is_short(const char *word) {
  return strlen(word) < 3;
}
int count_short(void) { return is_short("a") + is_short("abc"); }
END
cat >test.c <<'END'
#include "text.c"
int main(void) { return !is_short("ab") || !is_short("abc") || is_short("abcd"); }
END
printf 'suite: test.c text.c\n\tcc -o $@ test.c\n' >Makefile
variant copy text.c 's/  return strlen(word) < 3;/  char copy[8];\n  return strlen(strcpy(copy, word)) <= 3;/'
expect 0 aprkit assess --project . --build make --test ./suite --only text.c --json "$report" --patch "$scratch/copy.diff"
holds '.patches[0] | .verdict == "suspect" and any(.evidence[]; .reason | contains("stack-buffer-overflow"))'

# How far a patch's differences reach decides its verdict.
mkdir ../extent && cd ../extent
cat >kind.c <<'END'
static int classify(int code, int is_strict, int *weight) {
  *weight = 1;
  if (code < 0)
    return -1;
  if (is_strict && code > 4000 && code < 9000)
    return 2;
  return code % 2;
}
int kind_of(int code, int *weight) { return classify(code, 0, weight); }
int strict_kind_of(int code, int *weight) { return classify(code, 1, weight); }
END
cat >test.c <<'END'
int kind_of(int code, int *weight), strict_kind_of(int code, int *weight);
int main(void) {
  int weight, failures = strict_kind_of(8000, &weight) != 0;
  for (int code = 0; code < 24; code++) failures += kind_of(code, &weight) != code % 2;
  return failures;
}
END
printf 'suite: test.c kind.o\n\tcc -o $@ $^\n' >Makefile
fix='s/code < 9000/code < 7000/'
variant confined kind.c "$fix"
variant particular kind.c 's/code < 9000/code < 9000 \&\& (code + 0x5800) >> 11 != 0xe/'
variant padded kind.c "$fix" 's/code < 0/code < -1/'
variant beside kind.c "$fix" 's/return 2;/return 3;/'
variant broad kind.c "$fix" 's/weight = 1/weight = code/'
variant losing kind.c "$fix" 's/code < 0/code < 0 \&\& code * 2L == code * 1L * code/'
expect 0 aprkit assess "${project[@]}" --oracle witness --json "$report" --patch "$scratch"/{confined,padded,beside,broad,losing,particular}.diff
holds '[.patches[].verdict] == ["trusted", "uncertain", "uncertain", "suspect", "suspect", "uncertain"]'
has "$out" 'But the patch looks for 0xe, so it may fix the bug only for that value.'
has "$out" 'The verdict is uncertain because no test needs some part of it.'
holds "$(patch_of beside) | .differences[0] | .parts == \"kind.c:6\" and .after == \"result is 3\""
holds "$(patch_of beside) | all(.evidence[]; .finding != \"supports\")"
# -1 % 2 is -1, so that part changes nothing.
holds "$(patch_of padded) | all(.differences[]; has(\"parts\") | not)"
holds "$(patch_of broad) | any(.evidence[]; .oracle == \"differences\" and (.reason | contains(\"changes the result of most inputs\")))"
holds "$(patch_of losing) | any(.evidence[]; .oracle == \"differences\" and (.reason | contains(\"line 4 of kind.c\")))"

# A program, tested by a script that makes its files in a temporary folder.
mkdir ../tool && cd ../tool
cat >pick.c <<'END'
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
int main(int count, char **words) {
  char line[64];
  FILE *file = count > 2 ? fopen(words[2], "r") : stdin;
  if (count < 2 || !file) return 2;
  int least = atoi(words[1]);
  while (fgets(line, sizeof line, file)) {
    if (line[0] == '?') printf("process %d\n", (int)getpid());
    if (atoi(line) > least) fputs(line, stdout);
  }
  return 0;
}
END
cat >run-test <<'END'
#!/bin/sh
top=$PWD && cd "$(mktemp -d)" || exit
case $1 in
file) printf '1\n7\n' >numbers && "$top/pick" 3 "$PWD/numbers" | grep -qx 7 ;;
varying) printf '?\n7\n' | "$top/pick" 3 | grep -qx 7 ;;
equal) test "$(printf '2\n5\n' | "$top/pick" 5)" = 5 ;;
esac
END
chmod +x run-test
printf 'file\nvarying\nequal\n' >names
echo 'pick: pick.c' >Makefile
variant equal pick.c 's/> least/>= least/'
variant crash pick.c 's/> least/>= least/' 's/fgets(line, sizeof line,/fgets(line, 640,/'
tool=(--project . --build make --test './run-test {}' --test-names names)
expect 1 aprkit assess "${tool[@]}" --json "$report" --out "$scratch/kept" --patch "$scratch"/{equal,crash}.diff
holds "$(patch_of equal) | .inputs.reached >= 200 and ([.differences[].near] | unique) == [\"failing\", \"passing\"]
  and all(.differences[]; .language == \"sh\" and (.after | contains(\"process\") | not))"
lacks "$report" "$scratch/tmp"
tell_apart equal "$scratch"/kept/differences/patch-1-*.sh
replay=$(jq -r '.patches[0].differences[0].replay' "$report")
[[ $(cd "$scratch/equal" && sh -c "$replay") == "$(jq -r '.patches[0].differences[0].after' "$report")" ]] ||
  fail "this does not print what the report says: $replay"
holds "$(patch_of crash) | .verdict == \"refuted\" and any(.evidence[]; .reason | contains(\"stack-buffer-overflow\"))"

expect 0 aprkit repair "${tool[@]}" --json "$report" --budget 60s
holds '.patches[0].inputs.reached >= 200 and (.patches[0].differences | length) > 0'

# The existing tests also run under the sanitizers.
variant early pick.c 's/> least/>= least/' 's/^  return 0;/  if (count > 2) line[least * 22] = 0;\n&/'
expect 1 aprkit assess "${tool[@]}" --json "$report" --patch "$scratch/early.diff"
holds '.patches[0] | .verdict == "refuted" and .differences[0].input == "the test file"'

# An old fault that ends the tests under the sanitizers is not held against the patch.
sed -i 's/^  char line\[64\];/&\n  if (dlsym(0, "__asan_init")) *(volatile int *)8 = 0;/; 1i #include <dlfcn.h>' pick.c
variant equal pick.c 's/> least/>= least/'
expect 0 aprkit assess "${tool[@]}" --json "$report" --patch "$scratch/equal.diff" --oracle witness
has "$err" 'with the patch and without it'
holds '.patches[0] | .verdict == "uncertain" and .inputs.reached >= 200 and (.differences | length) > 0'

# Loose files show their differences too.
mkdir ../loose && cd ../loose
use_subject word-count
expect 0 aprkit repair buggy.c --tests tests --json "$report" --out "$scratch/run"
holds '.patches[0] | .inputs.changed > 0 and all(.differences[]; .before != .after)'
cp "$out" "$scratch/found.diff"
cc -w -o program buggy.c
! sh "$scratch/run/differences/patch-1-difference-1.sh" >/dev/null || fail "a saved test passes without the patch"
patch -s -p1 <"$scratch/found.diff"
cc -w -o program buggy.c
sh "$scratch/run/differences/patch-1-difference-1.sh" || fail "a saved test fails with the patch"
