/* Compresses a line by Lempel-Ziv-Welch, and prints what decompressing gives back. */
#include <stdio.h>

enum { LONGEST = 200, CODES = 256 + LONGEST };

static int compress(const unsigned char *text, int *codes) {
    int prefix[CODES] = {0}, last[CODES] = {0};
    int known = 256, count = 0, current = text[0];
    for (int i = 1; text[i] != 0; i++) {
        int code = 256;
        while (code < known && (prefix[code] != current || last[code] != text[i]))
            code++;
        if (code == known) {
            codes[count++] = current;
            prefix[known] = current;
            last[known++] = text[i];
            code = text[i];
        }
        current = code;
    }
    codes[count] = current;
    return count + 1;
}

/* A new code stands for the last piece of output, and the character after it. */
static void decompress(const int *codes, int count) {
    char text[LONGEST + 1] = {0};
    int start[CODES] = {0}, length[CODES] = {0}, size = 0;
    for (int i = 0; i < count; i++) {
        int code = codes[i], before = size;
        if (code < 256)
            text[size++] = (char)code;
        for (int j = 0; j < length[code]; j++)
            text[size++] = text[start[code] + j];
        start[256 + i] = before;
        length[256 + i] = size - before + 1;
    }
    fputs(text, stdout);
}

int main(void) {
    char line[LONGEST];
    int codes[LONGEST];
    if (!fgets(line, sizeof line, stdin))
        return 1;
    decompress(codes, compress((const unsigned char *)line, codes));
    return 0;
}
