/* Preloaded into every process of a project's first build, to learn how its files are compiled.
   A process that is given a .c file appends one record to the file named in APRKIT_BUILD_RECORD:
   its number of arguments, its working folder, and the arguments, each ended by a zero byte. */

#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool names_c_file(int count, char** arguments) {
  for (int i = 1; i < count; ++i) {
    const char* extension = strrchr(arguments[i], '.');
    if (extension != NULL && strcmp(extension, ".c") == 0) return true;
  }
  return false;
}

/* One write for the whole record keeps those of a parallel build apart. */
static void append(const char* path, const char* record, size_t size) {
  const int file = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
  if (file < 0) return;
  if (write(file, record, size) < 0) perror(path);
  close(file);
}

/* glibc passes main's arguments to constructors. */
__attribute__((constructor)) static void observe(int count, char** arguments) {
  const char* path = getenv("APRKIT_BUILD_RECORD");
  char folder[4096];
  if (path == NULL || !names_c_file(count, arguments) || !getcwd(folder, sizeof folder)) return;

  char* record = NULL;
  size_t size = 0;
  FILE* stream = open_memstream(&record, &size);
  if (stream == NULL) return;
  fprintf(stream, "%d%c%s%c", count, 0, folder, 0);
  for (int i = 0; i < count; ++i) fwrite(arguments[i], 1, strlen(arguments[i]) + 1, stream);
  if (fclose(stream) == 0) append(path, record, size);
  free(record);
}
