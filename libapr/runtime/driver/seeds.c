/* In a recording, finds the calls from test code that are worth varying: those that run the patch,
   and the earlier ones that made or changed what those were given. */

#include <sys/mman.h>
#include <unistd.h>

#include "runtime/driver/driver.h"

enum {
  remembered_calls = 64,
  most_origins = 3,
  /* Later calls are too many to look behind their pointers. */
  closely_watched_calls = 5000,
  counted_keys = 1 << 20,
  counted_paths = 1 << 10,
  /* After so many calls have run the patch, only those along a rare path are logged. */
  first_seeds = 64,
  seeds_for_each_path = 3,
  most_seeds = 3000
};

static struct Remembered {
  const struct aprkit_function* function;
  uint64_t key;
  uint64_t occurrence;
  struct pointers pointers;
} calls[remembered_calls];
static uint64_t latest;
static int seed_count;
static uint64_t process_path;

struct Count {
  uint64_t key;
  uint64_t count;
};

/* Counts one more of `key`. Gives 0 if the table has no room for it. */
static uint64_t count_in(struct Count* counts, size_t size, uint64_t key) {
  enum { most_tries = 16 };
  for (size_t tries = 0; counts != MAP_FAILED && tries < most_tries; ++tries) {
    struct Count* slot = &counts[((key >> 20U) + tries) % size];
    if (slot->key != 0 && slot->key != key) continue;
    slot->key = key;
    return ++slot->count;
  }
  return 0;
}

static uint64_t count_key(uint64_t key) {
  static struct Count* keys;
  if (keys == NULL)
    keys = mmap(NULL, counted_keys * sizeof *keys, PROT_READ | PROT_WRITE,
                MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  return count_in(keys, counted_keys, key);
}

static int depth_of_visits(void) { return latest < closely_watched_calls ? 2 : 0; }

static uint64_t take_and_keep_path(void) {
  const uint64_t path = take_path();
  process_path = (process_path + (path & ~1ULL)) | ((process_path | path) & 1U);
  return path;
}

void log_process_path(void) {
  take_and_keep_path();
  log_byte('p');
  log_number(process_path);
  log_byte('\n');
  log_flush();
}

void note_call_start(struct call* call, uint64_t number) {
  latest = number;
  struct Remembered* own = &calls[number % remembered_calls];
  own->function = call->function;
  own->occurrence = 0;
  own->pointers.count = 0;
  take_and_keep_path();
  if (call->function == NULL) return;
  own->key = key_of_call(call);
  own->occurrence = count_key(own->key);
  visit_arguments(call, depth_of_visits(), false);
}

bool share_pointer(const struct pointers* some, const struct pointers* others) {
  for (uint32_t i = 0; i < some->count; ++i) {
    for (uint32_t k = 0; k < others->count; ++k) {
      if (some->inverted[i] == others->inverted[k]) return true;
    }
  }
  return false;
}

static void log_seed(uint64_t number, uint64_t path) {
  const struct Remembered* origin = &calls[number % remembered_calls];
  if (origin->occurrence == 0) return;
  ++seed_count;
  log_byte('s');
  log_number(origin->key);
  log_number(origin->occurrence);
  log_number(number);
  log_number(latest - number);
  log_number(path);
  log_byte('\n');
}

/* An earlier call of the same function most likely belongs to another check. */
static void log_origins(struct pointers needed, uint64_t path) {
  const struct aprkit_function* target = calls[latest % remembered_calls].function;
  int origins = 0;
  for (uint64_t back = 1; back < remembered_calls && back < latest && origins < most_origins;
       ++back) {
    const struct Remembered* earlier = &calls[(latest - back) % remembered_calls];
    if (!share_pointer(&earlier->pointers, &needed)) continue;
    if (earlier->function == target) break;
    for (uint32_t i = 0; i < earlier->pointers.count && needed.count < most_pointers; ++i)
      needed.inverted[needed.count++] = earlier->pointers.inverted[i];
    if (!earlier->function->is_variable) continue;
    log_seed(latest - back, path);
    ++origins;
  }
}

static void copy_pointers(struct pointers* copy, const struct pointers* set) {
  copy->count = set->count;
  for (uint32_t i = 0; i < set->count; ++i) copy->inverted[i] = set->inverted[i];
}

void note_call_end(struct call* call, void* result) {
  static struct Count paths[counted_paths];
  uint64_t path = take_and_keep_path();
  if (call->function == NULL) return;
  struct pointers given;
  copy_pointers(&given, &call->pointers);
  visit_results(call, result, depth_of_visits(), false);
  copy_pointers(&calls[latest % remembered_calls].pointers, &call->pointers);
  if (path == 0 || seed_count >= most_seeds) return;
  path += (uint64_t)number_of_function(call->function) << 24U;
  const uint64_t repeats = count_in(paths, counted_paths, path);
  const bool is_rare = repeats > 0 && repeats <= seeds_for_each_path;
  if (!is_rare && (seed_count >= first_seeds || path % 2 == 0)) return;
  log_seed(latest, path);
  log_origins(given, path);
  log_flush();
}
