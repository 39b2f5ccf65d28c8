/* Input. Open standard input is taken to be well formed: one space or line end between tokens and
   none before the first, each conversion finds a token of its kind, and it ends only where the
   program looks at whether it has. Given input, and a string, are read as they are. */
#pragma once

#include "printing.h"

/* What may stand at the position. Knowing it keeps positions constant. */
enum gap { no_blank, one_blank, any_blank };

struct source {
  /* Null for standard input. */
  text string;
  int position;
  enum gap gap;
  int has_ended;
};

static struct source standard_input;

static void require(int holds) {
  __aprkit_hazard(malformed, !holds, "input that is read in another way than it is written");
}

static int is_open(const struct source* from) {
  return from->string == 0 && !__aprkit_input_is_given();
}

static int peek(const struct source* from) {
  if (from->string == 0) return __aprkit_cell(from->position);
  return from->string[from->position] != 0 ? from->string[from->position] : end_of_input;
}

static int is_at_end(struct source* from) {
  const int has_ended = peek(from) >= end_of_input;
  if (is_open(from) && (from->gap == one_blank || !__aprkit_result_is_used())) {
    require(!has_ended);
    return 0;
  }
  from->has_ended |= has_ended;
  return has_ended;
}

static int take_letter(struct source* from) {
  const int letter = peek(from);
  ++from->position;
  from->gap = from->gap == one_blank ? no_blank : any_blank;
  if (!is_open(from)) return letter;
  require(letter < whole_number);
  __aprkit_hazard(odd_input, !is_between(letter, ' ', '~') & (letter != '\n'), 0);
  return letter & 0xFF;
}

static int is_separator(int cell) { return (cell == ' ') | (cell == '\n'); }

static void skip_blanks(struct source* from) {
  if (!is_open(from)) {
    while (is_space(peek(from))) ++from->position;
    return;
  }
  if (from->gap == one_blank) ++from->position;
  if (from->gap == any_blank) from->position += is_separator(peek(from));
  from->gap = no_blank;
  require(!is_space(peek(from)));
}

/* `next` is the rest of the format, which tells what should follow the token. */
static void end_token(struct source* from, const char* next) {
  if (!is_open(from)) return;
  const int cell = peek(from);
  const int is_literal = *next != 0 && *next != '%' && !is_space(*next);
  const int is_any = *next == '%' && next[1] == 'c';
  from->gap = is_literal || is_any ? any_blank : one_blank;
  require(is_literal ? cell == *next
          : is_any   ? (cell < whole_number) & (digit_of(cell) == 36) & (cell != '.')
                     : is_separator(cell));
}

static int scan_digits(struct source* from, int width, int letter, word* value) {
  const int base = letter == 'o' ? 8 : lowered(letter) == 'x' ? 16 : 10;
  const int has_prefixes = base == 16 || letter == 'i';
  const int is_negative = peek(from) == '-';
  int length = is_negative | (peek(from) == '+');
  int has_digits = 0;
  if (length != 0) take_letter(from);
  __aprkit_hazard(unsupported, has_prefixes & (peek(from) == '0'), "a leading 0 for %i or %x");
  for (*value = 0; length < width && digit_of(peek(from)) < base; ++length, has_digits = 1)
    *value = *value * base + digit_of(take_letter(from));
  __aprkit_hazard(unsupported, length > (base == 16 ? 16 : 18),
                  "a number in text that may not fit");
  if (is_open(from)) require(has_digits & ((length == width) | is_separator(peek(from))));
  if (is_negative) *value = -*value;
  return has_digits;
}

/* Takes a cell that holds a number. Where the program checks, a letter may stand there instead. */
static int take_number(struct source* from, int may_be_real, const char* next) {
  const int cell = peek(from);
  const int is_number = (cell == whole_number) | (may_be_real & (cell == real_number));
  if (__aprkit_result_is_used() && !is_number) {
    require(cell == 'z');
    __aprkit_hazard(odd_input, 1, 0);
    return 0;
  }
  require(is_number);
  ++from->position;
  end_token(from, next);
  return 1;
}

static int scan_whole(struct source* from, const struct conversion* how, char* to,
                      const char* next) {
  /* A width that no number of the type fills changes nothing. */
  const int width = how->width == 0 || how->width > 20 ? 1000 : how->width;
  word value = 0;
  if (is_open(from) && find_letter((text) "du", how->letter) != 0 && width > 20) {
    value = __aprkit_number(from->position);
    if (!take_number(from, 0, next)) return 0;
    __aprkit_hazard(odd_input, (how->bytes < 8) & ((long long)value != (int)value), 0);
  } else if (!scan_digits(from, width, how->letter, &value)) {
    return 0;
  }
  if (to == 0) return 1;
  if (how->bytes == 8) *(word*)to = value;
  if (how->bytes == 4) *(int*)to = (int)value;
  if (how->bytes == 2) *(short*)to = (short)value;
  if (how->bytes == 1) *to = (char)value;
  return 1;
}

