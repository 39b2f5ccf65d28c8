/* The part of the shared memory that serves a hole: a place where the program evaluates whichever
   expression the host has chosen, and logs the values that its siblings would have read.
   It follows struct aprkit_control. */
#ifndef APRKIT_HOLE_H
#define APRKIT_HOLE_H

#include "runtime/step.h"

enum {
  aprkit_most_operands = 64,
  aprkit_most_steps = 256,
  aprkit_recent_rows = 4096,
  aprkit_log_words = 1 << 19
};

/* Each step reads only earlier ones. */
struct aprkit_program {
  unsigned int aprkit_step_count;
  struct aprkit_step aprkit_steps[aprkit_most_steps];
  struct aprkit_value aprkit_constants[aprkit_most_steps];
};

struct aprkit_hole {
  /* The run ends, as for its steps, when none is left. */
  long aprkit_evaluations_left;
  /* The chosen expression was undefined, which ended the run. */
  int aprkit_was_undefined;
  /* Set while the siblings' operands are read, so that a crash there is not the chosen one's. */
  volatile int aprkit_is_logging;

  unsigned int aprkit_argument_count;
  unsigned char aprkit_argument_types[aprkit_most_operands];

  /* A row is one word with a bit for each undefined operand, and then a word for each operand, or
     two for a long double. There is no log if a row has no words. */
  unsigned int aprkit_row_words;
  unsigned int aprkit_operand_count;
  /* Which steps of `aprkit_operands` they are. */
  unsigned int aprkit_operand_steps[aprkit_most_operands];
  /* All of a test's processes add to it. Above the limit, rows were lost. */
  unsigned int aprkit_rows;
  unsigned int aprkit_row_limit;

  /* Its last step is the hole's value. */
  struct aprkit_program aprkit_chosen;
  struct aprkit_program aprkit_operands;

  /* By a row's hash, the last row that had it. A stale entry only fails to match. */
  unsigned int aprkit_recent[aprkit_recent_rows];
  unsigned long aprkit_log[aprkit_log_words];
};

#endif
