/* C's operators on aprkit_value. The program under repair and the host both use this one
   definition, so they cannot disagree. Nothing here traps: what C leaves undefined is marked so. */
#ifndef APRKIT_ARITHMETIC_H
#define APRKIT_ARITHMETIC_H

#include "runtime/step.h"

static __inline__ int aprkit_is_signed(unsigned aprkit_type) {
  return aprkit_type < aprkit_pointer && aprkit_type % 2 == 1;
}

/* Of an integer or a pointer. */
static __inline__ unsigned aprkit_bits(unsigned aprkit_type) {
  if (aprkit_type == aprkit_boolean) return 8;
  return aprkit_type == aprkit_pointer ? 64 : 8U << ((aprkit_type - 1) / 2);
}

/* Keeps the lowest `aprkit_width` bits, and extends them again. */
static __inline__ unsigned long aprkit_wrap(unsigned long aprkit_word, unsigned aprkit_width,
                                            int aprkit_has_sign) {
  const unsigned aprkit_spare = 64 - aprkit_width;
  aprkit_word <<= aprkit_spare;
  return aprkit_has_sign ? (unsigned long)((long)aprkit_word >> aprkit_spare)
                         : aprkit_word >> aprkit_spare;
}

static __inline__ double aprkit_as_double(const struct aprkit_value* aprkit_x) {
  double aprkit_real;
  __builtin_memcpy(&aprkit_real, &aprkit_x->aprkit_low, sizeof aprkit_real);
  return aprkit_real;
}

/* A long double holds every value of every type exactly. */
static __inline__ long double aprkit_as_number(const struct aprkit_value* aprkit_x,
                                               unsigned aprkit_type) {
  long double aprkit_real;
  if (aprkit_is_signed(aprkit_type)) return (long double)(long)aprkit_x->aprkit_low;
  if (aprkit_type <= aprkit_pointer) return (long double)aprkit_x->aprkit_low;
  if (aprkit_type != aprkit_extended) return aprkit_as_double(aprkit_x);
  __builtin_memcpy(&aprkit_real, aprkit_x, sizeof aprkit_real);
  return aprkit_real;
}

static __inline__ void aprkit_set_double(struct aprkit_value* aprkit_out, double aprkit_real) {
  __builtin_memcpy(&aprkit_out->aprkit_low, &aprkit_real, sizeof aprkit_real);
}

/* Converts as an assignment would. `aprkit_out` must be all zeros, here and below. */
static __inline__ void aprkit_set_number(struct aprkit_value* aprkit_out, unsigned aprkit_type,
                                         long double aprkit_real) {
  if (aprkit_type == aprkit_extended) {
    /* The x87 format is followed by padding. */
    __builtin_memcpy(aprkit_out, &aprkit_real, __LDBL_MANT_DIG__ == 64 ? 10 : sizeof aprkit_real);
  } else if (aprkit_type > aprkit_pointer) {
    aprkit_set_double(aprkit_out, aprkit_type == aprkit_float32 ? (double)(float)aprkit_real
                                                                : (double)aprkit_real);
  } else if (aprkit_type == aprkit_boolean) {
    aprkit_out->aprkit_low = aprkit_real != 0;
  } else {
    const long double aprkit_half = (long double)(1UL << (aprkit_bits(aprkit_type) - 1));
    const long double aprkit_least = aprkit_is_signed(aprkit_type) ? -aprkit_half : 0;
    if (aprkit_real > aprkit_least - 1 && aprkit_real < aprkit_least + 2 * aprkit_half) {
      aprkit_out->aprkit_low =
          aprkit_real < 0 ? (unsigned long)(long)aprkit_real : (unsigned long)aprkit_real;
    } else {
      aprkit_out->aprkit_undefined = 1;
    }
  }
}

static __inline__ void aprkit_apply_conversion(unsigned aprkit_to, unsigned aprkit_from,
                                               const struct aprkit_value* aprkit_x,
                                               struct aprkit_value* aprkit_out) {
  if (aprkit_from > aprkit_pointer || aprkit_to > aprkit_pointer) {
    aprkit_set_number(aprkit_out, aprkit_to, aprkit_as_number(aprkit_x, aprkit_from));
  } else if (aprkit_to == aprkit_boolean) {
    aprkit_out->aprkit_low = aprkit_x->aprkit_low != 0;
  } else {
    aprkit_out->aprkit_low =
        aprkit_wrap(aprkit_x->aprkit_low, aprkit_bits(aprkit_to), aprkit_is_signed(aprkit_to));
  }
}

