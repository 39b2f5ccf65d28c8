#include "symbolic/verify/heap_harness.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/text.hpp"
#include "symbolic/verify/effects.hpp"

namespace aprkit::detail::symbolic {
namespace {

constexpr std::string_view heap_epilogue = R"(

#ifndef APRKIT_HAS_START
#define APRKIT_HAS_START
struct __aprkit_root {{ const volatile void* __address; __SIZE_TYPE__ __size; }};
char* __aprkit_inputs(int);
void __aprkit_finish(struct __aprkit_root*);
void __aprkit_exit(int);
__attribute__((nodebug)) void __aprkit_start(void) {{
  char* __aprkit_frame = __aprkit_inputs(0);
  {};
  struct __aprkit_root __aprkit_roots[] = {{{}{{0, 0}}}};
  __aprkit_finish(__aprkit_roots);
  __aprkit_exit(0);
}}
#endif
)";

// Without a sanitizer nothing is really freed, so that no two blocks have one address. With one,
// an empty block is poisoned, since its allocator gives that a byte.
constexpr std::string_view heap_support = R"C(
#include <string.h>
void* __real_malloc(size_t);
void* __real_realloc(void*, size_t);
void __real_free(void*);
void __asan_poison_memory_region(const volatile void*, size_t) __attribute__((weak));
extern char __executable_start[], _end[];
static struct block { unsigned char* start; size_t size; int is_freed; } blocks[1 << 16];
static size_t block_count;
static void give_up(void) { raise(SIGUSR1); }
static struct block* block_at(void* start) {
  size_t i = block_count;
  while (i > 0 && blocks[i - 1].start != start) --i;
  return i > 0 ? &blocks[i - 1] : 0;
}
void* __wrap_malloc(size_t size) {
  unsigned char* start = __real_malloc(size);
  if (!start || block_count == sizeof blocks / sizeof *blocks) give_up();
  if (size == 0 && __asan_poison_memory_region) __asan_poison_memory_region(start, 1);
  blocks[block_count].start = start;
  blocks[block_count++].size = size;
  return memset(start, UNSET_BYTE, size < 1 << 20 ? size : 1 << 20);
}
void* __wrap_calloc(size_t count, size_t size) {
  if (size != 0 && count > (size_t)-1 / size) return 0;
  return memset(__wrap_malloc(count * size), 0, count * size);
}
void __wrap_free(void* start) {
  struct block* block = block_at(start);
  if (!block || __asan_poison_memory_region) __real_free(start);
  if (block && block->is_freed++) abort();
}
void* __wrap_realloc(void* old, size_t size) {
  struct block* block = block_at(old);
  void* start;
  if (old && !block) return __real_realloc(old, size);
  start = old && size == 0 ? 0 : __wrap_malloc(size);
  if (old && start) memcpy(start, old, block->size < size ? block->size : size);
  __wrap_free(old);
  return start;
}
char* __wrap_strndup(const char* text, size_t most) {
  size_t length = 0;
  while (length < most && text[length]) ++length;
  return memcpy(__wrap_calloc(length + 1, 1), text, length);
}
char* __wrap_strdup(const char* text) { return __wrap_strndup(text, -1); }
static long next_number(void) { return (long)__aprkit_value(0); }
static unsigned char* next_address(void) {
  unsigned char* start = blocks[next_number()].start;
  return start + next_number();
}
char* __aprkit_inputs(int unused) {
  long left, size;
  unsigned char *place, *target;
  block_count = 0;
  for (left = next_number(); left > 0; --left) {
    size = next_number();
    __wrap_calloc(size < 0 ? 0 : size, 1);
    if (size < 0) blocks[block_count - 1].start = (unsigned char*)give_up;
  }
  for (left = next_number(); left > 0; --left) {
    place = next_address();
    *place = next_number();
  }
  for (left = next_number(); left > 0; --left) {
    place = next_address();
    target = next_address();
    memcpy(place, &target, sizeof target);
  }
  return (char*)blocks[0].start;
}
__attribute__((no_sanitize_address))
static void show_block(int letter, const volatile unsigned char* start, size_t size) {
  const size_t shown = letter == 'f' ? 0 : size < 1 << 16 ? size : 1 << 16;
  size_t i, j, length;
  printf("%c %lu %lu x", letter, (unsigned long)start, (unsigned long)size);
  for (i = 0; i < shown; ++i) printf("%02x", start[i]);
  putchar('\n');
  for (i = 0; letter != 's' && i + 8 <= shown; i += 8) {
    unsigned long word = 0;
    const volatile unsigned char* text;
    for (j = 8; j-- > 0;) word = word << 8 | start[i + j];
    if (word < (unsigned long)__executable_start || word >= (unsigned long)_end) continue;
    text = (unsigned char*)word;
    for (length = 0; length < LONGEST_TEXT && text[length];) ++length;
    show_block('s', text, length);
  }
}
struct root { void* address; size_t size; };
void __aprkit_finish(struct root* roots) {
  size_t i;
  fputs("MEMORY_MARK", stdout);
  for (i = 0; i < block_count; ++i)
    show_block(blocks[i].is_freed ? 'f' : 'b', blocks[i].start, blocks[i].size);
  for (; roots->address; ++roots) show_block('r', roots->address, roots->size);
}
)C";

}  // namespace

std::string write_heap_epilogue(const std::string& entry, const ObjectTypes& types) {
  std::vector<std::string> arguments;
  arguments.reserve(types.entry_parameters.size());
  for (const auto& [type, offset] : types.entry_parameters)
    arguments.push_back(fmt::format("*(__typeof__({})*)(__aprkit_frame + {})", type, offset));
  std::string call = fmt::format("({})({})", entry, fmt::join(arguments, ", "));
  std::string roots;
  const auto add_root = [&](std::string_view name) {
    roots += fmt::format("{{&{0}, sizeof {0}}}, ", name);
  };
  if (!types.result.empty()) {
    call = fmt::format("__typeof__({0}) __aprkit_result = {0}", call);
    add_root("__aprkit_result");
  }
  for (const auto& [name, type] : types.globals) add_root(name);
  return fmt::format(heap_epilogue, call, roots);
}

std::string write_heap_support() {
  return fmt::format("#define UNSET_BYTE {}\n#define LONGEST_TEXT {}\n", unset_byte,
                     most_compared_elements) +
         replace_all(heap_support, "MEMORY_MARK", replace_all(memory_mark, "\n", "\\n"));
}

}  // namespace aprkit::detail::symbolic
