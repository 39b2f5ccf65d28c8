/* Output. A number goes to standard output whole, with its format; only in a string does it become
   digits. */
#pragma once

#include "strings.h"

static char streams[3];
void* stdin = &streams[0];
void* stdout = &streams[1];
void* stderr = &streams[2];

/* Null stands for standard output. */
struct sink {
  char* buffer;
  size_t size;
  size_t length;
};

struct conversion {
  int flags, width, precision, bytes, letter;
};
enum { left_flag = 1, plus_flag = 2, space_flag = 4, alternate_flag = 8, zero_flag = 16 };

/* It takes what goes to standard error, which is read and checked, but is no part of the result. */
static struct sink nowhere;

/* What the current call has sent to standard output. */
static int printed_letters;
static int has_printed_number;

static void print_letter(struct sink* sink, int letter) {
  if (sink == 0) {
    ++printed_letters;
    __aprkit_print(character, (unsigned char)letter);
  } else if (sink != &nowhere && ++sink->length < sink->size) {
    sink->buffer[sink->length - 1] = (char)letter;
  }
}

static void print_text(struct sink* sink, const char* string, size_t most) {
  for (size_t i = 0; i < most && string[i] != 0; ++i) print_letter(sink, string[i]);
}

static void pad(struct sink* sink, int letter, long count) {
  for (long i = 0; i < count; ++i) print_letter(sink, letter);
}

/* Reads a length modifier, and gives the size of the integer that it means. */
static int read_size(const char** format) {
  int bytes = 4;
  for (; **format != 0 && find_letter((text) "hlLqjzt", **format) != 0; ++*format)
    bytes = **format == 'h' ? bytes / 2 : 8;
  return bytes;
}

/* The argument, which the format takes to be passed in that way. Of a long, an int gets the half.
 */
static word argument_as(int index, int wanted) {
  const int given = __aprkit_passing(index);
  __aprkit_hazard(undefined, given != wanted && (given != 'l' || wanted != 'i'),
                  "an argument of another type than its format asks for");
  return __aprkit_argument(index);
}

static int read_count(const char** format, int* argument) {
  int count = 0;
  if (argument != 0 && **format == '*') {
    ++*format;
    return (int)argument_as((*argument)++, 'i');
  }
  for (; is_digit(**format); ++*format) count = 10 * count + **format - '0';
  return count;
}

static void print_digits(struct sink* sink, const struct conversion* how, word value, int sign) {
  const int base = how->letter == 'o' ? 8 : lowered(how->letter) == 'x' ? 16 : 10;
  __aprkit_hazard(unsupported, how->precision >= 0 || (how->flags & alternate_flag) != 0,
                  "a precision or # in a format for a string");
  char digits[22];
  int count = 0;
  for (int i = 0; i < 22 && (i == 0 || value != 0); ++i, value /= base) {
    const int digit = (int)(value % base);
    digits[i] = (char)(digit < 10 ? '0' + digit : how->letter - ('x' - 'a') + digit - 10);
    count = i + 1;
  }
  const int missing = how->width == 0 ? 0 : how->width - count - (sign != 0);
  if ((how->flags & (left_flag | zero_flag)) == 0) pad(sink, ' ', missing);
  if (sign != 0) print_letter(sink, sign);
  if ((how->flags & (left_flag | zero_flag)) == zero_flag) pad(sink, '0', missing);
  for (int i = 21; i >= 0; --i) {
    if (i < count) print_letter(sink, digits[i]);
  }
  if ((how->flags & left_flag) != 0) pad(sink, ' ', missing);
}

static void print_number(struct sink* sink, const struct conversion* how, word value) {
  const int is_signed = how->letter == 'd';
  const int is_whole = find_letter((text) "duxXo", how->letter) != 0;
  if (is_whole && how->bytes == 4) value = is_signed ? (word)(int)value : (unsigned)value;
  if (is_whole && how->bytes == 2) value = is_signed ? (word)(short)value : (unsigned short)value;
  if (is_whole && how->bytes == 1)
    value = is_signed ? (word)(signed char)value : (unsigned char)value;
  const word style =
      (word)how->flags << 40 | (word)how->width << 24 | (word)(how->precision + 1) << 8;
  if (sink == &nowhere) return;
  has_printed_number = 1;
  if (sink != 0) {
    __aprkit_hazard(unsupported, !is_whole, "a floating-point number that is printed to a string");
    const int plus = (how->flags & plus_flag) != 0 ? '+' : (how->flags & space_flag) != 0 ? ' ' : 0;
    const int is_negative = is_signed & ((long long)value < 0);
    print_digits(sink, how, is_negative ? -value : value, is_negative ? '-' : is_signed ? plus : 0);
  } else if (style == 0 && (is_signed || how->letter == 'u')) {
    __aprkit_print(is_signed ? decimal : unsigned_decimal, value);
  } else {
    __aprkit_hazard(unsupported, !__aprkit_is_constant(style) && !__aprkit_input_is_given(),
                    "a width or precision that depends on the input");
    __aprkit_hazard(past_bound, !is_whole && value << 1 > 0x7FFULL << 53,
                    "the printing of a NaN, whose sign the engine does not know");
    __aprkit_print(style | how->letter, value);
  }
}

