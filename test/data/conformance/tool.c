/* Runs the library on the file that is named, or else on standard input. */
#include <stdio.h>

int process(FILE *in);

int main(int argc, char **argv) {
    FILE *in = argc > 1 ? fopen(argv[1], "rb") : stdin;
    return in != NULL ? process(in) : 2;
}
