/* Has a value of every scalar type, and every way to reach one in memory. */
#include <stdio.h>

enum colour { red, green = 7 };
enum sign { minus = -1, plus };
struct node {
  char tag;
  unsigned low : 3;
  int middle : 11;
  unsigned whole : 32;
  _Bool flag : 1;
  short pair[2];
  union { float single; unsigned bits; };
  long double wide;
  struct node* next;
};
#define LOOSE 1 + 2

int main(void) {
  long x, y;
  if (scanf("%ld %ld", &x, &y) != 2) return 1;
  {
    _Bool b = x & 1;
    char c = x;
    signed char sc = y;
    unsigned char uc = x;
    short s = y;
    unsigned short us = x;
    int i = x;
    register int small = y % 5;
    unsigned u = y;
    unsigned long ul = x;
    long long ll = y;
    float f = x / 3.0f;
    double d = y / 7.0;
    long double ld = x / 11.0L;
    enum colour e = y & 1 ? green : red;
    enum sign g = x & 2 ? minus : plus;
    int grid[2][3] = {{1, x, 3}, {y, 5, 6}};
    struct node last = {x, y, x, y, x & 1, {x, y}, {y / 9.0f}, y / 13.0L, NULL};
    struct node first = {y, x, y, x, y & 1, {y, x}, {x / 5.0f}, x / 3.0L, &last};
    struct node *p = &first, *none = NULL;
    int* row = grid[0];
    /* COPIED */
    (void)0, grid[b][2], grid[1][small], *row, row[b + 1], *(row + 2), first.low, first.middle,
        p->whole, p->flag, p->next->tag, (*p).pair[b], last.single, p->next->bits, p->wide,
        none->tag, p->next == NULL, p != none, !none, (row + 2) - row, (char)i, (unsigned short)ll,
        (float)ll, (int)d, (_Bool)f, (unsigned)g, +uc, 'a', 0x80000000, 3u, 5L, 0.1f, 0.1, 0.1L, 1e300,
        green, sizeof(struct node), EOF, LOOSE, b ? f : i;
    /* HERE */
    puts("end");
  }
  return 0;
}