#define APRKIT_COMPARISONS(x, y)                                      \
  case aprkit_less: aprkit_out->aprkit_low = x < y; return;           \
  case aprkit_less_equal: aprkit_out->aprkit_low = x <= y; return;    \
  case aprkit_greater: aprkit_out->aprkit_low = x > y; return;        \
  case aprkit_greater_equal: aprkit_out->aprkit_low = x >= y; return; \
  case aprkit_equal: aprkit_out->aprkit_low = x == y; return;         \
  case aprkit_not_equal: aprkit_out->aprkit_low = x != y; return;

#define APRKIT_REAL_OPERATIONS(x, y)                    \
  switch (aprkit_operation) {                           \
    APRKIT_COMPARISONS(x, y)                            \
    case aprkit_negate: aprkit_result = -x; break;      \
    case aprkit_add: aprkit_result = x + y; break;      \
    case aprkit_subtract: aprkit_result = x - y; break; \
    case aprkit_multiply: aprkit_result = x * y; break; \
    default: aprkit_result = x / y; break;              \
  }

/* Done in double and then rounded, these give a float's result exactly. */
static __inline__ void aprkit_apply_double(unsigned aprkit_operation, unsigned aprkit_type,
                                           double aprkit_x, double aprkit_y,
                                           struct aprkit_value* aprkit_out) {
  double aprkit_result;
  APRKIT_REAL_OPERATIONS(aprkit_x, aprkit_y)
  aprkit_set_double(aprkit_out,
                    aprkit_type == aprkit_float32 ? (double)(float)aprkit_result : aprkit_result);
}

static __inline__ void aprkit_apply_extended(unsigned aprkit_operation, long double aprkit_x,
                                             long double aprkit_y,
                                             struct aprkit_value* aprkit_out) {
  long double aprkit_result;
  APRKIT_REAL_OPERATIONS(aprkit_x, aprkit_y)
  aprkit_set_number(aprkit_out, aprkit_extended, aprkit_result);
}

static __inline__ void aprkit_apply_signed(unsigned aprkit_operation, unsigned aprkit_width,
                                           long aprkit_x, long aprkit_y,
                                           struct aprkit_value* aprkit_out) {
  long aprkit_result = 0;
  int aprkit_bad = 0;
  switch (aprkit_operation) {
    APRKIT_COMPARISONS(aprkit_x, aprkit_y)
    case aprkit_negate: aprkit_bad = __builtin_sub_overflow(0, aprkit_x, &aprkit_result); break;
    case aprkit_complement: aprkit_result = ~aprkit_x; break;
    case aprkit_add: aprkit_bad = __builtin_add_overflow(aprkit_x, aprkit_y, &aprkit_result); break;
    case aprkit_subtract:
      aprkit_bad = __builtin_sub_overflow(aprkit_x, aprkit_y, &aprkit_result);
      break;
    case aprkit_multiply:
      aprkit_bad = __builtin_mul_overflow(aprkit_x, aprkit_y, &aprkit_result);
      break;
    case aprkit_divide:
    case aprkit_remainder:
      aprkit_bad = aprkit_y == 0 ||
                   (aprkit_y == -1 && (unsigned long)aprkit_x == ~0UL << (aprkit_width - 1));
      if (aprkit_bad) break;
      aprkit_result = aprkit_operation == aprkit_divide ? aprkit_x / aprkit_y : aprkit_x % aprkit_y;
      break;
    case aprkit_shift_left:
      aprkit_bad = (unsigned long)aprkit_y >= aprkit_width || aprkit_x < 0 ||
                   __builtin_mul_overflow(aprkit_x, 1UL << aprkit_y, &aprkit_result);
      break;
    case aprkit_shift_right:
      aprkit_bad = (unsigned long)aprkit_y >= aprkit_width;
      if (!aprkit_bad) aprkit_result = aprkit_x >> aprkit_y;
      break;
    case aprkit_bit_and: aprkit_result = aprkit_x & aprkit_y; break;
    case aprkit_bit_or: aprkit_result = aprkit_x | aprkit_y; break;
    default: aprkit_result = aprkit_x ^ aprkit_y; break;
  }
  if (aprkit_bad ||
      (long)aprkit_wrap((unsigned long)aprkit_result, aprkit_width, 1) != aprkit_result) {
    aprkit_out->aprkit_undefined = 1;
  } else {
    aprkit_out->aprkit_low = (unsigned long)aprkit_result;
  }
}

