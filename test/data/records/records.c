/* Reads a file of records, each a length byte and so many bytes, and prints their number and sum. */
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    FILE *in = argc > 1 ? fopen(argv[1], "rb") : NULL;
    if (in == NULL || fseek(in, 0, SEEK_END) != 0)
        return 2;
    size_t size = (size_t)ftell(in);
    unsigned char *data = malloc(size);
    rewind(in);
    if (fread(data, 1, size, in) != size)
        return 2;
    unsigned long count = 0, sum = 0;
    for (size_t at = 0; at < size; count++) {
        size_t length = data[at++];
        if (length > size - at)
            return 1;
        while (length-- > 0)
            sum += data[at++];
    }
    printf("%lu %lu\n", count, sum);
    return 0;
}
