/* A model solution for student.c. */
#include <stdio.h>

int main(void) {
    int count, numbers[100], best = 0;
    scanf("%d", &count);
    for (int i = 0; i < count; i++)
        scanf("%d", &numbers[i]);
    for (int start = 0, i = 0; i < count; i++) {
        if (numbers[i] != numbers[start])
            start = i;
        if (i - start + 1 > best)
            best = i - start + 1;
    }
    printf("%d\n", best);
    return 0;
}
