/* What every served run does at its start and its end. */

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "runtime/driver/driver.h"

extern size_t heap_bytes(void) __asm__("__sanitizer_get_current_allocated_bytes")
    __attribute__((weak));
extern int watch_heap(
    void (*)(const volatile void*, size_t),
    void (*)(const volatile void*)) __asm__("__sanitizer_install_malloc_and_free_hooks")
    __attribute__((weak));
extern int check_leaks(void) __asm__("__lsan_do_recoverable_leak_check") __attribute__((weak));

static struct {
  struct aprkit_driver_request header;
  char rest[4 * aprkit_longest_text];
} request;
static pid_t run_process;
static size_t first_heap_bytes;
static uint64_t allocations;
/* The test does not know of these, and so will not free them. */
static void* volatile new_blocks[aprkit_most_parameters];

struct aprkit_driver_request read_request(void) {
  const int file = open(driver_file(APRKIT_DRIVER_REQUEST), O_RDONLY);
  if (file < 0 || read(file, &request, sizeof request) < (ssize_t)sizeof request.header) _exit(1);
  close(file);
  return request.header;
}

void replace_arguments(void** arguments) {
  const char* next = request.rest;
  char* block = NULL;
  for (uint32_t i = 0; i < request.header.replacements; ++i) {
    struct aprkit_replacement change;
    memcpy(&change, next, sizeof change);
    const char* bytes = next + sizeof change;
    char** pointer = (char**)arguments[change.parameter];
    next = bytes + (change.manner == aprkit_as_offset ? 0 : change.size);
    if (change.manner == aprkit_as_offset) {
      *pointer = block + change.size;
    } else if (change.manner == aprkit_as_block) {
      new_blocks[change.parameter] = *pointer = block = malloc(change.size);
      if (block != NULL) memcpy(block, bytes, change.size);
    } else if (change.manner == aprkit_as_value) {
      memcpy((void*)pointer, bytes, change.size);
    } else if (readable_bytes(*pointer, change.size) == change.size) {
      memcpy(*pointer, bytes, change.size);
    }
  }
}

bool fork_run(int* status) {
  const pid_t run = fork();
  if (run < 0) _exit(1);
  if (run == 0) {
    setpgid(0, 0);
    return true;
  }
  while (waitpid(run, status, 0) < 0 && errno == EINTR) {
  }
  kill(-run, SIGKILL);
  return false;
}

static void count_allocation(const volatile void* block, size_t size) {
  (void)block;
  (void)size;
  ++allocations;
}

static void ignore_release(const volatile void* block) { (void)block; }

/* The program's own handlers have run. Destructors would only take time, as with gcov's. */
static void exit_run(int status, void* unused) {
  (void)unused;
  if (getpid() != run_process) return;
  fflush(NULL);
  end_run();
  _exit(status);
}

void begin_run(void) {
  const struct aprkit_driver_request header = read_request();
  const int errors = open(driver_file(APRKIT_DRIVER_ERRORS), O_WRONLY | O_CREAT | O_TRUNC, 0600);
  if (errors >= 0) {
    dup2(errors, STDERR_FILENO);
    close(errors);
  }
  if (!header.wants_history) log_forget();
  log_open(APRKIT_DRIVER_LOG);
  log_marks();
  set_probes(true);
  run_process = getpid();
  on_exit(exit_run, NULL);
  if (heap_bytes != NULL) first_heap_bytes = heap_bytes();
  if (watch_heap != NULL) watch_heap(count_allocation, ignore_release);
  signal(SIGALRM, SIG_DFL);
  const struct itimerval limit = {
      .it_value = {header.milliseconds / 1000, header.milliseconds % 1000 * 1000L}};
  setitimer(ITIMER_REAL, &limit, NULL);
}

void end_run(void) {
  log_byte('h');
  log_number(heap_bytes != NULL ? heap_bytes() - first_heap_bytes : 0);
  log_number(allocations);
  log_byte('\n');
  log_flush();
  alarm(0);
  if (request.header.checks_leaks && check_leaks != NULL) check_leaks();
}
