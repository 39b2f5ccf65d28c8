/* Prints the length of the longest run of equal numbers. */
#include <stdio.h>

int main(void) {
    int count, previous = 0, run = 0, best = 0;
    scanf("%d", &count);
    for (int i = 0; i < count; i++) {
        int number;
        scanf("%d", &number);
        if (number == previous)
            run++;
        else
            run = 1;
        if (run > best)
            best = run;
    }
    printf("%d\n", best);
    return 0;
}
