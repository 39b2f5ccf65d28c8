#!/usr/bin/env bash
# verify builds inputs that hold pointers, and compares all that two versions leave in memory.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

cat >list.c <<'C'
#include <assert.h>
#include <stdlib.h>
struct node { int value; unsigned mark : 3; struct node* next; };
struct shape { int sides; };
struct box { struct shape shape; int width; };
struct sink { int (*put)(int); };
static int total;
int sum(const struct node* list) {
  int sum = 0;
  for (; list; list = list->next) sum ^= list->value;
  return sum;
}
void mark_second(struct node* list) { list->next->mark = 1; }
struct node* second(struct node* list) { return list->next; }
struct node* pushed(struct node* list, int value) {
  struct node* node = malloc(sizeof *node);
  *node = (struct node){value, 0, list};
  return node;
}
void drop(struct node* list) { free(list->next); list->next = 0; }
int width(struct shape* shape) { return shape->sides == 4 ? ((struct box*)shape)->width : 0; }
int is_short(const char* first, const char* end) { return end - first < 3; }
int last(const char* text, size_t length) { int end = text ? text[length] : 0; return length > 99 ? end : 0; }
int send(struct sink* sink, int n) { return n > 5 ? sink->put(n) : n; }
void count(struct node* list) { total = list->value; }
int next_id(void) { static unsigned id; return id++; }
void copy(int* to, const int* from) { *to = 0; *to = *from; }
int tenth(const struct node* list) {
  int n = 0;
  for (; list; list = list->next)
    if (++n == 10)
      return 1;
  return 0;
}
int digit(char letter) { static const char table[256] = {1}; return table[(int)letter]; }
void check(struct node* list) { assert(!list->next || list->next->value != 77); }
C
git init -q
git add -A
git -c user.name=test -c user.email=test@example.invalid commit -qm "Begin"

# compare STATUS FUNCTION SED-SCRIPT
compare() {
  git checkout -q list.c
  sed -i "$3" list.c
  expect 1 git diff --quiet
  expect "$1" aprkit verify list.c --entry "$2" --base HEAD --unwind 4 --budget 10m --json "$report"
}

expect 1 aprkit verify list.c --entry check --budget 10m --json "$report"
holds '.counterexample["list->next->value"] == 77 and .counterexample.list == "a new struct node"'

compare 0 sum 's/sum ^= list->value/sum = list->value ^ sum/'
holds '(.complete | not) and any(.assumptions[]; contains("share a heap block"))'
compare 0 pushed 's/  struct node\* node = malloc/  free(malloc(1));\n&/'

# Each kind of effect shows in the real builds.
compare 1 mark_second 's/mark = 1/mark = 5/'
has "$report" "list->next->mark = 5"
compare 1 second 's/return list->next;/return list->value == 9 ? list : list->next;/'
holds '.counterexample["list->value"] == 9 and (.replay | contains("result = list"))'
compare 1 pushed 's/{value, 0, list}/{value, value == 3, list}/'
has "$report" "result->mark = 1"
compare 1 drop 's/free(list->next);//'
has "$report" "is_freed(list->next) = 1"
compare 1 count 's/total = list->value/total = list->value == 64 ? 0 : list->value/'
has "$report" "total = 64"

# So do inputs of each shape.
compare 1 width 's/)->width :/)->width \& ~8 :/'
holds '.counterexample.shape == "a new struct box"'
compare 1 is_short 's/first < 3/first < 2/'
holds '.counterexample.end == "first + 2"'
compare 1 copy 's/\*to = 0; //'
holds '.counterexample.from == "to"'

# A fault that is gone is a change.
compare 1 second 's/return list->next;/return list ? list->next : 0;/'
holds '.counterexample.list == "NULL" and (.replay | contains("the reference is killed"))'
compare 1 last 's/end = text ?/end = text \&\& length > 99 ?/'
holds '.needs_sanitizers and (.replay | contains("the reference is killed"))'
# That holds too where the parameters have other types now, and so must be numbers.
compare 1 digit 's/digit(char letter)/digit(unsigned char letter)/'
holds '.counterexample.letter > 127 and (.replay | contains("the reference is killed"))'

# What the engine cannot follow stops a proof, and not the search.
compare 3 send 's/n > 5/5 < n/'
has "$report" "a call through sink->put"
compare 1 send 's/put(n) : n/put(n) : n \& ~2/'
compare 3 next_id 's/return id++/return (id += 2) - 2/'
has "$report" "next_id.id"

# Nothing is proved about a change that lies beyond the bound.
compare 3 tenth 's/return 1;/return 2;/'
has "$report" "changed line list.c:32"
compare 3 second 's/struct node { int value;/struct node { long value;/'
has "$report" "struct node, which has changed"
left_nothing
