/* Arithmetic from <stdlib.h> and <math.h>, and the compiler's built-in functions on bits. */
#pragma once

#include "strings.h"

static int error_number;
int* __errno_location(void) { return &error_number; }

/* The engine adds the width to the arguments of LLVM's intrinsics, and extends them with zeros. */
word __aprkit_abs(word value, int is_poison, int width) {
  __aprkit_hazard(overflow, is_poison & (value == 1ULL << (width - 1)), "signed overflow");
  return (value >> (width - 1) & 1) != 0 ? -value : value;
}

word __aprkit_ctpop(word value, int width) {
  word count = 0;
  for (int bit = 0; bit < width; ++bit) count += value >> bit & 1;
  return count;
}

word __aprkit_cttz(word value, int is_poison, int width) {
  __aprkit_hazard(unsupported, is_poison & (value == 0), "a count of the zero bits of 0");
  return __aprkit_ctpop(~value & (value - 1), width);
}

word __aprkit_ctlz(word value, int is_poison, int width) {
  __aprkit_hazard(unsupported, is_poison & (value == 0), "a count of the zero bits of 0");
  for (int shift = 1; shift < width; shift *= 2) value |= value >> shift;
  return __aprkit_ctpop(~value, width);
}

word __aprkit_bswap(word value, int width) {
  word swapped = 0;
  for (int bit = 0; bit < width; bit += 8) swapped = swapped << 8 | (value >> bit & 0xFF);
  return swapped;
}

int abs(int value) { return value < 0 ? -value : value; }
long labs(long value) { return value < 0 ? -value : value; }
long llabs(long value) { return labs(value); }

struct quotient {
  int whole, rest;
};
struct quotient div(int top, int bottom) { return (struct quotient){top / bottom, top % bottom}; }

/* C does not say which of 0 and -0 is the smaller, nor what comes of a signalling NaN. */
static void check_operands(double left, double right) {
  __aprkit_hazard(undefined, __builtin_issignaling(left) | __builtin_issignaling(right),
                  "fmin or fmax of a signalling NaN");
  __aprkit_hazard(
      undefined, (left == 0) & (right == 0) & (__builtin_signbit(left) != __builtin_signbit(right)),
      "fmin or fmax of 0 and -0");
}

double __aprkit_minnum(double left, double right, int width) {
  __aprkit_hazard(unsupported, width != 64, "fminf");
  check_operands(left, right);
  return (left < right) | (right != right) ? left : right;
}

double __aprkit_maxnum(double left, double right, int width) {
  __aprkit_hazard(unsupported, width != 64, "fmaxf");
  check_operands(left, right);
  return (left > right) | (right != right) ? left : right;
}

static word parse_whole(text string, text* end, int base, int is_signed) {
  __aprkit_hazard(unsupported, (base == 1) | ((unsigned)base > 36), "a base that does not exist");
  text next = string;
  while (is_space(*next)) ++next;
  const int is_negative = *next == '-';
  next += is_negative | (*next == '+');
  if ((base == 0 || base == 16) && *next == '0' && lowered(next[1]) == 'x' &&
      digit_of(next[2]) < 16) {
    next += 2;
    base = 16;
  }
  if ((base == 0 || base == 2) && *next == '0')
    __aprkit_hazard(unsupported, lowered(next[1]) == 'b', "the prefix 0b, which only C23 has");
  if (base == 0) base = *next == '0' ? 8 : 10;
  const word most = is_signed ? (~0ULL >> 1) + is_negative : ~0ULL;
  word value = 0;
  int digits = 0;
  int is_too_large = 0;
  for (; digit_of(next[digits]) < base; ++digits) {
    const int digit = digit_of(next[digits]);
    /* Twelve digits fit in any base, and the solver is then spared the division. */
    if (digits >= 12) is_too_large |= value > (most - digit) / base;
    value = value * base + digit;
  }
  if (end != 0) *end = digits > 0 ? next + digits : string;
  if (!is_too_large) return is_negative ? -value : value;
  error_number = 34;
  return most;
}

word strtol(text string, text* end, int base) { return parse_whole(string, end, base, 1); }
word strtoll(text string, text* end, int base) { return parse_whole(string, end, base, 1); }
word strtoul(text string, text* end, int base) { return parse_whole(string, end, base, 0); }
word strtoull(text string, text* end, int base) { return parse_whole(string, end, base, 0); }
word atoi(text string) { return parse_whole(string, 0, 10, 1); }
word atol(text string) { return parse_whole(string, 0, 10, 1); }
word atoll(text string) { return parse_whole(string, 0, 10, 1); }
