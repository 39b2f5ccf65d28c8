#include <stdio.h>
#include <stdlib.h>

int twice(int n);

int main(int argc, char** argv) { return argc != 2 || printf("%d", twice(atoi(argv[1]))) < 0; }