/* Exact while the digits fit in the type's fraction, since one division then rounds correctly. */
static int scan_decimal(struct source* from, double* real, int most_digits) {
  const int is_negative = peek(from) == '-';
  from->position += is_negative | (peek(from) == '+');
  word digits = 0;
  int count = 0;
  double scale = 1;
  for (int is_fraction = 0; is_digit(peek(from)) || (!is_fraction && peek(from) == '.');) {
    const int letter = take_letter(from);
    if (letter != '.') digits = 10 * digits + letter - '0';
    if (is_fraction) scale *= 10;
    is_fraction |= letter == '.';
    count += letter != '.';
  }
  __aprkit_hazard(unsupported, (count > most_digits) | is_letter(peek(from)),
                  "a number in text with an exponent or many digits");
  *real = (is_negative ? -1 : 1) * ((double)digits / scale);
  return count > 0;
}

static int scan_real(struct source* from, const struct conversion* how, char* to,
                     const char* next) {
  union {
    word bits;
    double real;
  } number = {0};
  __aprkit_hazard(unsupported, how->width != 0, "a width for a floating-point number");
  if (is_open(from)) {
    const word bits = __aprkit_number(from->position);
    const int is_whole = peek(from) == whole_number;
    if (!take_number(from, 1, next)) return 0;
    require(is_whole | ((bits >> 52 & 0x7FF) != 0x7FF));
    number.bits = bits;
    if (is_whole) number.real = (double)(long long)bits;
  } else if (!scan_decimal(from, &number.real, how->bytes == 8 ? 15 : 7)) {
    return 0;
  }
  if (to != 0 && how->bytes == 8) *(double*)to = number.real;
  if (to != 0 && how->bytes != 8) *(float*)to = (float)number.real;
  return 1;
}

/* `set` is null for a word, and else what follows `[`. */
static int is_wanted(int cell, const char* set) {
  if (set == 0) return (cell < end_of_input) & !is_space(cell);
  const int is_negated = *set == '^';
  int is_listed = 0;
  for (const char* first = set += is_negated; *set != 0 && (*set != ']' || set == first); ++set) {
    const int is_range = set[1] == '-' && set[2] != ']';
    __aprkit_hazard(unsupported, is_range && (unsigned char)set[0] > (unsigned char)set[2],
                    "a range for scanf that ends before it starts");
    __aprkit_hazard(unsupported, is_range && set[3] == '-' && set[4] != ']',
                    "a range for scanf that starts where another ends");
    is_listed |= is_between(cell, (unsigned char)set[0], (unsigned char)set[is_range ? 2 : 0]);
    set += is_range ? 2 : 0;
  }
  return (cell < end_of_input) & (is_listed != is_negated);
}

/* Takes up to `most` characters of the set, and returns how many. */
static int scan_text(struct source* from, const char* set, int most, char* to) {
  const int is_bounded = is_open(from) && (unsigned)most > (unsigned)__aprkit_longest_word();
  for (int i = 0; i != (is_bounded ? __aprkit_longest_word() : most); ++i) {
    if (!is_wanted(peek(from), set)) return i;
    const int letter = take_letter(from);
    if (to != 0) to[i] = (char)letter;
  }
  __aprkit_hazard(past_bound, is_bounded && is_wanted(peek(from), set),
                  "a word or line of input that is longer");
  return is_bounded ? __aprkit_longest_word() : most;
}

static int scan_conversion(struct source* from, const struct conversion* how, char* to,
                           const char** format) {
  const char* next = ++*format;
  if (find_letter((text) "diuxXo", how->letter) != 0) return scan_whole(from, how, to, next);
  if (find_letter((text) "feEgG", how->letter) != 0) return scan_real(from, how, to, next);
  __aprkit_hazard(unsupported, how->bytes == 8, "a wide character or string");
  if (how->letter == 'c') {
    __aprkit_hazard(unsupported, how->width > 1, "a width for %c");
    const int letter = take_letter(from);
    if (to != 0) *to = (char)letter;
    return 1;
  }
  __aprkit_hazard(unsupported, how->letter != 's' && how->letter != '[',
                  "a conversion of scanf such as %n or %p");
  if (how->letter == '[')
    *format = (const char*)find_letter((text)next + (*next == '^' ? 2 : 1), ']') + 1;
  const int length =
      scan_text(from, how->letter == '[' ? next : 0, how->width != 0 ? how->width : -1, to);
  if (how->letter == '[' && length == 0) return 0;
  if (to != 0) to[length] = 0;
  if (how->letter == 's' && (how->width == 0 || how->width > __aprkit_longest_word()))
    end_token(from, "");
  return 1;
}

