/* Preloaded in the fallback sandbox, where /tmp cannot be written. The C library's own tmpfile
   takes no notice of TMPDIR. */

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define EXPORTED __attribute__((visibility("default")))

/* A program may have cleared its environment by the time that it asks. */
static char pattern[4096];

__attribute__((constructor)) static void note_folder(void) {
  const char* folder = getenv("TMPDIR");
  snprintf(pattern, sizeof pattern, "%s/tmpfile-XXXXXX", folder != NULL ? folder : "/tmp");
}

EXPORTED FILE* tmpfile(void) {
  char name[sizeof pattern];
  snprintf(name, sizeof name, "%s", pattern);
  const int file = mkstemp(name);
  if (file < 0) return NULL;
  unlink(name);
  return fdopen(file, "w+b");
}

EXPORTED FILE* tmpfile64(void) { return tmpfile(); }

/* A program with AddressSanitizer would refuse to start behind another library. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming) */
EXPORTED const char* __asan_default_options(void) { return "verify_asan_link_order=0"; }
