/* The file in which the slicer records a test's slices. It is sparse, and each process maps all of
   it, so that nothing is lost in a crash. It holds a header, then records, then one area for each
   process. */
#ifndef APRKIT_SLICE_LOG_H
#define APRKIT_SLICE_LOG_H

#include <stdint.h>

enum {
  aprkit_slice_log_bytes = 512 << 20,
  aprkit_record_bytes = 32 << 20,
  aprkit_recent_calls = 48,
  aprkit_stack_sites = 64,
  aprkit_caller_levels = 12
};

struct aprkit_slice_header {
  /* The host sets these. Only a failing test is asked for its calls and its output. */
  uint32_t features;
  uint32_t wants_moments;
  /* A branch that is turned around, in one call of one process. The feature 0 is no branch. */
  uint32_t switched_feature;
  uint32_t switched_process;
  uint32_t switched_call;

  uint32_t processes;
  /* It may pass `aprkit_record_bytes`, and what did not fit is lost. */
  uint64_t recorded_bytes;
};

/* A call from test code into the program. */
struct aprkit_call {
  /* The sum of `aprkit_feature_hash` over the features of its slice. */
  uint64_t hash;
  /* From 1, within its process. */
  uint32_t number;
  /* The low bits of the return addresses, the outermost first, and then zeros. */
  uint32_t callers[aprkit_caller_levels + 1];
};

/* It is followed by its calls, its features and its text, and padded to a multiple of 8 bytes. A
   slice has one call and features, and is recorded once in each process. A moment is new output,
   with the calls that came before it. */
struct aprkit_record {
  uint32_t bytes;
  uint32_t process;
  uint32_t calls;
  uint32_t features;
  uint32_t text_bytes;
  uint32_t is_whole;
};

/* It is followed by room for all features, which holds those of the call that is still open. */
struct aprkit_process {
  uint32_t has_exited;
  uint32_t status;
  /* How many calls have begun, and how many of them moments have named. */
  uint32_t calls;
  uint32_t calls_in_moments;
  uint32_t depth;
  uint32_t open_features;
  /* The running statement of each function, by depth, in a ring. */
  uint32_t stack[aprkit_stack_sites];
  /* By number, in a ring. The hash of the open call is kept up to date. */
  struct aprkit_call recent[aprkit_recent_calls];
};

static inline uint64_t aprkit_feature_hash(uint32_t feature) {
  const uint64_t spread = (feature + 1ULL) * 0x9E3779B97F4A7C15ULL;
  return (spread ^ (spread >> 29U)) * 0xBF58476D1CE4E5B9ULL;
}

/* Where the area of a process starts. One that would end past the file has none. */
static inline uint64_t aprkit_process_offset(uint32_t process, uint32_t features) {
  const uint64_t size = sizeof(struct aprkit_process) + (((features / 2) + 1) * 8ULL);
  return sizeof(struct aprkit_slice_header) + aprkit_record_bytes + (process * size);
}

#endif
