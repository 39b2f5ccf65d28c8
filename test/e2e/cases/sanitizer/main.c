#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int main(int count, char** words) {
  char* copy = strdup(words[count - 1]);
  if (strlen(copy) > 3)
    free(copy);
  puts(copy);
  free(copy);
}
