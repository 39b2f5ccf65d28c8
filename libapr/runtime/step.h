/* Expressions as data: the steps that they are made of, and the values that they have. */
#ifndef APRKIT_STEP_H
#define APRKIT_STEP_H

/* In the order of aprkit::Scalar. Among the integers, the signed ones are odd. */
enum {
  aprkit_boolean,
  aprkit_int8,
  aprkit_uint8,
  aprkit_int16,
  aprkit_uint16,
  aprkit_int32,
  aprkit_uint32,
  aprkit_int64,
  aprkit_uint64,
  aprkit_pointer,
  aprkit_float32,
  aprkit_float64,
  aprkit_extended
};

/* `a`, `b` and `c` are earlier steps, unless the comment says otherwise. */
enum {
  aprkit_constant, /* Number `a` of the constants */
  aprkit_argument, /* Number `a` of the hole's arguments */
  aprkit_load,     /* From address `a`; if the number `c` is not 0, that many bits from bit `b` */
  aprkit_convert,  /* `a`, from the type `b` */
  aprkit_negate,
  aprkit_complement,
  aprkit_not,
  aprkit_and, /* These two and `aprkit_not` take 0 or 1 */
  aprkit_or,
  aprkit_choose, /* a ? b : c */
  aprkit_index,  /* `a`, which must be an index below `b` */
  aprkit_less,
  aprkit_less_equal,
  aprkit_greater,
  aprkit_greater_equal,
  aprkit_equal,
  aprkit_not_equal,
  aprkit_add,
  aprkit_subtract,
  aprkit_multiply,
  aprkit_divide,
  aprkit_remainder,
  aprkit_shift_left,
  aprkit_shift_right,
  aprkit_bit_and,
  aprkit_bit_or,
  aprkit_bit_xor
};

struct aprkit_step {
  unsigned char aprkit_operation;
  /* That in which the operation is done; a comparison's result is an int whatever this is. */
  unsigned char aprkit_type;
  unsigned int aprkit_a;
  unsigned int aprkit_b;
  unsigned int aprkit_c;
};

/* Equal values have equal bits. An integer is extended to 64 bits as its type says, a float is
   held as a double, and only a long double uses the high word. */
struct aprkit_value {
  unsigned long aprkit_low;
  unsigned long aprkit_high;
  /* C gives the expression no meaning here, as for a division by zero. Both words are then 0. */
  unsigned long aprkit_undefined;
};

#endif
