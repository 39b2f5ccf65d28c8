/* Reads numbers, and prints each that is greater than all after it, last first. */
#include <stdio.h>
#include <stdlib.h>

struct cell {
    int value;
    struct cell *below;
};

static struct cell *pop(struct cell *top) {
    struct cell *below = top->below;
    free(top);
    return below;
}

static struct cell *push(struct cell *top, int value) {
    while (top != NULL && top->value <= value)
        top = pop(top);
    struct cell *cell = malloc(sizeof *cell);
    cell->value = value;
    cell->below = top;
    return cell;
}

int main(void) {
    struct cell *top = NULL;
    for (int value; scanf("%d", &value) == 1;)
        top = push(top, value);
    for (; top != NULL; top = pop(top))
        printf("%d\n", top->value);
    return 0;
}
