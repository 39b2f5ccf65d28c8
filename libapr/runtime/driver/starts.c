/* Records only how a test starts each program that has woven code, and how that ends, so that it
   can be started again without the test. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "runtime/driver/driver.h"

static pid_t recorded_process;

/* Woven code maps the control block before `main`. */
static bool has_control_block(void) {
  FILE* maps = fopen("/proc/self/maps", "re");
  if (maps == NULL) return false;
  bool is_found = false;
  for (char line[512]; !is_found && fgets(line, sizeof line, maps) != NULL;)
    is_found = strstr(line, "aprkit-control") != NULL;
  fclose(maps);
  return is_found;
}

/* FNV-1a. */
static uint64_t key_of_arguments(int count, char** arguments) {
  uint64_t hash = 0xcbf29ce484222325U;
  for (int i = 0; i < count; ++i) {
    for (size_t at = 0; at <= strlen(arguments[i]); ++at)
      hash = (hash ^ (unsigned char)arguments[i][at]) * 0x100000001b3U;
  }
  return hash;
}

static void log_entry(char tag, uint64_t number) {
  log_byte(tag);
  log_number(number);
  log_byte('\n');
  log_flush();
}

static void log_status(int status, void* unused) {
  (void)unused;
  if (getpid() == recorded_process) log_entry('X', (unsigned char)status);
}

void note_start(int count, char** arguments) {
  if (!has_control_block()) return;
  const uint64_t key = key_of_arguments(count, arguments);
  char word[24];
  const char* stubs = getenv("APRKIT_DRIVER_STUBS");
  if (stubs != NULL) {
    snprintf(word, sizeof word, " %lx ", key);
    if (strstr(stubs, word) != NULL) _exit(0);
    return;
  }
  record_start(count, arguments);
  log_entry('K', key);
  snprintf(word, sizeof word, "%lx", key);
  setenv("APRKIT_DRIVER_PARENT", word, 1);
  recorded_process = getpid();
  on_exit(log_status, NULL);
}
