/* Openings and shadows, optimised and compiled once, for programs that link the server. */
#include "runtime/opening.h"
