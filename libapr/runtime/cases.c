/* Preloaded into a test, to list the test cases of its framework or to run only one of them.

   With APRKIT_CASE_LIST, a program that has a framework appends to that file a line with `#` and
   the framework's name, and then its cases. It runs none of them. GoogleTest and Criterion have a
   flag for that, and a variable that picks a case. CMocka, Check and Unity have neither in all
   versions, so their function that takes a case is diverted here. With APRKIT_CASE, it passes on
   only the case of that name. */

#include <dlfcn.h>
#include <elf.h>
#include <fcntl.h>
#include <link.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

/* Enough arguments for each of the functions. All are integers or pointers. */
typedef long Taker(long, long, long, long, long, long, long, long);

enum { jump_bytes = 16 };

static const char* image;
static const char* wanted_case;
static int list = -1;
static Taker* taker;
static Taker* diversion;
static unsigned char first_bytes[jump_bytes];

static void map_executable(void) {
  const int file = open("/proc/self/exe", O_RDONLY | O_CLOEXEC);
  if (file < 0) return;
  struct stat status;
  const void* bytes = fstat(file, &status) == 0
                          ? mmap(NULL, (size_t)status.st_size, PROT_READ, MAP_PRIVATE, file, 0)
                          : MAP_FAILED;
  close(file);
  if (bytes != MAP_FAILED) image = bytes;
}

/* The executable's symbol that has this name, or with `is_prefix` one that begins with it. */
static const Elf64_Sym* find_symbol(const char* name, bool is_prefix) {
  const Elf64_Ehdr* head = (const Elf64_Ehdr*)image;
  const Elf64_Shdr* sections = (const Elf64_Shdr*)(image + head->e_shoff);
  const size_t length = strlen(name) + (is_prefix ? 0 : 1);
  for (const Elf64_Shdr* table = sections; table != sections + head->e_shnum; ++table) {
    if (table->sh_type != SHT_SYMTAB && table->sh_type != SHT_DYNSYM) continue;
    const char* names = image + sections[table->sh_link].sh_offset;
    const Elf64_Sym* symbols = (const Elf64_Sym*)(image + table->sh_offset);
    for (size_t i = 0; i < table->sh_size / sizeof *symbols; ++i) {
      if (strncmp(names + symbols[i].st_name, name, length) == 0) return &symbols[i];
    }
  }
  return NULL;
}

static Taker* find_function(const char* name) {
  const Elf64_Sym* symbol = find_symbol(name, false);
  if (symbol == NULL) return NULL;
  if (symbol->st_shndx == SHN_UNDEF) return (Taker*)dlsym(RTLD_NEXT, name);
  if (ELF64_ST_TYPE(symbol->st_info) != STT_FUNC || symbol->st_size < jump_bytes) return NULL;
  return (Taker*)(_r_debug.r_map->l_addr + symbol->st_value);
}

static void overwrite_taker(const unsigned char* code) {
  memcpy((void*)taker, code, jump_bytes);
  __builtin___clear_cache((char*)taker, (char*)taker + jump_bytes);
}

static void divert(void) {
#if defined(__x86_64__)
  /* jmp *2(%rip) */
  unsigned char jump[jump_bytes] = {0xFF, 0x25, 2, 0, 0, 0, 0, 0};
#else
  /* ldr x16, .+8; br x16 */
  unsigned char jump[jump_bytes] = {0x50, 0, 0, 0x58, 0, 2, 0x1F, 0xD6};
#endif
  memcpy(jump + 8, (const void*)&diversion, sizeof diversion);
  overwrite_taker(jump);
}

static long pass_on(long a, long b, long c, long d, long e, long f, long g, long h) {
  overwrite_taker(first_bytes);
  const long result = taker(a, b, c, d, e, f, g, h);
  divert();
  return result;
}

static bool is_to_run(const char* name) {
  if (list >= 0) dprintf(list, "%s\n", name);
  return list < 0 && strcmp(name, wanted_case) == 0;
}

