/* <string.h>. */
#pragma once

#include "characters.h"
#include "intrinsics.h"

typedef const unsigned char* text;

void* memset(void* to, int byte, size_t size) { return __aprkit_memset(to, byte, size); }
void* memcpy(void* to, const void* from, size_t size) { return __aprkit_memcpy(to, from, size); }
void* memmove(void* to, const void* from, size_t size) { return __aprkit_memmove(to, from, size); }
void bzero(void* to, size_t size) { __aprkit_memset(to, 0, size); }

static size_t length_within(text string, size_t most) {
  size_t length = 0;
  while (length < most && string[length] != 0) ++length;
  return length;
}

size_t strlen(text string) { return length_within(string, -1); }
size_t strnlen(text string, size_t most) { return length_within(string, most); }

/* Only the sign is sure. glibc mostly gives the difference of two bytes, which is tried first, but
   gcc and the sanitizers give 1 or -1. */
static int with_any_size(int difference) {
  const int change = __aprkit_any(8);
  __aprkit_hazard(unspecified, (difference != 0) & (change != 0),
                  "the size of what strcmp or memcmp returns");
  const int size = (((difference < 0 ? -difference : difference) - 1 ^ change) & 0xFF) + 1;
  return difference == 0 ? 0 : difference < 0 ? -size : size;
}

static int compare_text(text left, text right, size_t most, int ignores_case) {
  int order = 0;
  for (size_t i = 0; i < most; ++i) {
    const int first = ignores_case ? lowered(left[i]) : left[i];
    const int second = ignores_case ? lowered(right[i]) : right[i];
    order = first - second;
    if ((first != second) | (first == 0) | (second == 0)) break;
  }
  return with_any_size(order);
}

int strcmp(text left, text right) { return compare_text(left, right, -1, 0); }
int strncmp(text left, text right, size_t most) { return compare_text(left, right, most, 0); }
int strcasecmp(text left, text right) { return compare_text(left, right, -1, 1); }
int strncasecmp(text left, text right, size_t most) { return compare_text(left, right, most, 1); }

int memcmp(text left, text right, size_t size) {
  int order = 0;
  for (size_t i = 0; i < size; ++i) order = order != 0 ? order : left[i] - right[i];
  return with_any_size(order);
}

static void keep_apart(const void* to, size_t written, const void* from, size_t read) {
  __aprkit_hazard(out_of_bounds, __aprkit_overlap(to, written, from, read),
                  "a copy between bytes that overlap");
}

/* Adds a terminator. */
static char* copy_text(char* to, text from, size_t most) {
  size_t i = 0;
  for (; i < most && from[i] != 0; ++i) to[i] = (char)from[i];
  to[i] = 0;
  keep_apart(to, i + 1, from, i + (i < most));
  return to;
}

char* strcpy(char* to, text from) { return copy_text(to, from, -1); }

char* strncpy(char* to, text from, size_t size) {
  const size_t length = length_within(from, size);
  keep_apart(to, size, from, length + (length < size));
  return __aprkit_memmove(__aprkit_memset(to, 0, size), from, length);
}

static char* append_text(char* to, text from, size_t most) {
  const size_t length = length_within((text)to, -1);
  keep_apart(to, length + 1, from, most != 0);
  copy_text(to + length, from, most);
  return to;
}

char* strncat(char* to, text from, size_t most) { return append_text(to, from, most); }
char* strcat(char* to, text from) { return append_text(to, from, -1); }

char* strndup(text string, size_t most) {
  return copy_text(__aprkit_allocate(length_within(string, most) + 1), string, most);
}

char* strdup(text string) { return strndup(string, -1); }

text memchr(text bytes, int byte, size_t size) {
  for (size_t i = 0; i < size; ++i) {
    if (bytes[i] == (unsigned char)byte) return bytes + i;
  }
  return 0;
}

static text find_letter(text string, int letter) {
  for (;; ++string) {
    if (*string == (unsigned char)letter) return string;
    if (*string == 0) return 0;
  }
}

text strchr(text string, int letter) { return find_letter(string, letter); }

text strrchr(text string, int letter) {
  for (text last = 0;; ++string) {
    if (*string == (unsigned char)letter) last = string;
    if (*string == 0) return last;
  }
}

text strstr(text string, text part) {
  /* It must be a string, even where a difference shows before its end. */
  length_within(part, -1);
  for (;; ++string) {
    size_t i = 0;
    while (part[i] != 0 && string[i] == part[i]) ++i;
    if (part[i] == 0) return string;
    if (*string == 0) return 0;
  }
}

static size_t span_of(text string, text letters, int are_wanted) {
  if (string[0] == 0) length_within(letters, -1);
  size_t length = 0;
  for (; string[length] != 0; ++length) {
    int is_listed = 0;
    for (text letter = letters; *letter != 0; ++letter) is_listed |= *letter == string[length];
    if (is_listed != are_wanted) break;
  }
  return length;
}

size_t strspn(text string, text letters) { return span_of(string, letters, 1); }
size_t strcspn(text string, text letters) { return span_of(string, letters, 0); }

text strpbrk(text string, text letters) {
  string += span_of(string, letters, 0);
  return *string != 0 ? string : 0;
}

unsigned char* strtok(unsigned char* string, text separators) {
  static unsigned char* rest;
  if (string == 0) string = rest;
  rest = string += span_of(string, separators, 1);
  if (*string == 0) return 0;
  rest += span_of(string, separators, 0);
  if (*rest != 0) *rest++ = 0;
  return string;
}
