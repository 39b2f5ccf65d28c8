/* Evaluates an opening: an expression whose values the host chooses. It is linked or pasted as
   interpreter.h is, and works with or without instrumented code around it. */
#ifndef APRKIT_OPENING_H
#define APRKIT_OPENING_H

#include "runtime/shadow.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The parameters of aprkit_open before the variables. */
enum { aprkit_given_position = 1, aprkit_first_variable };

/* Only a variable, or an integer in memory, has one. */
static unsigned aprkit_shadow_of_step(const struct aprkit_program* aprkit_what,
                                      unsigned aprkit_which,
                                      const struct aprkit_value* aprkit_values) {
  const struct aprkit_step* aprkit_it = &aprkit_what->aprkit_steps[aprkit_which];
  if (aprkit_it->aprkit_type >= aprkit_pointer || aprkit_values[aprkit_which].aprkit_undefined)
    return 0;
  if (aprkit_it->aprkit_operation == aprkit_argument)
    return aprkit_shadow_parameter(aprkit_first_variable + aprkit_it->aprkit_a);
  if (aprkit_it->aprkit_operation != aprkit_load || aprkit_it->aprkit_c) return 0;
  return aprkit_shadow_load((const unsigned char*)aprkit_values[aprkit_it->aprkit_a].aprkit_low,
                            aprkit_bits(aprkit_it->aprkit_type) / 8,
                            aprkit_values[aprkit_which].aprkit_low);
}

/* Returns the shadow of the new symbol. */
static unsigned aprkit_note_evaluation(const struct aprkit_opening* aprkit_it,
                                       const struct aprkit_value* aprkit_arguments,
                                       unsigned long aprkit_given, unsigned long aprkit_result) {
  struct aprkit_value aprkit_values[aprkit_most_steps];
  unsigned aprkit_shadows[aprkit_most_operands];
  const unsigned aprkit_count = aprkit_it->aprkit_entry_count % aprkit_most_operands;
  struct aprkit_event* aprkit_events;
  unsigned aprkit_i;
  aprkit_run(&aprkit_it->aprkit_state_steps, aprkit_arguments, aprkit_values);
  aprkit_values[aprkit_most_steps - 1].aprkit_low = 0;
  aprkit_values[aprkit_most_steps - 1].aprkit_undefined = 1;
  /* These may be events too, and must come first. */
  for (aprkit_i = 0; aprkit_i < aprkit_count; ++aprkit_i)
    aprkit_shadows[aprkit_i] = aprkit_shadow_of_step(
        &aprkit_it->aprkit_state_steps, aprkit_it->aprkit_entries[aprkit_i], aprkit_values);
  aprkit_events = aprkit_new_events(aprkit_count + 2);
  if (!aprkit_events) return 0;
  for (aprkit_i = 0; aprkit_i < aprkit_count; ++aprkit_i) {
    const struct aprkit_value* aprkit_entry = &aprkit_values[aprkit_it->aprkit_entries[aprkit_i]];
    aprkit_describe(&aprkit_events[1 + aprkit_i], aprkit_state, aprkit_shadows[aprkit_i],
                    aprkit_entry->aprkit_low, aprkit_entry->aprkit_undefined, 0);
  }
  aprkit_describe(&aprkit_events[1 + aprkit_count], aprkit_state,
                  aprkit_shadow_parameter(aprkit_given_position), aprkit_given, 0, 0);
  return aprkit_describe(aprkit_events, aprkit_evaluated, 0,
                         (unsigned long)(aprkit_it - APRKIT_RUN->aprkit_openings), aprkit_result,
                         aprkit_printed_bytes());
}

static unsigned long aprkit_value_otherwise(const struct aprkit_opening* aprkit_it,
                                            const struct aprkit_value* aprkit_arguments) {
  struct aprkit_value aprkit_values[aprkit_most_steps];
  const struct aprkit_value* aprkit_last =
      &aprkit_values[aprkit_it->aprkit_otherwise.aprkit_step_count - 1];
  aprkit_run(&aprkit_it->aprkit_otherwise, aprkit_arguments, aprkit_values);
  if (aprkit_last->aprkit_undefined) APRKIT_RUN->aprkit_was_undefined = 1;
  return aprkit_last->aprkit_low;
}

APRKIT_SHADOW_API unsigned long aprkit_open(unsigned aprkit_number, unsigned long aprkit_given,
                                            ...) {
  const void* const aprkit_self = __extension__(const void*) aprkit_open;
  const struct aprkit_opening* aprkit_it = APRKIT_RUN->aprkit_openings;
  const unsigned long aprkit_turn = __sync_fetch_and_add(&APRKIT_RUN->aprkit_evaluations, 1);
  struct aprkit_value aprkit_arguments[aprkit_most_operands];
  unsigned long aprkit_result = aprkit_given;
  unsigned aprkit_shadow = 0;
  __builtin_va_list aprkit_list;
  if (aprkit_turn >= APRKIT_RUN->aprkit_most_evaluations) aprkit_halt();
  while (aprkit_it->aprkit_number != aprkit_number) {
    if (++aprkit_it - APRKIT_RUN->aprkit_openings >= APRKIT_RUN->aprkit_opening_count)
      aprkit_halt();
  }
  aprkit_shadow_enter(aprkit_self);
  __builtin_va_start(aprkit_list, aprkit_given);
  aprkit_take_arguments(aprkit_list, aprkit_it->aprkit_argument_count,
                        aprkit_it->aprkit_argument_types, aprkit_arguments);
  __builtin_va_end(aprkit_list);

  if (aprkit_turn < APRKIT_RUN->aprkit_value_count) {
    aprkit_result = APRKIT_RUN->aprkit_script[aprkit_turn % aprkit_most_values];
  } else if (aprkit_it->aprkit_otherwise.aprkit_step_count) {
    aprkit_result = aprkit_value_otherwise(aprkit_it, aprkit_arguments);
  }
  if (APRKIT_RUN->aprkit_takes_notes && APRKIT_RUN->aprkit_event_count <= aprkit_most_events)
    aprkit_shadow =
        aprkit_note_evaluation(aprkit_it, aprkit_arguments, aprkit_given, aprkit_result);
  aprkit_shadow_return(aprkit_self, aprkit_it->aprkit_is_integer ? aprkit_shadow : 0);
  return aprkit_result;
}

#ifdef __cplusplus
}
#endif

#endif
