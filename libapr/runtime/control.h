/* The memory that aprkit shares with a woven program. Like all the runtime's headers, this is
   pasted into users' files: it must be valid C89 and C++, include only its siblings (lines that
   pasting drops), and prefix its names. */
#ifndef APRKIT_CONTROL_H
#define APRKIT_CONTROL_H

#define APRKIT_CONTROL_BYTES (8UL << 20)
/* With the room for hole.h, concolic.h, trace.h or a rig's words, which follows. */
#define APRKIT_SHARED_BYTES (13UL << 20)

/* The states of a site's flag. A switch's flag is 0 or APRKIT_ARMED. */
#define APRKIT_ARMED 1
#define APRKIT_REACHED 2

/* In `aprkit_fill`: fill new memory with the byte in the low bits. */
#define APRKIT_FILL_ON 0x100

struct aprkit_control {
  /* Each loop round, label and call takes one; the process ends when none is left. */
  __extension__ long long aprkit_steps_left;
  /* Unless it is 0, each call from test code starts with this many steps again. */
  __extension__ long long aprkit_steps_per_call;
  /* How often woven code has been loaded, and how often test code has called it. */
  __extension__ long long aprkit_starts;
  __extension__ long long aprkit_calls;
  /* Before the call with this number, a preloaded driver takes over (driver/window.c). */
  __extension__ long long aprkit_pausing_call;
  int aprkit_out_of_steps;
  int aprkit_fill;
  /* Unless it is empty, the path of the slicer (slicer.c), and after it that of its log. */
  char aprkit_slicer_paths[8144];
  /* One for each site, then one for each switch. */
  unsigned char aprkit_flags[APRKIT_CONTROL_BYTES - 8192];
};

#endif
