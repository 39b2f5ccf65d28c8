#include <cstdlib>
extern "C" {
#include "sum.h"
}

int main(int, char** words) { return sum(std::atoi(words[1])) != std::atoi(words[2]); }
