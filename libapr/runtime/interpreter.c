/* The interpreter, optimised and compiled once, for programs that link the server. */
#include "runtime/interpreter.h"
