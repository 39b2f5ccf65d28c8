/* The driver's log, in the format of protocol.h. */

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "runtime/driver/driver.h"

enum { log_capacity = 1 << 20, first_own_descriptor = 300 };

static char log_buffer[log_capacity];
static size_t log_size;
static int log_file = -1;
static char driver_folder[2048];

void set_driver_folder(const char* path) {
  snprintf(driver_folder, sizeof driver_folder, "%s", path);
}

const char* driver_file(const char* name) {
  static char path[4096];
  snprintf(path, sizeof path, "%s/%s", driver_folder, name);
  return path;
}

int out_of_the_way(int descriptor) {
  const int copy = fcntl(descriptor, F_DUPFD_CLOEXEC, first_own_descriptor);
  close(descriptor);
  return copy;
}

void log_open(const char* name) {
  if (log_file >= 0) close(log_file);
  log_file = out_of_the_way(
      (int)syscall(SYS_openat, AT_FDCWD, driver_file(name), O_WRONLY | O_CREAT | O_APPEND, 0600));
}

void log_flush(void) {
  if (log_file < 0 || log_size == 0) return;
  const int error = errno;
  syscall(SYS_write, log_file, log_buffer, log_size);
  errno = error;
  log_size = 0;
}

void log_forget(void) { log_size = 0; }
bool log_is_nearly_full(void) { return log_size > log_capacity / 2; }

void log_byte(char byte) {
  if (log_size == log_capacity) log_flush();
  if (log_size < log_capacity) log_buffer[log_size++] = byte;
}

void log_word(const char* word) {
  while (*word != 0) log_byte(*word++);
}

static void log_digit(uint64_t digit) { log_byte("0123456789abcdef"[digit & 15U]); }

void log_digits(uint64_t number) {
  if (number > 15) log_digits(number >> 4U);
  log_digit(number);
}

void log_number(uint64_t number) {
  log_byte(' ');
  log_digits(number);
}

void log_bytes(const void* bytes, size_t size) {
  for (const unsigned char* byte = bytes; size > 0; --size, ++byte) {
    log_digit(*byte >> 4U);
    log_digit(*byte);
  }
}

void log_text(const void* bytes, size_t size) {
  log_byte(' ');
  log_bytes(bytes, size);
}

void log_line(char tag, const char* text) {
  log_byte(tag);
  if (text != NULL) log_text(text, strlen(text));
  log_byte('\n');
}
