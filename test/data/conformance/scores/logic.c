/* Reads a count, so many scores and as many penalties. Prints the highest of each. */
#include <stdio.h>
#include <stdlib.h>

static int best_score(const int *scores, int count) {
    int best = scores[0];
    for (int i = 1; i < count - 1; i++) {
        if (scores[i] > best)
            best = scores[i];
    }
    return best;
}

static long worst_penalty(const int *penalties, long size) {
    long worst = penalties[0];
    for (long k = 1; k < size - 1; k++) {
        if (penalties[k] > worst)
            worst = penalties[k];
    }
    return worst;
}

int process(FILE *in) {
    int count;
    if (fscanf(in, "%d", &count) != 1 || count < 1 || count > 100)
        return 1;
    int *values = calloc(2 * count, sizeof *values);
    for (int i = 0; i < 2 * count; i++) {
        if (fscanf(in, "%d", &values[i]) != 1)
            return 1;
    }
    printf("%d %ld\n", best_score(values, count), worst_penalty(values + count, count));
    free(values);
    return 0;
}
