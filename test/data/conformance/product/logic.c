/* Prints the product of two numbers. */
#include <stdio.h>

int process(FILE *in) {
    int a, b;
    if (fscanf(in, "%d %d", &a, &b) != 2)
        return 1;
    printf("%d\n", a - b);
    return 0;
}
