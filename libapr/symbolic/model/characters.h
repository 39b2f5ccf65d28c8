/* <ctype.h>. The tests give the bits that glibc's macros do. */
#pragma once

#include "intrinsics.h"

static int is_between(int letter, int first, int last) {
  return (letter >= first) & (letter <= last);
}
static int is_digit(int letter) { return is_between(letter, '0', '9'); }
static int is_upper(int letter) { return is_between(letter, 'A', 'Z'); }
static int is_lower(int letter) { return is_between(letter, 'a', 'z'); }
static int is_letter(int letter) { return is_upper(letter) | is_lower(letter); }
static int is_graphic(int letter) { return is_between(letter, '!', '~'); }
static int is_space(int letter) { return (letter == ' ') | is_between(letter, '\t', '\r'); }
static int lowered(int letter) { return is_upper(letter) ? letter + ('a' - 'A') : letter; }

/* 36 for what is no digit in any base. */
static int digit_of(int letter) {
  if (is_digit(letter)) return letter - '0';
  return is_letter(letter) ? lowered(letter) - 'a' + 10 : 36;
}

/* glibc looks the answer up, and its table covers only what a `char` or a byte can hold. */
static int from_table(int letter, int answer) {
  __aprkit_hazard(out_of_bounds, !is_between(letter, -128, 255),
                  "a test of a character on a number that is none");
  return answer;
}

int isupper(int letter) { return from_table(letter, is_upper(letter) ? 0x100 : 0); }
int islower(int letter) { return from_table(letter, is_lower(letter) ? 0x200 : 0); }
int isalpha(int letter) { return from_table(letter, is_letter(letter) ? 0x400 : 0); }
int isdigit(int letter) { return from_table(letter, is_digit(letter) ? 0x800 : 0); }
int isxdigit(int letter) { return from_table(letter, digit_of(letter) < 16 ? 0x1000 : 0); }
int isspace(int letter) { return from_table(letter, is_space(letter) ? 0x2000 : 0); }
int isprint(int letter) { return from_table(letter, is_between(letter, ' ', '~') ? 0x4000 : 0); }
int isgraph(int letter) { return from_table(letter, is_graphic(letter) ? 0x8000 : 0); }
int isblank(int letter) { return from_table(letter, (letter == ' ') | (letter == '\t')); }
int iscntrl(int letter) {
  return from_table(letter, is_between(letter, 0, 31) | (letter == 127) ? 2 : 0);
}
int ispunct(int letter) {
  return from_table(letter, is_graphic(letter) & (digit_of(letter) == 36) ? 4 : 0);
}
int isalnum(int letter) { return from_table(letter, is_digit(letter) | is_letter(letter) ? 8 : 0); }
int isascii(int letter) { return is_between(letter, 0, 127); }

/* glibc's tables map a negative `char` to the same byte, unsigned. */
static int as_byte(int letter) { return is_between(letter, -128, -2) ? letter + 256 : letter; }
int tolower(int letter) { return lowered(as_byte(letter)); }
int toupper(int letter) { return is_lower(letter) ? letter - ('a' - 'A') : as_byte(letter); }
