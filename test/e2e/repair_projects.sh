#!/usr/bin/env bash
# Repairs that need more than the function itself has, and input that once stopped the search.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

fresh() { cd "$(mktemp -d -p "$scratch/work")"; }
added() { grep -q "^+.*$1" "$out" || fail "the patch adds no '$1'"; }

# The guard needs a member that the function does not mention.
cat >queue.h <<'END'
struct queue { int *items; int count; int is_closed; int dropped; };
void push(struct queue *q, int item);
END
cat >queue.c <<'END'
#include "queue.h"
void push(struct queue *q, int item) {
    q->items[q->count++] = item;
}
END
cat >test.c <<'END'
#include "queue.h"
int main(int argc, char **argv) {
    int items[2];
    struct queue q = {items, 0, argv[argc - 1][0] == 'c', 0};
    push(&q, 5);
    return q.count != !q.is_closed;
}
END
printf 'build = "cc -o check queue.c test.c"\ntest = "./check {}"\ntest-names = ["open", "closed"]\n' >aprkit.toml
expect 0 aprkit repair --oracle none --repairer templates
added 'q->is_closed'

# The same edit fits two lines, and only one needs it.
fresh
cat >app.c <<'END'
#include <stdio.h>
static int level(void) {
    return 0;
}
int main(void) {
    printf("level %d\n", level());
    return 0;
}
END
expect 0 aprkit repair --project . --build 'cc -o app app.c' --test './app | grep -qx "level 1"' --oracle none --json "$report"
holds 'all(.patches[]; .edits == 1)'

# A failing check tells which byte of a constant is wrong. A test that only prints too much for
# aprkit is no part of the bug.
fresh
printf 'unsigned tag(void) {\n    return 0x89514e47;\n}\n' >tag.c
cat >test.c <<'END'
#include <stdio.h>
unsigned tag(void);
int main(int argc, char **argv) {
    const unsigned char wanted[] = {0x47, 0x4e, 0x3c, 0x89};
    while (argv[argc - 1][0] == 'v') puts("verbose");
    for (int i = 0; i < 4; i++) {
        if ((tag() >> 8 * i & 0xff) == wanted[i]) continue;
        printf("expected %#x, got %#x\n", wanted[i], tag() >> 8 * i & 0xff);
        return 1;
    }
}
END
printf 'build = "cc -o check tag.c test.c"\ntest = "./check {}"\ntest-names = ["bytes", "verbose"]\n' >aprkit.toml
expect 0 aprkit repair --oracle none --repairer templates --json "$report"
added 'return 0x893c4e47;'
has "$err" 'is left out, since other tests fail by themselves'
holds '.tests.excused == ["verbose"] and .patches[0].tests.still_failing == ["verbose"]'

# A huge block that is never touched is no read of uninitialised memory.
fresh
printf 'int is_full(int n) {\n    return n > 8;\n}\n' >full.c
cat >test.c <<'END'
#include <stdlib.h>
int is_full(int);
int main(int argc, char **argv) {
    if (argv[argc - 1][0] == 'e') return is_full(7) || !is_full(8);
    void *volatile block = malloc(3UL << 30);
    free(block);
    return !is_full(9);
}
END
printf 'build = "cc -o check full.c test.c"\ntest = "./check {}"\ntest-names = ["edge", "huge"]\n' >aprkit.toml
expect 0 aprkit repair --oracle none --repairer templates --json "$report"
added 'n >= 8'
holds '.tests | .failing == ["edge"] and .uninitialised == []'

# One test that wants a different result leaves open which of many edits is meant.
fresh
{
  printf 'int total(int n) {\n    int sum = 0;\n'
  for step in $(seq 11 50); do printf '    sum += n * %d;\n' "$step"; done
  printf '    return sum;\n}\n'
} >total.c
printf 'int total(int);\nint main(void) { return total(1) != 1221; }\n' >test.c
expect 0 aprkit repair --project . --build 'cc -o check total.c test.c' --test ./check --json "$report"
holds '.patches[0] | .verdict == "suspect" and any(.evidence[]; .oracle == "rivals" and (.reason | test("others pass them too")))'

# Woven builds are not optimized at link time, and the patch's own build is.
fresh
printf 'int is_full(int n) {\n    return n > 8;\n}\n' >full.c
printf 'int is_full(int);\nint main(void) { return is_full(7) || !is_full(8) || !is_full(9); }\n' >test.c
cat >build <<'END'
set -e
cc -O2 -flto -c full.c
cc -o check test.c full.o
if grep -q aprkit_ full.c; then
  ! grep -q gnu.lto_ full.o
