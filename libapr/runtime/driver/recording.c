/* Notes how a test starts a program: its arguments, folder, environment and standard input, and the
   files and variables that it reads. */

#undef _FORTIFY_SOURCE

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "runtime/driver/driver.h"

enum {
  most_files = 16,
  most_lookups = 64,
  wait_for_input_ms = 200,
  longest_piped_input = 16 << 20
};

static bool is_recording;
static pthread_t recorded_thread;
static int file_count;
static int lookup_count;
static char contents[aprkit_longest_text + 1];

static bool may_log(void) { return is_recording && pthread_equal(recorded_thread, pthread_self()); }

/* What comes through a pipe is put back as a file, which can be read twice. */
static void replace_piped_input(void) {
  const int copy = memfd_create("input", 0);
  struct pollfd input = {STDIN_FILENO, POLLIN, 0};
  off_t size = 0;
  while (size < longest_piped_input && poll(&input, 1, wait_for_input_ms) > 0) {
    const ssize_t more = read(STDIN_FILENO, contents, aprkit_longest_text);
    if (more <= 0 || pwrite(copy, contents, more, size) != more) break;
    size += more;
  }
  if (size > 0) dup2(copy, STDIN_FILENO);
  close(copy);
}

static void log_standard_input(void) {
  struct stat status;
  if (fstat(STDIN_FILENO, &status) != 0) return;
  const bool is_piped = S_ISFIFO(status.st_mode) || S_ISSOCK(status.st_mode);
  if (is_piped) replace_piped_input();
  ssize_t size = 0;
  if (is_piped || S_ISREG(status.st_mode))
    size = pread(STDIN_FILENO, contents, aprkit_longest_text, lseek(STDIN_FILENO, 0, SEEK_CUR));
  if (is_piped && size <= 0) return;
  log_byte('I');
  log_text(contents, size > 0 ? (size_t)size : 0);
  log_byte('\n');
}

void record_start(int count, char** arguments) {
  char path[4096] = "";
  /* Each log has a name that sorts by its start. A fork writes into its parent's. */
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  snprintf(path, sizeof path, APRKIT_DRIVER_LOG "-%012ld%09ld", (long)now.tv_sec, now.tv_nsec);
  log_open(path);
  const ssize_t size = readlink("/proc/self/exe", path, sizeof path - 1);
  path[size > 0 ? size : 0] = 0;
  log_line('P', path);
  log_line('D', getcwd(path, sizeof path));
  for (int i = 0; i < count; ++i) log_line('A', arguments[i]);
  for (char** setting = environ; *setting != NULL; ++setting) log_line('E', *setting);
  log_standard_input();
  log_flush();
  recorded_thread = pthread_self();
  is_recording = true;
}

void begin_recording(int count, char** arguments) {
  record_start(count, arguments);
  set_mode(recording);
  atexit(log_process_path);
}

static void note_file(int folder, const char* path) {
  if (path == NULL || !may_log() || file_count == most_files) return;
  const int error = errno;
  struct stat status;
  const bool is_plain = fstatat(folder, path, &status, 0) == 0 && S_ISREG(status.st_mode);
  const int file = is_plain && status.st_size <= aprkit_longest_text
                       ? (int)syscall(SYS_openat, folder, path, O_RDONLY)
                       : -1;
  if (file >= 0) {
    const ssize_t size = read(file, contents, aprkit_longest_text);
    close(file);
    ++file_count;
    log_byte('F');
    log_text(path, strlen(path));
    log_text(contents, size > 0 ? (size_t)size : 0);
    log_byte('\n');
    log_flush();
  }
  errno = error;
}

static int open_at(int folder, const char* path, int flags, va_list more) {
  const bool has_mode = (flags & O_CREAT) != 0 || (flags & O_TMPFILE) == O_TMPFILE;
  if ((flags & O_ACCMODE) == O_RDONLY) note_file(folder, path);
  return (int)syscall(SYS_openat, folder, path, flags, has_mode ? va_arg(more, mode_t) : 0);
}

/* These stand in for the C library's, under all the names by which a program may call them. */

APRKIT_EXPORTED int recorded_open(const char* path, int flags, ...) __asm__("open");
int recorded_open(const char* path, int flags, ...) {
  va_list more;
  va_start(more, flags);
  const int file = open_at(AT_FDCWD, path, flags, more);
  va_end(more);
  return file;
}

APRKIT_EXPORTED int recorded_openat(int folder, const char* path, int flags, ...) __asm__("openat");
int recorded_openat(int folder, const char* path, int flags, ...) {
  va_list more;
  va_start(more, flags);
  const int file = open_at(folder, path, flags, more);
  va_end(more);
  return file;
}

APRKIT_EXPORTED FILE* recorded_fopen(const char* path, const char* mode) __asm__("fopen");
FILE* recorded_fopen(const char* path, const char* mode) {
  static FILE* (*real)(const char*, const char*);
  if (real == NULL) real = (FILE * (*)(const char*, const char*)) dlsym(RTLD_NEXT, "fopen");
  if (mode[0] == 'r') note_file(AT_FDCWD, path);
  return real(path, mode);
}

#define APRKIT_ALSO_AS(name, original)                                          \
  APRKIT_EXPORTED __typeof__(recorded_##original) also_as_##name __asm__(#name) \
      __attribute__((alias(#original)))
APRKIT_ALSO_AS(open64, open);
APRKIT_ALSO_AS(__open_2, open);
APRKIT_ALSO_AS(__open64_2, open);
APRKIT_ALSO_AS(openat64, openat);
APRKIT_ALSO_AS(fopen64, fopen);

APRKIT_EXPORTED char* recorded_getenv(const char* name) __asm__("getenv");
char* recorded_getenv(const char* name) {
  for (char** setting = environ; setting != NULL && *setting != NULL; ++setting) {
    size_t same = 0;
    while (name[same] != 0 && name[same] == (*setting)[same]) ++same;
    if (name[same] != 0 || (*setting)[same] != '=') continue;
    if (may_log() && lookup_count < most_lookups) {
      ++lookup_count;
      log_line('G', name);
      log_flush();
    }
    return *setting + same + 1;
  }
  return NULL;
}
