/* What code that concolic/instrument.cpp has instrumented calls. It notes how each value came
   about, and leaves the meaning of that to the host. */
#ifndef APRKIT_SHADOW_H
#define APRKIT_SHADOW_H

#include "runtime/concolic.h"
#include "runtime/interpreter.h"

#define APRKIT_SHADOW_API __attribute__((weak, visibility("hidden"), used))
#define APRKIT_RUN ((struct aprkit_concolic*)(aprkit_shared + 1))

#ifdef __cplusplus
extern "C" {
#endif

extern void* aprkit_stdout __asm__("stdout") __attribute__((weak));
extern long aprkit_ftell(void*) __asm__("ftell") __attribute__((weak));

static unsigned long aprkit_printed_bytes(void) {
  if (!APRKIT_RUN->aprkit_watches_output || !aprkit_ftell || !&aprkit_stdout) return 0;
  return (unsigned long)aprkit_ftell(aprkit_stdout);
}

/* The first of `aprkit_count` events in a row, or null if there is no room. */
static struct aprkit_event* aprkit_new_events(unsigned aprkit_count) {
  unsigned aprkit_first;
  if (APRKIT_RUN->aprkit_event_count > aprkit_most_events) return 0;
  aprkit_first = __sync_fetch_and_add(&APRKIT_RUN->aprkit_event_count, aprkit_count);
  if (aprkit_first + aprkit_count > aprkit_most_events) return 0;
  return &APRKIT_RUN->aprkit_events[aprkit_first];
}

static unsigned aprkit_describe(struct aprkit_event* aprkit_it, unsigned aprkit_kind,
                                unsigned aprkit_shadow, unsigned long aprkit_0,
                                unsigned long aprkit_1, unsigned long aprkit_2) {
  if (!aprkit_it) return 0;
  aprkit_it->aprkit_kind = aprkit_kind;
  aprkit_it->aprkit_shadows[0] = aprkit_shadow;
  aprkit_it->aprkit_shadows[1] = aprkit_it->aprkit_shadows[2] = 0;
  aprkit_it->aprkit_values[0] = aprkit_0;
  aprkit_it->aprkit_values[1] = aprkit_1;
  aprkit_it->aprkit_values[2] = aprkit_2;
  return (unsigned)(aprkit_it - APRKIT_RUN->aprkit_events) + 1;
}

/* Notes an event, unless all its operands are concrete. */
APRKIT_SHADOW_API unsigned aprkit_shadow_note(unsigned aprkit_kind, unsigned aprkit_shadow_0,
                                              unsigned long aprkit_0, unsigned aprkit_shadow_1,
                                              unsigned long aprkit_1, unsigned aprkit_shadow_2,
                                              unsigned long aprkit_2) {
  struct aprkit_event* aprkit_it;
  unsigned aprkit_result;
  if (!(aprkit_shadow_0 | aprkit_shadow_1 | aprkit_shadow_2)) return 0;
  aprkit_it = aprkit_new_events(1);
  if (!aprkit_it) return 0;
  aprkit_result =
      aprkit_describe(aprkit_it, aprkit_kind, aprkit_shadow_0, aprkit_0, aprkit_1, aprkit_2);
  aprkit_it->aprkit_shadows[1] = aprkit_shadow_1;
  aprkit_it->aprkit_shadows[2] = aprkit_shadow_2;
  return aprkit_result;
}

static struct aprkit_shadow_byte* aprkit_slot_of(const unsigned char* aprkit_byte) {
  const unsigned long aprkit_address = (unsigned long)aprkit_byte;
  return &APRKIT_RUN
              ->aprkit_memory[(aprkit_address ^ (aprkit_address >> 16)) % aprkit_shadow_bytes];
}

/* Null for a concrete byte. */
static const struct aprkit_shadow_byte* aprkit_shadow_at(const unsigned char* aprkit_byte) {
  const struct aprkit_shadow_byte* aprkit_slot = aprkit_slot_of(aprkit_byte);
  if (aprkit_slot->aprkit_address != (unsigned long)aprkit_byte) return 0;
  return aprkit_slot->aprkit_run == APRKIT_RUN->aprkit_run ? aprkit_slot : 0;
}

static void aprkit_set_shadow(const unsigned char* aprkit_byte, unsigned aprkit_shadow,
                              unsigned aprkit_which, unsigned char aprkit_content) {
  struct aprkit_shadow_byte* aprkit_slot = aprkit_slot_of(aprkit_byte);
  if (!aprkit_shadow) {
    if (aprkit_slot->aprkit_address == (unsigned long)aprkit_byte) aprkit_slot->aprkit_address = 0;
    return;
  }
  APRKIT_RUN->aprkit_has_shadows = 1;
  aprkit_slot->aprkit_address = (unsigned long)aprkit_byte;
  aprkit_slot->aprkit_run = APRKIT_RUN->aprkit_run;
  aprkit_slot->aprkit_which = (unsigned char)aprkit_which;
  aprkit_slot->aprkit_content = aprkit_content;
  aprkit_slot->aprkit_shadow = aprkit_shadow;
}

/* Of `aprkit_value`, which was just read from there, and has up to 8 bytes. */
APRKIT_SHADOW_API unsigned aprkit_shadow_load(const unsigned char* aprkit_bytes,
                                              unsigned aprkit_size, unsigned long aprkit_value) {
  const struct aprkit_shadow_byte* aprkit_found[8];
  unsigned aprkit_result = 0;
  int aprkit_is_whole = 1;
  unsigned aprkit_i;
  if (!aprkit_shared || !APRKIT_RUN->aprkit_has_shadows || !aprkit_size) return 0;
  for (aprkit_i = 0; aprkit_i < aprkit_size; ++aprkit_i) {
    const struct aprkit_shadow_byte* aprkit_it = aprkit_shadow_at(aprkit_bytes + aprkit_i);
    /* What has changed one byte behind our back has most likely written them all. */
    if (aprkit_it && aprkit_it->aprkit_content != (unsigned char)(aprkit_value >> (8 * aprkit_i)))
      return 0;
    aprkit_found[aprkit_i] = aprkit_it;
    aprkit_is_whole = aprkit_is_whole && aprkit_it && aprkit_it->aprkit_which == aprkit_i &&
                      aprkit_it->aprkit_shadow == aprkit_found[0]->aprkit_shadow;
  }
  if (aprkit_is_whole) return aprkit_found[0]->aprkit_shadow;
  for (aprkit_i = 0; aprkit_i < aprkit_size; ++aprkit_i) {
    const struct aprkit_shadow_byte* aprkit_it = aprkit_found[aprkit_i];
    aprkit_result =
        aprkit_shadow_note(aprkit_appended, aprkit_result, aprkit_value,
                           aprkit_it ? aprkit_it->aprkit_shadow : 0, aprkit_value >> (8 * aprkit_i),
                           0, (8 * aprkit_i) + (aprkit_it ? aprkit_it->aprkit_which : 0));
  }
  return aprkit_result;
}

APRKIT_SHADOW_API void aprkit_shadow_store(const unsigned char* aprkit_bytes, unsigned aprkit_size,
                                           unsigned aprkit_shadow, unsigned long aprkit_value) {
  unsigned aprkit_i;
  if (!aprkit_shared || !(aprkit_shadow || APRKIT_RUN->aprkit_has_shadows)) return;
  for (aprkit_i = 0; aprkit_i < aprkit_size; ++aprkit_i)
    aprkit_set_shadow(aprkit_bytes + aprkit_i, aprkit_shadow, aprkit_i,
                      (unsigned char)(aprkit_value >> (8 * aprkit_i)));
}

/* As memmove does; from null, as memset does. The rest of a long block is left to its contents. */
APRKIT_SHADOW_API void aprkit_shadow_copy(const unsigned char* aprkit_to,
                                          const unsigned char* aprkit_from,
                                          unsigned long aprkit_size) {
  unsigned long aprkit_i;
  if (!aprkit_shared || !APRKIT_RUN->aprkit_has_shadows) return;
  if (aprkit_size > 4096) aprkit_size = 4096;
  for (aprkit_i = 0; aprkit_i < aprkit_size; ++aprkit_i) {
    const unsigned long aprkit_at = aprkit_to < aprkit_from ? aprkit_i : aprkit_size - 1 - aprkit_i;
    const struct aprkit_shadow_byte* aprkit_it =
        aprkit_from ? aprkit_shadow_at(aprkit_from + aprkit_at) : 0;
    if (aprkit_it) {
      aprkit_set_shadow(aprkit_to + aprkit_at, aprkit_it->aprkit_shadow, aprkit_it->aprkit_which,
                        aprkit_it->aprkit_content);
    } else {
      aprkit_set_shadow(aprkit_to + aprkit_at, 0, 0, 0);
    }
  }
}

/* Before a call, for each argument in turn. */
APRKIT_SHADOW_API void aprkit_shadow_pass(const void* aprkit_function, unsigned aprkit_position,
                                          unsigned aprkit_shadow, unsigned long aprkit_value) {
  if (!aprkit_shared || aprkit_position >= aprkit_most_passed) return;
  APRKIT_RUN->aprkit_callee = aprkit_function;
  APRKIT_RUN->aprkit_passed_count = aprkit_position + 1;
  APRKIT_RUN->aprkit_passed[aprkit_position] = aprkit_shadow;
  APRKIT_RUN->aprkit_passed_values[aprkit_position] = aprkit_value;
}

APRKIT_SHADOW_API void aprkit_shadow_enter(const void* aprkit_function) {
  if (!aprkit_shared) return;
  if (APRKIT_RUN->aprkit_callee != aprkit_function) APRKIT_RUN->aprkit_passed_count = 0;
  APRKIT_RUN->aprkit_callee = 0;
}

APRKIT_SHADOW_API unsigned aprkit_shadow_parameter(unsigned aprkit_position) {
  if (!aprkit_shared || aprkit_position >= APRKIT_RUN->aprkit_passed_count) return 0;
  return APRKIT_RUN->aprkit_passed[aprkit_position % aprkit_most_passed];
}

APRKIT_SHADOW_API void aprkit_shadow_return(const void* aprkit_function, unsigned aprkit_shadow) {
  if (!aprkit_shared) return;
  APRKIT_RUN->aprkit_returner = aprkit_function;
  APRKIT_RUN->aprkit_returned = aprkit_shadow;
}

/* After a call. If the function did not take its arguments' shadows, they are pinned. */
APRKIT_SHADOW_API unsigned aprkit_shadow_result(const void* aprkit_function) {
  const void* aprkit_returner;
  unsigned aprkit_i;
  if (!aprkit_shared) return 0;
  for (aprkit_i = 0; APRKIT_RUN->aprkit_callee == aprkit_function &&
                     aprkit_i < APRKIT_RUN->aprkit_passed_count && aprkit_i < aprkit_most_passed;
       ++aprkit_i) {
    aprkit_shadow_note(aprkit_pinned, APRKIT_RUN->aprkit_passed[aprkit_i],
                       APRKIT_RUN->aprkit_passed_values[aprkit_i], 0, 0, 0, 0);
  }
  aprkit_returner = APRKIT_RUN->aprkit_returner;
  APRKIT_RUN->aprkit_callee = APRKIT_RUN->aprkit_returner = 0;
  return aprkit_returner == aprkit_function ? APRKIT_RUN->aprkit_returned : 0;
}

/* Before a call that prints a value, after at least `aprkit_before` other bytes. A null stream is
   the standard output. */
APRKIT_SHADOW_API void aprkit_shadow_print(const void* aprkit_stream, unsigned aprkit_conversion,
                                           unsigned aprkit_before, unsigned aprkit_shadow,
                                           unsigned long aprkit_value) {
  if (!aprkit_shadow) return;
  if (!APRKIT_RUN->aprkit_watches_output) {
    aprkit_shadow_note(aprkit_pinned, aprkit_shadow, aprkit_value, 0, 0, 0, 0);
  } else if (!aprkit_stream || (&aprkit_stdout && aprkit_stream == aprkit_stdout)) {
    aprkit_shadow_note(aprkit_printed, aprkit_shadow, aprkit_value, 0, aprkit_conversion, 0,
                       aprkit_printed_bytes() + aprkit_before);
  }
}

#ifdef __cplusplus
}
#endif

#endif
