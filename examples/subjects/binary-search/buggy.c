/* Read a sorted list, then report where each key is or where it would go. */
#include <stdio.h>

enum { CAPACITY = 64 };

/* The first index whose item is not below the key. */
static int lower_bound(const int *items, int count, int key) {
  int low = 0, high = count;

  while (low < high) {
    int mid = low + (high - low) / 2;
    if (items[mid] < key) {
      low = mid + 1;
    } else {
      high = mid;
    }
  }
  return low;
}

int main(void) {
  int items[CAPACITY];
  int count, key;

  if (scanf("%d", &count) != 1 || count < 0 || count > CAPACITY) return 1;
  for (int i = 0; i < count; i++) {
    if (scanf("%d", &items[i]) != 1) return 1;
  }

  while (scanf("%d", &key) == 1) {
    int at = lower_bound(items, count, key);
    if (at < count && items[at] == key) {
      printf("%d found at %d\n", key, at);
    } else {
      printf("%d belongs at %d\n", key, count);
    }
  }
  return 0;
}
