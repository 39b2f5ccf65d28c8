/* The shared memory of a concolic run. It takes the place of struct aprkit_hole. The runtime has no
   state but this, so it serves any number of processes and libraries. They may trample each
   other's shadows, which is why the host checks each against the value that came with it. */
#ifndef APRKIT_CONCOLIC_H
#define APRKIT_CONCOLIC_H

#include "runtime/hole.h"

enum {
  aprkit_most_openings = 8,
  aprkit_most_values = 4096,
  aprkit_most_events = 1 << 16,
  aprkit_shadow_bytes = 1 << 16,
  aprkit_most_passed = 80
};

/* A shadow is the number, from 1, of the event that made a value; 0 stands for a concrete one. */
enum {
  aprkit_evaluated, /* Values: which opening, its value, and the bytes printed so far */
  aprkit_state,     /* One for each entry follows the above. Values: the entry; is it undefined */
  aprkit_pinned,    /* From here on, operand 0 is held to its value */
  aprkit_appended,  /* Operand 0, and above it a byte of operand 1. Value 2: 8 * where + which */
  aprkit_printed,   /* Operand 0. Value 1: its conversion. Value 2: the least offset it can have */
  aprkit_exited,    /* Operand 0 is the exit status */
  aprkit_first_recipe /* And up: an instruction, with up to three operands */
};

struct aprkit_event {
  unsigned int aprkit_kind;
  unsigned int aprkit_shadows[3];
  unsigned long aprkit_values[3];
};

struct aprkit_opening {
  unsigned int aprkit_number;
  int aprkit_is_integer;
  unsigned int aprkit_argument_count;
  unsigned char aprkit_argument_types[aprkit_most_operands];
  /* Which steps of `aprkit_state_steps` are its state; the very last, for an entry left out. */
  unsigned int aprkit_entry_count;
  unsigned int aprkit_entries[aprkit_most_operands];
  struct aprkit_program aprkit_state_steps;
  /* Without steps, the value is the given one. */
  struct aprkit_program aprkit_otherwise;
};

/* It holds while the memory has the same byte, which a library's write may have changed. */
struct aprkit_shadow_byte {
  unsigned long aprkit_address;
  unsigned short aprkit_run;
  unsigned char aprkit_which;
  unsigned char aprkit_content;
  unsigned int aprkit_shadow;
};

struct aprkit_concolic {
  unsigned long aprkit_evaluations;
  unsigned long aprkit_most_evaluations;
  int aprkit_was_undefined;
  int aprkit_takes_notes;
  int aprkit_watches_output;
  /* Set once a shadow is in memory. */
  int aprkit_has_shadows;
  /* Shadows of another run are stale. */
  unsigned short aprkit_run;

  /* Shadows pass into a call and out of it only if the other side is the function named here. */
  const void* aprkit_callee;
  const void* aprkit_returner;
  unsigned int aprkit_returned;
  unsigned int aprkit_passed_count;
  unsigned int aprkit_passed[aprkit_most_passed];
  unsigned long aprkit_passed_values[aprkit_most_passed];

  unsigned int aprkit_opening_count;
  unsigned int aprkit_value_count;
  /* Above the limit, events were lost. */
  unsigned int aprkit_event_count;
  struct aprkit_opening aprkit_openings[aprkit_most_openings];
  unsigned long aprkit_script[aprkit_most_values];
  struct aprkit_shadow_byte aprkit_memory[aprkit_shadow_bytes];
  struct aprkit_event aprkit_events[aprkit_most_events];
};

#endif
