#include <unistd.h>
int main(int count, char** words) { return chdir(words[1]) == 0 || access(words[1], R_OK) == 0 ? 0 : 3; }
