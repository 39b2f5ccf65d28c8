#include <stdio.h>

/* The greatest common divisor of A and B. On the way it finds i and j with i*A + j*B equal to it. */
static int egcd(int A, int B) {
    int x = A, y = B;
    int i = 1, j = 0, k = 0, m = 1;
    while (x != y) {
        if (x > y) {
            x = x - y;
            i = i - k;
            j = j - m;
        } else {
            y = y - x;
            k = k - i;
            m = m - j;
        }
    }
    return x;
}

int main(void) {
    int A, B;
    if (scanf("%d %d", &A, &B) != 2 || A < 1 || B < 1)
        return 1;
    printf("%d\n", egcd(A, B));
    return 0;
}