else
  grep -q gnu.lto_ full.o
fi
END
expect 0 aprkit repair --project . --build 'sh build' --test ./check --oracle none -v
added 'n >= 8'
lacks "$err" 'a woven build failed'

# A macro that holds only in an earlier function is no ingredient, and breaks no build.
fresh
cat >marks.c <<'END'
int skip(const char *text) {
#define IS_GAP(c) ((c) == ' ')
    return IS_GAP(text[0]) ? 1 : 0;
#undef IS_GAP
}
#define IS_MARK(c) ((c) == '#')
int count(const char *text) {
    int n = 0;
    while (IS_MARK(text[n])) n++;
    return n + 1;
}
END
printf 'int count(const char *);\nint main(void) { return count("## a") != 2 || count("a") != 0; }\n' >test.c
expect 0 aprkit repair --project . --build 'cc -o check marks.c test.c' --test ./check --oracle none -v
added 'return n;'
lacks "$err" 'a woven build failed'

# The likeliest edit that passes compares signed with unsigned, which these flags warn of.
fresh
cat >limit.c <<'END'
#include <stdlib.h>
int main(int argc, char **argv) {
    int n = atoi(argv[argc - 1]);
    unsigned wide = 5;
    int low = 2, high = 5;
    return (n > low) + 2 * (wide + high == 0);
}
END
printf 'build = "cc -Wextra -o limit limit.c"\ntest = "./limit 5 && ! ./limit 6"\n' >aprkit.toml
for name in wide high; do
  diff -u --label a/limit.c --label b/limit.c limit.c <(sed "s/(n > low)/(n > $name) * !!low/" limit.c) >"$scratch/$name.diff" || true
done
mkdir "$scratch/diffs" && cp "$scratch/wide.diff" "$scratch/diffs/1"
expect 0 aprkit repair --repairer external --set external.folder="$scratch/diffs" --budget 4s --json "$report"
holds '.patches[0] | .verdict == "suspect" and any(.evidence[]; .oracle == "warnings")'
grep -B1 '^Ended after' "$err" | grep -q '^Every patch that was found is suspect' || fail "the summary does not open with the doubt"
cp "$scratch/high.diff" "$scratch/diffs/2"
expect 0 aprkit repair --repairer external --set external.folder="$scratch/diffs" --budget 6s
added 'n > high'

# An overflow is no fault under -fwrapv.
fresh
cat >hash.c <<'END'
#include <stdio.h>
int main(void) {
    int h = 1, base = 31, c;
    while ((c = getchar()) != '\n')
        h = c;
    printf("%d\n", h);
    return 0;
}
END
sed 's/h = c;/h = h * base + c;/' hash.c | cc -fwrapv -x c - -o "$scratch/right"
mkdir tests
for word in a ab overflowing; do
  echo "$word" | tee "tests/$word.in" | "$scratch/right" >"tests/$word.out"
done
expect 0 aprkit repair hash.c --tests tests --cflags=-fwrapv --repairer templates --max-edits 1 --oracle none --budget 60s

# A function with thousands of locals, and a sum with more terms than the syntax tree keeps.
fresh
mkdir tests
for n in 4 5 6; do
  echo "$n" >"tests/$n.in"
  echo $((n >= 5)) >"tests/$n.out"
done
program() { printf '#include <stdio.h>\nint main(void) {\nint n = 0;\nscanf("%%d", &n);\n%s\nprintf("%%d\\n", n > 5);\nreturn 0;\n}\n' "$1"; }
program "$(for i in $(seq 3000); do echo "int v$i = n;"; done)" >locals.c
program "n = n$(printf ' + 0%.0s' $(seq 1100));" >sum.c
expect 0 aprkit repair sum.c --tests tests --oracle none --budget 60s
expect 0 aprkit repair locals.c --tests tests --oracle none --budget 60s --at locals.c:2990-3005
added 'n >= 5'
# Listing all the edits of this function takes over a minute, so the budget must stop that too.
program "$(for i in $(seq 4000); do echo "int v$i = n; n = v$i;"; done)" >statements.c
for repairer in 'genprog --set genprog.search=genetic' 'angelix --set angelix.places=10000'; do
  read -ra options <<<"$repairer"
  expect 1 timeout -k 1 60 aprkit repair statements.c --tests tests --repairer "${options[@]}" --budget 6s
done
left_nothing
