#include <stdio.h>
int main(void) {
  double level = 0, limit = 0;
  scanf("%lf %lf", &level, &limit);
  if (level > limit) puts("alarm");
  printf("%.3f %.3f\n", level, limit);
}
