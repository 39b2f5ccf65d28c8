/* Prints a longest common subsequence of two words. */
#include <stdio.h>
#include <string.h>

static int longest[41][41];

int main(void) {
    char a[41], b[41];
    if (scanf("%40s %40s", a, b) != 2)
        return 1;
    int m = (int)strlen(a), n = (int)strlen(b);
    for (int i = m - 1; i >= 0; i--) {
        for (int j = n - 1; j >= 0; j--) {
            if (a[i] == b[j])
                longest[i][j] = longest[i + 1][j + 1] + 1;
            else if (longest[i + 1][j] >= longest[i][j + 1])
                longest[i][j] = longest[i + 1][j];
            else
                longest[i][j] = longest[i][j + 1];
        }
    }
    for (int i = 0, j = 0; i < m && j < n;) {
        if (a[i] == b[j]) {
            putchar(a[i++]);
            j++;
        } else if (longest[i + 1][j] >= longest[i][j + 1]) {
            i++;
        } else {
            j++;
        }
    }
    printf("\n");
    return 0;
}
