/* Count the lines, words and characters on standard input. */
#include <stdio.h>

int main(void)
{
    int lines = 0, words = 0, chars = 0;
    int in_word = 0;
    int c;

    while ((c = getchar()) != EOF) {
        chars++;
        if (c == '\n') {
            lines++;
        } else if (c == ' ' || c == '\t') {
            in_word = 0;
        } else if (!in_word) {
            in_word = 1;
            words++;
        }
    }

    printf("lines: %d\n", lines);
    printf("words: %d\n", words);
    printf("chars: %d\n", chars);
    return 0;
}
