#include <stdio.h>

int main(void) {
    unsigned sum = 0;
    for (int c = getchar(); c != '\n' && c != EOF; c = getchar())
        sum = sum * 40000 + c;
    printf("%u\n", sum);
    return 0;
}