static __inline__ void aprkit_apply_unsigned(unsigned aprkit_operation, unsigned aprkit_width,
                                             unsigned long aprkit_x, unsigned long aprkit_y,
                                             struct aprkit_value* aprkit_out) {
  unsigned long aprkit_result = 0;
  switch (aprkit_operation) {
    APRKIT_COMPARISONS(aprkit_x, aprkit_y)
    case aprkit_negate: aprkit_result = 0 - aprkit_x; break;
    case aprkit_complement: aprkit_result = ~aprkit_x; break;
    case aprkit_add: aprkit_result = aprkit_x + aprkit_y; break;
    case aprkit_subtract: aprkit_result = aprkit_x - aprkit_y; break;
    case aprkit_multiply: aprkit_result = aprkit_x * aprkit_y; break;
    case aprkit_divide:
    case aprkit_remainder:
      aprkit_out->aprkit_undefined = aprkit_y == 0;
      if (aprkit_y == 0) break;
      aprkit_result = aprkit_operation == aprkit_divide ? aprkit_x / aprkit_y : aprkit_x % aprkit_y;
      break;
    case aprkit_shift_left:
    case aprkit_shift_right:
      aprkit_out->aprkit_undefined = aprkit_y >= aprkit_width;
      if (aprkit_y >= aprkit_width) break;
      aprkit_result =
          aprkit_operation == aprkit_shift_left ? aprkit_x << aprkit_y : aprkit_x >> aprkit_y;
      break;
    case aprkit_bit_and: aprkit_result = aprkit_x & aprkit_y; break;
    case aprkit_bit_or: aprkit_result = aprkit_x | aprkit_y; break;
    default: aprkit_result = aprkit_x ^ aprkit_y; break;
  }
  aprkit_out->aprkit_low = aprkit_wrap(aprkit_result, aprkit_width, 0);
}

/* How many of `a`, `b` and `c` are earlier steps. */
static __inline__ int aprkit_arity(unsigned aprkit_operation) {
  if (aprkit_operation <= aprkit_argument) return 0;
  if (aprkit_operation <= aprkit_not) return 1;
  return aprkit_operation == aprkit_choose ? 3 : 2;
}

/* Any step from `aprkit_convert` on, given its operands' values; pass `aprkit_x` again for those
   that it lacks. An undefined operand that C would not have evaluated does no harm. */
static __inline__ struct aprkit_value aprkit_apply(const struct aprkit_step* aprkit_what,
                                                   const struct aprkit_value* aprkit_x,
                                                   const struct aprkit_value* aprkit_y,
                                                   const struct aprkit_value* aprkit_z) {
  const unsigned aprkit_operation = aprkit_what->aprkit_operation;
  const unsigned aprkit_type = aprkit_what->aprkit_type;
  struct aprkit_value aprkit_out = {0, 0, 0};
  if (aprkit_x->aprkit_undefined) return *aprkit_x;
  if (aprkit_operation == aprkit_and) return aprkit_x->aprkit_low ? *aprkit_y : *aprkit_x;
  if (aprkit_operation == aprkit_or) return aprkit_x->aprkit_low ? *aprkit_x : *aprkit_y;
  if (aprkit_operation == aprkit_choose) return aprkit_x->aprkit_low ? *aprkit_y : *aprkit_z;
  if (aprkit_y->aprkit_undefined) return *aprkit_y;

  if (aprkit_operation == aprkit_convert) {
    aprkit_apply_conversion(aprkit_type, aprkit_what->aprkit_b, aprkit_x, &aprkit_out);
  } else if (aprkit_operation == aprkit_not) {
    aprkit_out.aprkit_low = !aprkit_x->aprkit_low;
  } else if (aprkit_operation == aprkit_index) {
    if (aprkit_x->aprkit_low < aprkit_y->aprkit_low) return *aprkit_x;
    aprkit_out.aprkit_undefined = 1;
  } else if (aprkit_is_signed(aprkit_type)) {
    aprkit_apply_signed(aprkit_operation, aprkit_bits(aprkit_type), (long)aprkit_x->aprkit_low,
                        (long)aprkit_y->aprkit_low, &aprkit_out);
  } else if (aprkit_type <= aprkit_pointer) {
    aprkit_apply_unsigned(aprkit_operation, aprkit_bits(aprkit_type), aprkit_x->aprkit_low,
                          aprkit_y->aprkit_low, &aprkit_out);
  } else if (aprkit_type == aprkit_extended) {
    aprkit_apply_extended(aprkit_operation, aprkit_as_number(aprkit_x, aprkit_type),
                          aprkit_as_number(aprkit_y, aprkit_type), &aprkit_out);
  } else {
    aprkit_apply_double(aprkit_operation, aprkit_type, aprkit_as_double(aprkit_x),
                        aprkit_as_double(aprkit_y), &aprkit_out);
  }
  return aprkit_out;
}

#endif
