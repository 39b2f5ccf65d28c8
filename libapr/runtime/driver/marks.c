/* Follows the patched code: which of its statements run, and what it compares. */

#include "runtime/driver/driver.h"

/* The sign of the operands' difference, and about how many bits it has. */
enum { distances = 32, most_logged_comparisons = 256 };

static bool are_logged;
static bool is_marked[aprkit_most_marks];
static bool is_patch_run;
static uint64_t path_hash;
static int logged_comparisons;

static struct Comparison {
  double operands[2];
  /* One bit for each operand that has been seen, one for each sign, and one for each distance. */
  uint8_t sides;
  uint8_t signs;
  uint32_t distances;
} comparisons[aprkit_most_comparisons];

/* Which of the marks and comparisons must be cleared. */
enum { most_touched = aprkit_most_marks + (3 * aprkit_most_comparisons) };
static uint16_t touched[most_touched];
static unsigned touched_count;

static void add_to_path(unsigned step, unsigned place) {
  const uint64_t spread = (step + 1ULL) * 0x9E3779B97F4A7C15ULL;
  path_hash += spread ^ (spread >> 29U);
  const unsigned next = __atomic_fetch_add(&touched_count, 1, __ATOMIC_RELAXED);
  if (next < most_touched) touched[next] = (uint16_t)place;
}

void log_marks(void) {
  take_path();
  are_logged = true;
}

uint64_t take_path(void) {
  for (unsigned i = 0; i < touched_count && i < most_touched; ++i) {
    if (touched[i] < aprkit_most_marks) {
      is_marked[touched[i]] = false;
    } else {
      comparisons[touched[i] - aprkit_most_marks] = (struct Comparison){0};
    }
  }
  const uint64_t hash = touched_count > 0 ? (path_hash << 2U) | (is_patch_run ? 3U : 2U) : 0;
  touched_count = 0;
  path_hash = 0;
  is_patch_run = false;
  return hash;
}

void take_mark(unsigned mark) {
  if (mark >= aprkit_most_marks || __atomic_test_and_set(&is_marked[mark], __ATOMIC_RELAXED))
    return;
  add_to_path(mark, mark);
  is_patch_run = is_patch_run || mark < aprkit_first_near_mark;
  if (!are_logged) return;
  log_byte('m');
  log_number(mark);
  log_byte('\n');
  log_flush();
}

static unsigned distance_of(double difference) {
  const double size = difference < 0 ? -difference : difference;
  unsigned bits = 0;
  if (size > 0) bits = size < 1e9 ? 1 + ((64 - __builtin_clzll((uint64_t)size | 1U)) / 2) : 15;
  return (2 * (bits < 15 ? bits : 15)) + (difference < 0 ? 1 : 0);
}

static uint64_t bits_of(double value) {
  const union {
    double value;
    uint64_t bits;
  } number = {value};
  return number.bits;
}

void take_operand(unsigned operand, double value) {
  const unsigned number = operand / 2;
  if (number >= aprkit_most_comparisons) return;
  struct Comparison* own = &comparisons[number];
  own->operands[operand % 2] = value;
  own->sides |= 1U << (operand % 2);
  if (own->sides != 3) return;
  own->sides = 0;
  const double difference = own->operands[0] - own->operands[1];
  const unsigned sign = (difference > 0 ? 1 : 0) + (difference < 0 ? 2 : 0);
  if (number < aprkit_first_near_comparison &&
      (__atomic_fetch_or(&own->signs, 1U << sign, __ATOMIC_RELAXED) & (1U << sign)) == 0)
    add_to_path(aprkit_most_marks + (3 * number) + sign, aprkit_most_marks + number);
  const uint32_t distance = 1U << (distance_of(difference) % distances);
  if (!are_logged || (own->distances & distance) != 0 ||
      logged_comparisons == most_logged_comparisons)
    return;
  own->distances |= distance;
  ++logged_comparisons;
  log_byte('x');
  log_number(number);
  log_number(bits_of(own->operands[0]));
  log_number(bits_of(own->operands[1]));
  log_byte('\n');
}
