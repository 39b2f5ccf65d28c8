/* Preloaded into every process of a project's build, to learn how its files are compiled.
   A process that is given a .c file or a response file appends one record to the file named in
   APRKIT_BUILD_RECORD. With APRKIT_RECORDS_ALL, each process does. A record has its number of
   arguments, its working folder, its program, CPATH, C_INCLUDE_PATH and the arguments, each ended
   by a zero byte. Builds delete response files, so `@FILE` is recorded as `@`, a line break and the
   file's text.

   It is also how a build gets the sanitizers, whatever its build system: a compiler that finds
   flags in APRKIT_ADDED_FLAGS starts itself again with those after its own. */

#include <fcntl.h>
#include <fnmatch.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <unistd.h>

#include "compilers.h"

static bool may_name_c_file(int count, char** arguments) {
  for (int i = 1; i < count; ++i) {
    const char* extension = strrchr(arguments[i], '.');
    if (arguments[i][0] == '@' || (extension != NULL && strcmp(extension, ".c") == 0)) return true;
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

static bool is_compiler(const char* path) {
  static const char* const globs[] = {APRKIT_C_COMPILERS, APRKIT_CPLUSPLUS_COMPILERS};
  const char* slash = strrchr(path, '/');
  for (size_t i = 0; i < sizeof globs / sizeof *globs; ++i) {
    if (fnmatch(globs[i], slash != NULL ? slash + 1 : path, 0) == 0) return true;
  }
  return false;
}

static bool optimizes(int count, char** arguments) {
  for (int i = count - 1; i > 0; --i) {
    if (strncmp(arguments[i], "-O", 2) == 0) return arguments[i][2] != '0';
  }
  return false;
}

/* Code that is generated at each link is generated again for each test program. */
static bool compiles_for_link_time(int count, char** arguments) {
  bool only_compiles = false;
  bool defers = false;
  for (int i = 1; i < count; ++i) {
    only_compiles = only_compiles || strcmp(arguments[i], "-c") == 0;
    defers = defers || strncmp(arguments[i], "-flto", 5) == 0;
  }
  return only_compiles && defers;
}

/* It returns only if there is nothing to add, or that fails. The record then shows no flags. */
static void add_flags(int count, char** arguments) {
  const char* given = getenv("APRKIT_ADDED_FLAGS");
  if (given == NULL || *given == 0 || count == 0 || !is_compiler(arguments[0])) return;
  /* This level is given to save time, which it does only where it is lower than the command's. */
  const bool saves_time = strncmp(given, "-Og", 3) == 0;
  const bool drops_lto = saves_time && compiles_for_link_time(count, arguments);
  if (saves_time && !optimizes(count, arguments)) {
    if (!drops_lto) return;
    given = "-w";
  }
  char* flags = strdup(given);
  char** longer = (char**)calloc(count + strlen(given) + 2, sizeof *longer);
  if (flags != NULL && longer != NULL) {
    for (int i = 0; i < count; ++i) longer[i] = arguments[i];
    for (char* rest = flags; rest != NULL;) longer[count++] = strsep(&rest, " ");
    if (drops_lto) longer[count] = "-fno-lto";
    /* Neither the new process nor a compiler behind a wrapper may add them again. */
    unsetenv("APRKIT_ADDED_FLAGS");
    execv("/proc/self/exe", longer);
  }
  free((void*)longer);
  free(flags);
}

static void write_field(FILE* stream, const char* text) {
  if (text != NULL) fputs(text, stream);
  fputc(0, stream);
}

static void write_argument(FILE* stream, const char* argument, bool reads_response_files) {
  FILE* file = reads_response_files && argument[0] == '@' ? fopen(argument + 1, "re") : NULL;
  if (file == NULL) {
    write_field(stream, argument);
    return;
  }
  fputs("@\n", stream);
  for (int byte = fgetc(file); byte != EOF && byte != 0; byte = fgetc(file)) fputc(byte, stream);
  fputc(0, stream);
  fclose(file);
}

/* glibc passes main's arguments to constructors. */
__attribute__((constructor)) static void observe(int count, char** arguments) {
  add_flags(count, arguments);
  const char* path = getenv("APRKIT_BUILD_RECORD");
  const bool is_wanted = may_name_c_file(count, arguments) || getenv("APRKIT_RECORDS_ALL") != NULL;
  char folder[4096];
  if (path == NULL || !is_wanted || !getcwd(folder, sizeof folder)) return;

  char* record = NULL;
  size_t size = 0;
  FILE* stream = open_memstream(&record, &size);
  if (stream == NULL) return;
  fprintf(stream, "%d%c", count, 0);
  write_field(stream, folder);
  write_field(stream, (const char*)getauxval(AT_EXECFN));
  write_field(stream, getenv("CPATH"));
  write_field(stream, getenv("C_INCLUDE_PATH"));
  for (int i = 0; i < count; ++i) write_argument(stream, arguments[i], is_compiler(arguments[0]));
  if (fclose(stream) == 0) append(path, record, size);
  free(record);
}
