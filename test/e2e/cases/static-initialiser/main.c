#include <stdio.h>
int main(void) {
  static const int days[] = {31, 28, 31, 31, 31, 30};
  _Static_assert(sizeof days / sizeof *days == 6, "half a year");
  int month = 0, total = 0;
  scanf("%d", &month);
  for (int i = 0; i < month; i++) total += days[i];
  printf("%d %d\n", days[month], total);
}