static void print_conversion(struct sink* sink, const struct conversion* how, word value) {
  if (how->letter != 'c' && how->letter != 's') {
    __aprkit_hazard(unsupported,
                    how->letter == 0 || find_letter((text) "duxXofFeEgGaA", how->letter) == 0,
                    "a conversion of printf such as %n or %p");
    print_number(sink, how, value);
    return;
  }
  const char* string;
  __aprkit_memmove(&string, &value, sizeof string);
  __aprkit_hazard(unsupported, how->bytes == 8, "a wide character or string");
  if (how->letter == 's' && sink != 0 && sink != &nowhere)
    __aprkit_hazard(undefined, __aprkit_overlap(sink->buffer, sink->length + 1, string, 1),
                    "a string that is printed into itself");
  long missing = how->width;
  if (missing != 0)
    missing -= how->letter == 'c' ? 1 : (long)length_within((text)string, how->precision);
  if ((how->flags & left_flag) == 0) pad(sink, ' ', missing);
  if (how->letter == 'c') {
    print_letter(sink, (int)value);
  } else {
    print_text(sink, string, how->precision);
  }
  if ((how->flags & left_flag) != 0) pad(sink, ' ', missing);
}

static int passing_for(const struct conversion* how) {
  if (find_letter((text) "spn", how->letter) != 0) return 'p';
  if (find_letter((text) "fega", lowered(how->letter)) != 0) return 'd';
  return how->bytes == 8 && how->letter != 'c' ? 'l' : 'i';
}

static void print_formatted(struct sink* sink, const char* format) {
  static const unsigned char flags[] = "-+ #0I";
  for (int argument = 0; *format != 0; ++format) {
    if (!__aprkit_is_constant(*format) || *format != '%' || *++format == '%') {
      __aprkit_hazard(unsupported, !__aprkit_is_constant(*format) & (*format == '%'),
                      "a format that depends on the input");
      print_letter(sink, *format);
      continue;
    }
    struct conversion how = {0, 0, -1, 0, 0};
    for (; *format != 0 && find_letter(flags, *format) != 0; ++format)
      how.flags |= 1 << (find_letter(flags, *format) - flags) & (2 * zero_flag - 1);
    how.width = read_count(&format, &argument);
    __aprkit_hazard(unsupported, (unsigned)how.width > 0xFFFF, "a negative or huge width");
    if (*format == '.') {
      ++format;
      how.precision = read_count(&format, &argument);
    }
    __aprkit_hazard(unsupported, (unsigned)how.precision + 1 > 0xFFFF,
                    "a negative or huge precision");
    __aprkit_hazard(unsupported, *format == 'L', "a long double");
    how.bytes = read_size(&format);
    how.letter = *format == 'i' ? 'd' : *format;
    print_conversion(sink, &how, argument_as(argument++, passing_for(&how)));
  }
}

static void start_count(void) { printed_letters = has_printed_number = 0; }

static int final_count(void) {
  __aprkit_hazard(unsupported, __aprkit_result_is_used() && has_printed_number,
                  "use of what printf returns for a number");
  return printed_letters;
}

static struct sink* sink_of(const void* stream) {
  __aprkit_hazard(null_pointer, stream == 0, "use of a null pointer");
  __aprkit_hazard(unsupported, (stream != stdout) & (stream != stderr), "output to a file");
  return stream == stdout ? 0 : &nowhere;
}

int printf(const char* format, ...) {
  start_count();
  print_formatted(0, format);
  return final_count();
}

int fprintf(const void* stream, const char* format, ...) {
  start_count();
  print_formatted(sink_of(stream), format);
  __aprkit_hazard(unsupported, __aprkit_result_is_used() && stream == stderr,
                  "use of what fprintf returns for standard error");
  return final_count();
}

static int print_to_string(char* buffer, size_t size, const char* format) {
  struct sink sink = {buffer, size, 0};
  keep_apart(buffer, size != 0, format, length_within((text)format, -1) + 1);
  print_formatted(&sink, format);
  if (size > 0) buffer[sink.length < size ? sink.length : size - 1] = 0;
  return (int)sink.length;
}

int sprintf(char* buffer, const char* format, ...) { return print_to_string(buffer, -1, format); }

int snprintf(char* buffer, size_t size, const char* format, ...) {
  /* Under _FORTIFY_SOURCE, a size that is too large is a fault however short the text is. */
  __aprkit_need_room(buffer, size);
  return print_to_string(buffer, size, format);
}

int fputc(int letter, const void* stream) {
  print_letter(sink_of(stream), letter);
  return (unsigned char)letter;
}

int putc(int letter, const void* stream) { return fputc(letter, stream); }
int putchar(int letter) { return fputc(letter, stdout); }
int putchar_unlocked(int letter) { return fputc(letter, stdout); }

int fputs(const char* string, const void* stream) {
  print_text(sink_of(stream), string, -1);
  return 1;
}

int puts(const char* string) {
  start_count();
  print_text(0, string, -1);
  print_letter(0, '\n');
  return final_count();
}

int fflush(const void* stream) {
  if (stream != 0 && stream != stdin) sink_of(stream);
  return 0;
}

int setvbuf(const void* stream, const char* buffer, unsigned mode) {
  __aprkit_hazard(unsupported, buffer != 0, "a buffer of the program's own for a stream");
  if (stream != stdin) sink_of(stream);
  return mode <= 2 ? 0 : -1;
}

void setbuf(const void* stream, const char* buffer) { setvbuf(stream, buffer, 0); }

void perror(const char* string) {
  if (string != 0) print_text(&nowhere, string, -1);
}
