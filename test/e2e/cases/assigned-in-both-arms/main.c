#include <stdio.h>
int main(void) {
  int weight = 0, fee;
  scanf("%d", &weight);
  if (weight > 10)
    fee = 3 * weight + 7;
  else
    fee = 20 - weight;
  printf("fee %d\n", fee);
  printf("%d for a weight of %d, both ways\n", weight * 2, weight);
}