/* _cmocka_run_group_tests(group, cases, count, ...). A case is five pointers, its name first. */
static long take_cmocka(long a, long b, long c, long d, long e, long f, long g, long h) {
  int failures = 0;
  for (long i = 0; i < c; ++i) {
    const char* const* one = (const char* const*)b + (5 * i);
    if (is_to_run(*one)) failures += (int)pass_on(a, (long)one, 1, d, e, f, g, h);
  }
  return failures;
}

/* _tcase_add_test(group, case, signal, ...), where the case begins with its name. Before Check 0.13
   it was (group, function, name, ...). */
static long take_check(long a, long b, long c, long d, long e, long f, long g, long h) {
  const char* name = (uint32_t)c < 128 ? *(const char* const*)b : (const char*)c;
  return is_to_run(name) ? pass_on(a, b, c, d, e, f, g, h) : 0;
}

/* UnityDefaultTestRun(function, name, line), and the same in a generated runner. */
static long take_unity(long a, long b, long c, long d, long e, long f, long g, long h) {
  return is_to_run((const char*)b) ? pass_on(a, b, c, d, e, f, g, h) : 0;
}

/* UnityTestRunner(setup, function, teardown, name, ...). */
static long take_unity_fixture(long a, long b, long c, long d, long e, long f, long g, long h) {
  return is_to_run((const char*)d) ? pass_on(a, b, c, d, e, f, g, h) : 0;
}

static void announce(const char* path, const char* framework) {
  list = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
  if (list < 0) _exit(EXIT_FAILURE);
  dprintf(list, "#%s\n", framework);
}

static void list_by_flag(const char* path, const char* framework, char* flag, int count,
                         char** arguments) {
  announce(path, framework);
  char** longer = (char**)calloc((size_t)count + 2, sizeof *longer);
  if (longer == NULL || dup2(list, STDOUT_FILENO) < 0) _exit(EXIT_FAILURE);
  memcpy((void*)longer, (const void*)arguments, (size_t)count * sizeof *longer);
  longer[count] = flag;
  unsetenv("APRKIT_CASE_LIST");
  execv("/proc/self/exe", longer);
  _exit(EXIT_FAILURE);
}

/* Returns the framework's name, or null if the program has none of these. */
static const char* divert_framework(void) {
  static const struct {
    const char* framework;
    const char* sign;
    const char* function;
    Taker* diversion;
  } ways[] = {{"CMocka", "_cmocka_run_group_tests", "_cmocka_run_group_tests", take_cmocka},
              {"Check", "srunner_create", "_tcase_add_test", take_check},
              {"Unity", "UnityMain", "UnityTestRunner", take_unity_fixture},
              {"Unity", "UnityBegin", "run_test", take_unity},
              {"Unity", "UnityBegin", "UnityDefaultTestRun", take_unity}};
  for (size_t i = 0; i < sizeof ways / sizeof *ways; ++i) {
    taker = find_symbol(ways[i].sign, false) != NULL ? find_function(ways[i].function) : NULL;
    if (taker == NULL) continue;
    const uintptr_t page = (uintptr_t)taker & ~((uintptr_t)getpagesize() - 1);
    if (mprotect((void*)page, (uintptr_t)taker + jump_bytes - page,
                 PROT_READ | PROT_WRITE | PROT_EXEC) != 0)
      return NULL;
    memcpy(first_bytes, (const void*)taker, jump_bytes);
    diversion = ways[i].diversion;
    divert();
    return ways[i].framework;
  }
  return NULL;
}

/* glibc passes main's arguments to constructors. */
__attribute__((constructor)) static void choose_cases(int count, char** arguments) {
  const char* path = getenv("APRKIT_CASE_LIST");
  wanted_case = getenv("APRKIT_CASE");
  if (path != NULL || wanted_case != NULL) map_executable();
  if (image == NULL) return;
  if (path != NULL && find_symbol("_ZN7testing8internal23MakeAndRegisterTestInfo", true) != NULL)
    list_by_flag(path, "GoogleTest", "--gtest_list_tests", count, arguments);
  if (path != NULL && find_symbol("criterion_internal_test_main", true) != NULL)
    list_by_flag(path, "Criterion", "--list", count, arguments);
  const char* framework = divert_framework();
  if (path != NULL && framework != NULL) announce(path, framework);
}