/* Whether the input has the format's character, or blanks for its blank. */
static int scan_literal(struct source* from, int letter) {
  if (is_space(letter)) {
    skip_blanks(from);
    return 1;
  }
  if (is_open(from) && !__aprkit_result_is_used()) {
    require(peek(from) == letter);
  } else if (peek(from) != letter) {
    require(!is_open(from) | (peek(from) != whole_number) | (!is_digit(letter) & (letter != '-')));
    return 0;
  }
  ++from->position;
  from->gap = any_blank;
  return 1;
}

static int scan_formatted(struct source* from, const char* format) {
  int assigned = 0;
  while (*format != 0) {
    __aprkit_hazard(unsupported, !__aprkit_is_constant(*format),
                    "a format that depends on the input");
    if (*format != '%' || *++format == '%') {
      if (*format == '%') skip_blanks(from);
      if (!scan_literal(from, (unsigned char)*format++))
        return assigned == 0 && is_at_end(from) ? -1 : assigned;
      continue;
    }
    const int is_kept = *format != '*';
    format += !is_kept;
    format += *format == 'I';
    struct conversion how = {0, read_count(&format, 0), 0, 0, 0};
    const int is_longest =
        format[0] == 'L' || format[0] == 'q' || (format[0] == 'l' && format[1] == 'l');
    how.bytes = read_size(&format);
    __aprkit_hazard(unsupported, is_longest && find_letter((text) "feEgG", *format) != 0,
                    "a long double");
    how.letter = *format;
    __aprkit_hazard(unsupported, how.letter == 0, "a format that ends with %");
    if (how.letter != 'c' && how.letter != '[') skip_blanks(from);
    if (is_at_end(from)) return assigned > 0 ? assigned : -1;
    const word argument = is_kept ? argument_as(assigned, 'p') : 0;
    char* to;
    __aprkit_memmove(&to, &argument, sizeof to);
    if (!scan_conversion(from, &how, to, &format)) return assigned;
    __aprkit_hazard(null_pointer, is_kept & (to == 0), "use of a null pointer");
    assigned += is_kept;
  }
  return assigned;
}

static struct source* source_of(const void* stream) {
  __aprkit_hazard(unsupported, stream != stdin, "input from a file");
  return &standard_input;
}

int scanf(const char* format, ...) { return scan_formatted(&standard_input, format); }

int fscanf(const void* stream, const char* format, ...) {
  return scan_formatted(source_of(stream), format);
}

int sscanf(text string, const char* format, ...) {
  struct source from = {string, 0, no_blank, 0};
  return scan_formatted(&from, format);
}

double atof(text string) {
  struct source from = {string, 0, no_blank, 0};
  double real = 0;
  skip_blanks(&from);
  return scan_decimal(&from, &real, 15) ? real : 0;
}

int fgetc(const void* stream) {
  struct source* from = source_of(stream);
  return is_at_end(from) ? -1 : take_letter(from);
}

int getc(const void* stream) { return fgetc(stream); }
int getchar(void) { return fgetc(stdin); }
int getchar_unlocked(void) { return fgetc(stdin); }

int feof(const void* stream) {
  __aprkit_hazard(unsupported, is_open(source_of(stream)), "a call of feof");
  return standard_input.has_ended;
}

static char* read_line(struct source* from, char* to, int most, int keeps_end) {
  if (is_at_end(from)) return 0;
  const int is_rest = is_open(from) && from->gap == one_blank;
  if (is_rest)
    __aprkit_hazard(past_bound, peek(from) != '\n', "more text on a line that scanf has begun");
  int length = is_rest ? 0 : scan_text(from, "^\n]", most, to);
  const int may_be_full = !is_open(from) || (unsigned)most <= (unsigned)__aprkit_longest_word();
  if (!may_be_full) require(peek(from) == '\n');
  if (!may_be_full || (length != most && peek(from) == '\n')) {
    if (keeps_end) to[length++] = '\n';
    ++from->position;
  }
  from->gap = may_be_full ? any_blank : no_blank;
  to[length] = 0;
  return to;
}

char* gets(char* to) { return read_line(&standard_input, to, -1, 0); }

char* fgets(char* to, int size, const void* stream) {
  __aprkit_hazard(unsupported, size < 2, "a call of fgets with no room");
  return read_line(source_of(stream), to, size - 1, 1);
}
