/* Evaluates a hole. Loose files link this from the server's library; a project's files that have
   a hole get it pasted in. */
#ifndef APRKIT_INTERPRETER_H
#define APRKIT_INTERPRETER_H

#include "runtime/arithmetic.h"
#include "runtime/control.h"
#include "runtime/hole.h"
#include "runtime/system_call.h"

#ifdef __cplusplus
extern "C" {
#endif

/* From probes.h. */
extern struct aprkit_control* aprkit_shared __attribute__((visibility("hidden")));
int aprkit_halt(void) __attribute__((visibility("hidden")));

/* The kernel reads a new signal mask before it looks at the invalid first argument, so the error
   tells whether the page is readable. */
static int aprkit_is_readable(unsigned long aprkit_address) {
  enum { aprkit_bad_address = -14, aprkit_remembered = 64 };
  static unsigned long aprkit_readable[aprkit_remembered] __attribute__((section(".data.aprkit")));
  const unsigned long aprkit_page = aprkit_address >> 12;
  if (aprkit_page == 0) return 0;
  if (aprkit_readable[aprkit_page % aprkit_remembered] == aprkit_page) return 1;
  if (aprkit_system_call(APRKIT_SYS_SIGPROCMASK, -1, (long)(aprkit_page << 12), 0, 8, 0) ==
      aprkit_bad_address) {
    return 0;
  }
  aprkit_readable[aprkit_page % aprkit_remembered] = aprkit_page;
  return 1;
}

/* A sibling's stray read must not set off a sanitizer, or a call to the program's own memcpy. */
__attribute__((no_sanitize("address", "thread", "undefined"))) static struct aprkit_value
aprkit_read(const struct aprkit_step* aprkit_what, const struct aprkit_value* aprkit_address) {
  const unsigned aprkit_type = aprkit_what->aprkit_type;
  const unsigned aprkit_field = aprkit_what->aprkit_c;
  const volatile unsigned char* aprkit_bytes = (const unsigned char*)aprkit_address->aprkit_low;
  struct aprkit_value aprkit_out = {0, 0, 0};
  unsigned aprkit_size = aprkit_type == aprkit_float32 ? 4 : 8;
  unsigned aprkit_i;
  float aprkit_single;
  if (aprkit_type == aprkit_extended) aprkit_size = __LDBL_MANT_DIG__ == 64 ? 10 : 16;
  if (aprkit_type < aprkit_pointer) aprkit_size = aprkit_bits(aprkit_type) / 8;
  if (aprkit_field) aprkit_size = (aprkit_what->aprkit_b + aprkit_field + 7) / 8;
  if (!aprkit_is_readable(aprkit_address->aprkit_low) ||
      !aprkit_is_readable(aprkit_address->aprkit_low + aprkit_size - 1)) {
    aprkit_out.aprkit_undefined = 1;
    return aprkit_out;
  }
  for (aprkit_i = 0; aprkit_i < aprkit_size; ++aprkit_i) {
    *(aprkit_i < 8 ? &aprkit_out.aprkit_low : &aprkit_out.aprkit_high) |=
        (unsigned long)aprkit_bytes[aprkit_i] << (8 * (aprkit_i % 8));
  }
  if (aprkit_type < aprkit_pointer) {
    aprkit_out.aprkit_low =
        aprkit_wrap(aprkit_out.aprkit_low >> aprkit_what->aprkit_b,
                    aprkit_field ? aprkit_field : 8 * aprkit_size, aprkit_is_signed(aprkit_type));
  } else if (aprkit_type == aprkit_float32) {
    __builtin_memcpy(&aprkit_single, &aprkit_out.aprkit_low, sizeof aprkit_single);
    aprkit_set_double(&aprkit_out, aprkit_single);
  }
  return aprkit_out;
}

static void aprkit_run(const struct aprkit_program* aprkit_what,
                       const struct aprkit_value* aprkit_arguments,
                       struct aprkit_value* aprkit_values) {
  unsigned aprkit_i;
  for (aprkit_i = 0; aprkit_i < aprkit_what->aprkit_step_count; ++aprkit_i) {
    const struct aprkit_step* aprkit_next = &aprkit_what->aprkit_steps[aprkit_i];
    const unsigned aprkit_a = aprkit_next->aprkit_a;
    const int aprkit_count = aprkit_arity(aprkit_next->aprkit_operation);
    if (aprkit_next->aprkit_operation == aprkit_constant) {
      aprkit_values[aprkit_i] = aprkit_what->aprkit_constants[aprkit_a];
    } else if (aprkit_next->aprkit_operation == aprkit_argument) {
      aprkit_values[aprkit_i] = aprkit_arguments[aprkit_a];
    } else if (aprkit_next->aprkit_operation == aprkit_load) {
      aprkit_values[aprkit_i] = aprkit_read(aprkit_next, &aprkit_values[aprkit_a]);
    } else {
      aprkit_values[aprkit_i] =
          aprkit_apply(aprkit_next, &aprkit_values[aprkit_a],
                       &aprkit_values[aprkit_count > 1 ? aprkit_next->aprkit_b : aprkit_a],
                       &aprkit_values[aprkit_count > 2 ? aprkit_next->aprkit_c : aprkit_a]);
    }
  }
}

/* Adds the operands' values to the log, unless they were seen a short while ago. */
static void aprkit_log_row(struct aprkit_hole* aprkit_it,
                           const struct aprkit_value* aprkit_values) {
  unsigned long aprkit_row[1 + 2 * aprkit_most_operands];
  unsigned long aprkit_hash = 0;
  unsigned aprkit_words = 1;
  unsigned aprkit_number;
  unsigned aprkit_i;
  unsigned* aprkit_slot;
  aprkit_row[0] = 0;
  for (aprkit_i = 0; aprkit_i < aprkit_it->aprkit_operand_count; ++aprkit_i) {
    const unsigned aprkit_from = aprkit_it->aprkit_operand_steps[aprkit_i];
    aprkit_row[0] |= aprkit_values[aprkit_from].aprkit_undefined << aprkit_i;
    aprkit_row[aprkit_words++] = aprkit_values[aprkit_from].aprkit_low;
    if (aprkit_it->aprkit_operands.aprkit_steps[aprkit_from].aprkit_type == aprkit_extended)
      aprkit_row[aprkit_words++] = aprkit_values[aprkit_from].aprkit_high;
    __builtin_mul_overflow(aprkit_hash ^ aprkit_values[aprkit_from].aprkit_low,
                           0x9e3779b97f4a7c15UL, &aprkit_hash);
  }
  aprkit_slot = &aprkit_it->aprkit_recent[(aprkit_hash >> 52) % aprkit_recent_rows];
  aprkit_number = *aprkit_slot;
  if (aprkit_number < aprkit_it->aprkit_rows && aprkit_number < aprkit_it->aprkit_row_limit) {
    const unsigned long* aprkit_old = &aprkit_it->aprkit_log[aprkit_number * aprkit_words];
    aprkit_i = 0;
    while (aprkit_i < aprkit_words && aprkit_old[aprkit_i] == aprkit_row[aprkit_i]) ++aprkit_i;
    if (aprkit_i == aprkit_words) return;
  }
  aprkit_number = __sync_fetch_and_add(&aprkit_it->aprkit_rows, 1);
  if (aprkit_number >= aprkit_it->aprkit_row_limit) return;
  for (aprkit_i = 0; aprkit_i < aprkit_words; ++aprkit_i)
    aprkit_it->aprkit_log[aprkit_number * aprkit_words + aprkit_i] = aprkit_row[aprkit_i];
  *aprkit_slot = aprkit_number;
}

static void aprkit_take_arguments(__builtin_va_list aprkit_list, unsigned aprkit_count,
                                  const unsigned char* aprkit_types,
                                  struct aprkit_value* aprkit_arguments) {
  unsigned aprkit_i;
  for (aprkit_i = 0; aprkit_i < aprkit_count; ++aprkit_i) {
    struct aprkit_value* aprkit_out = &aprkit_arguments[aprkit_i];
    const unsigned aprkit_type = aprkit_types[aprkit_i];
    aprkit_out->aprkit_low = aprkit_out->aprkit_high = aprkit_out->aprkit_undefined = 0;
    if (aprkit_type == aprkit_extended) {
      aprkit_set_number(aprkit_out, aprkit_type, __builtin_va_arg(aprkit_list, long double));
    } else if (aprkit_type > aprkit_pointer) {
      aprkit_set_double(aprkit_out, __builtin_va_arg(aprkit_list, double));
    } else if (aprkit_type >= aprkit_int64) {
      aprkit_out->aprkit_low = __builtin_va_arg(aprkit_list, unsigned long);
    } else {
      aprkit_out->aprkit_low =
          aprkit_wrap(__builtin_va_arg(aprkit_list, unsigned), 32, aprkit_type != aprkit_uint32);
    }
  }
}

static struct aprkit_value aprkit_evaluate(__builtin_va_list aprkit_list) {
  struct aprkit_hole* aprkit_it = (struct aprkit_hole*)(aprkit_shared + 1);
  struct aprkit_value aprkit_arguments[aprkit_most_operands];
  struct aprkit_value aprkit_values[aprkit_most_steps];
  unsigned aprkit_i;
  if (--aprkit_it->aprkit_evaluations_left < 0) aprkit_halt();
  /* Where steps are the only limit, they must allow for what an evaluation costs. */
  if (aprkit_shared->aprkit_steps_per_call) aprkit_shared->aprkit_steps_left -= 10;

  aprkit_take_arguments(aprkit_list, aprkit_it->aprkit_argument_count,
                        aprkit_it->aprkit_argument_types, aprkit_arguments);
  if (aprkit_it->aprkit_row_words && aprkit_it->aprkit_rows <= aprkit_it->aprkit_row_limit) {
    aprkit_it->aprkit_is_logging = 1;
    aprkit_run(&aprkit_it->aprkit_operands, aprkit_arguments, aprkit_values);
    aprkit_it->aprkit_is_logging = 0;
    aprkit_log_row(aprkit_it, aprkit_values);
  }
  aprkit_run(&aprkit_it->aprkit_chosen, aprkit_arguments, aprkit_values);
  aprkit_i = aprkit_it->aprkit_chosen.aprkit_step_count - 1;
  if (aprkit_values[aprkit_i].aprkit_undefined) {
    aprkit_it->aprkit_was_undefined = 1;
    aprkit_halt();
  }
  return aprkit_values[aprkit_i];
}

__attribute__((weak, visibility("hidden"))) unsigned long aprkit_hole_integer(int aprkit_type,
                                                                              ...) {
  struct aprkit_value aprkit_result;
  __builtin_va_list aprkit_list;
  __builtin_va_start(aprkit_list, aprkit_type);
  aprkit_result = aprkit_evaluate(aprkit_list);
  __builtin_va_end(aprkit_list);
  return aprkit_result.aprkit_low;
}

__attribute__((weak, visibility("hidden"))) long double aprkit_hole_real(int aprkit_type, ...) {
  struct aprkit_value aprkit_result;
  __builtin_va_list aprkit_list;
  __builtin_va_start(aprkit_list, aprkit_type);
  aprkit_result = aprkit_evaluate(aprkit_list);
  __builtin_va_end(aprkit_list);
  return aprkit_as_number(&aprkit_result, (unsigned)aprkit_type);
}

#ifdef __cplusplus
}
#endif

#endif
