#include <stdio.h>
#define getchar_from(file) fgetc(file)
int main(int count, char** words) {
  FILE* file = fopen(words[1], "r");
  for (int c; (c = fgetc(file)) != EOF;) {
    printf("%c\n", c);
    getchar_from(file);
  }
}
