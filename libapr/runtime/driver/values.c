/* Reads the arguments and results of calls by the types in the program's table. */

#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "runtime/driver/driver.h"

enum {
  longest_path = 256,
  longest_inner_text = 1024,
  most_elements = 16,
  lines_for_each_root = 150,
  watched_bytes = 256
};

static const struct aprkit_table* table;
static const struct aprkit_type* types;
static const struct aprkit_member* members;
static const struct aprkit_function* functions;
static const char* names;

/* What buffers held before the call, to find how much it wrote into them. */
static struct {
  size_t size;
  unsigned char bytes[watched_bytes];
} buffers[aprkit_most_parameters];

/* What test code was handed. It may drop that without a fault of the program, so the leak check
   must find it here. */
static void* volatile handed_out[256];
static unsigned handed_out_count;

struct Walk {
  struct call* call;
  /* 'a' or 'r'; or 0, to write nothing. */
  char tag;
  int lines_left;
  size_t path_size;
  char path[longest_path];
  /* The structures that have been entered from this root. */
  struct pointers entered;
};

bool load_table(const char* path) {
  const int file = (int)syscall(SYS_openat, AT_FDCWD, path, O_RDONLY);
  if (file < 0) return false;
  const void* start = mmap(NULL, lseek(file, 0, SEEK_END), PROT_READ, MAP_PRIVATE, file, 0);
  close(file);
  if (start == MAP_FAILED) return false;
  table = start;
  types = (const struct aprkit_type*)(table + 1);
  members = (const struct aprkit_member*)(types + table->types);
  functions = (const struct aprkit_function*)(members + table->members);
  names = (const char*)(functions + table->functions);
  return true;
}

const struct aprkit_function* find_function(const char* name) {
  for (uint32_t low = 0, high = table->functions; low < high;) {
    const uint32_t middle = (low + high) / 2;
    const unsigned char* known = (const unsigned char*)names + functions[middle].name;
    size_t same = 0;
    while (known[same] != 0 && known[same] == (unsigned char)name[same]) ++same;
    if (known[same] == (unsigned char)name[same]) return &functions[middle];
    if (known[same] < (unsigned char)name[same]) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return NULL;
}

uint32_t number_of_function(const struct aprkit_function* function) {
  return (uint32_t)(function - functions);
}

static bool is_integer(const struct aprkit_type* type) {
  return type->kind >= aprkit_character_type && type->kind <= aprkit_unsigned_type;
}

static bool is_byte(const struct aprkit_type* type) {
  return type->kind == aprkit_void_type || (is_integer(type) && type->size == 1);
}

/* Bit by bit, which also serves for bit-fields and packed structures. Bytes come lowest first. */
static uint64_t bits_at(const void* start, uint32_t bit, uint32_t width, bool is_signed) {
  const unsigned char* bytes = start;
  const uint32_t step = bit % 8 == 0 && width % 8 == 0 ? 8 : 1;
  uint64_t value = 0;
  for (uint32_t i = 0; i < width; i += step) {
    const uint64_t part = bytes[(bit + i) / 8] >> ((bit + i) % 8);
    value |= (step == 8 ? part : part & 1U) << i;
  }
  const bool is_negative = is_signed && width > 0 && width < 64 && (value >> (width - 1)) != 0;
  return is_negative ? value | (UINT64_MAX << width) : value;
}

static uint64_t scalar_at(const void* start, const struct aprkit_type* type) {
  if (type->kind != aprkit_real_type)
    return bits_at(start, 0, 8 * type->size, type->kind == aprkit_signed_type);
  union {
    uint64_t bits;
    double wide;
    float narrow;
  } number = {bits_at(start, 0, 8 * type->size, false)};
  if (type->size == sizeof(float)) number.wide = number.narrow;
  return number.bits;
}

static bool add_pointer(struct pointers* set, const void* pointer) {
  for (uint32_t i = 0; i < set->count; ++i) {
    if (set->inverted[i] == ~(uintptr_t)pointer) return false;
  }
  if (set->count == most_pointers) return false;
  set->inverted[set->count++] = ~(uintptr_t)pointer;
  return true;
}

/* Returns the size to go back to. */
static size_t extend_path(struct Walk* walk, const char* first, const char* second) {
  const size_t size = walk->path_size;
  for (const char* part = first; part != NULL; part = part == first ? second : NULL) {
    for (const char* next = part; *next != 0 && walk->path_size < longest_path - 1; ++next)
      walk->path[walk->path_size++] = *next;
  }
  return size;
}

/* `bytes` follow the number if `kind` is 's' or 'b'. */
static void log_value(struct Walk* walk, const struct aprkit_type* type, char kind, uint64_t number,
                      size_t bytes) {
  --walk->lines_left;
  if (walk->tag == 0) return;
  walk->path[walk->path_size] = 0;
  log_byte(walk->tag);
  log_number((uint64_t)(type - types));
  log_byte(' ');
  log_word(walk->path);
  log_byte(' ');
  log_byte(kind);
  if (kind != 'n' && kind != 'w') log_digits(number);
  if (kind == 's' || kind == 'b') {
    log_byte(':');
    log_bytes((const void*)number, bytes);
  }
  log_byte('\n');
}

/* How many bytes a sibling says that `start` points to. -1 if it says nothing that can be true. */
static int64_t extent_of(const char* start, const void* sibling, const struct aprkit_type* type) {
  uint64_t size = scalar_at(sibling, type);
  if (type->kind == aprkit_pointer_type) size -= (uintptr_t)start;
  return size <= aprkit_longest_text && readable_bytes(start, size) == size ? (int64_t)size : -1;
}

static void visit(struct Walk* walk, const void* place, const struct aprkit_type* type, int depth);

static void visit_member(struct Walk* walk, const char* structure,
                         const struct aprkit_member* siblings, uint32_t position, int depth) {
  const struct aprkit_member* member = &siblings[position];
  const struct aprkit_type* type = &types[member->type];
  const char* place = structure + (member->bit / 8);
  if (member->width != 0) {
    const bool is_signed = type->kind == aprkit_signed_type;
    log_value(walk, type, 'i', bits_at(structure, member->bit, member->width, is_signed), 0);
    return;
  }
  const char* start = member->extent != 0 ? (const char*)scalar_at(place, type) : NULL;
  int64_t size = -1;
  if (start != NULL) {
    const struct aprkit_member* sibling = &siblings[member->extent - 1];
    size = extent_of(start, structure + (sibling->bit / 8), &types[sibling->type]);
  }
  if (size < 0) {
    visit(walk, place, type, depth);
    return;
  }
  add_pointer(&walk->call->pointers, start);
  log_value(walk, type, 'b', (uintptr_t)start,
            size < longest_inner_text ? size : longest_inner_text);
}

/* Pointers to other objects come last, since they may use up the lines. */
static void visit_members(struct Walk* walk, const char* structure, const struct aprkit_type* type,
                          const char* link, int depth) {
  const struct aprkit_member* own = &members[type->first_member];
  for (int round = 0; round < 2; ++round) {
    for (uint32_t i = 0; i < type->members && walk->lines_left > 0; ++i) {
      const struct aprkit_type* inner = &types[own[i].type];
      const bool leads_on = inner->kind == aprkit_pointer_type && !is_byte(&types[inner->element]);
      if (leads_on != (round == 1)) continue;
      const size_t size = extend_path(walk, link, names + own[i].name);
      visit_member(walk, structure, own, i, depth);
      walk->path_size = size;
    }
  }
}

static void visit_elements(struct Walk* walk, const char* start, const struct aprkit_type* element,
                           uint32_t count, int depth) {
  for (uint32_t i = 0; i < count && i < most_elements && walk->lines_left > 0; ++i) {
    const char index[] = {(char)('0' + (i / 10)), (char)('0' + (i % 10)), ']', 0};
    const size_t size = extend_path(walk, "[", i < 10 ? index + 1 : index);
    visit(walk, start + ((size_t)i * element->size), element, depth);
    walk->path_size = size;
  }
}

static void visit_pointer(struct Walk* walk, const char* target, const struct aprkit_type* type,
                          int depth) {
  const struct aprkit_type* element = &types[type->element];
  if (target == NULL) {
    log_value(walk, type, 'n', 0, 0);
    return;
  }
  /* A pointer to void may be a number that the test has cast. */
  const bool is_followed = element->kind != aprkit_void_type && element->kind != aprkit_other_type;
  const size_t size = is_followed && element->size > 0 ? element->size : 1;
  if (readable_bytes(target, size) < size) {
    log_value(walk, type, 'w', 0, 0);
    return;
  }
  add_pointer(&walk->call->pointers, target);
  if (is_followed && is_byte(element)) {
    const size_t length = walk->tag != 0 ? string_length(target, longest_inner_text) : 0;
    log_value(walk, type, 's', (uintptr_t)target, length);
    return;
  }
  log_value(walk, type, 'p', (uintptr_t)target, 0);
  if (!is_followed || depth == 0) return;
  if (element->kind != aprkit_structure_type) {
    visit_elements(walk, target, element, 1, depth - 1);
  } else if (add_pointer(&walk->entered, target)) {
    visit_members(walk, target, element, "->", depth - 1);
  }
}

static void visit(struct Walk* walk, const void* place, const struct aprkit_type* type, int depth) {
  const struct aprkit_type* element = &types[type->element];
  if (is_integer(type) || type->kind == aprkit_real_type) {
    log_value(walk, type, is_integer(type) ? 'i' : 'f', scalar_at(place, type), 0);
  } else if (type->kind == aprkit_pointer_type) {
    visit_pointer(walk, (const char*)scalar_at(place, type), type, depth);
  } else if (type->kind == aprkit_structure_type) {
    visit_members(walk, place, type, ".", depth);
  } else if (type->kind == aprkit_array_type && element->kind == aprkit_character_type) {
    log_value(walk, type, 's', (uintptr_t)place, string_length(place, type->size));
  } else if (type->kind == aprkit_array_type && element->size > 0) {
    visit_elements(walk, place, element, type->size / element->size, depth);
  }
}

static void start_walk(struct Walk* walk, const char* root) {
  walk->lines_left = lines_for_each_root;
  walk->path_size = 0;
  walk->entered.count = 0;
  extend_path(walk, root, NULL);
}

/* A parameter that points to bytes. */
struct Buffer {
  const char* start;
  size_t size;
  /* Another parameter gives its size. */
  bool is_sized;
  bool is_const;
};

/* `start` is null for any other parameter. */
static struct Buffer buffer_of(const struct call* call, uint32_t position) {
  const struct aprkit_member* parameters = &members[call->function->first_parameter];
  const struct aprkit_type* type = &types[parameters[position].type];
  const struct aprkit_type* element = &types[type->element];
  if (type->kind != aprkit_pointer_type || !is_byte(element)) return (struct Buffer){0};
  const char* start = (const char*)scalar_at(call->arguments[position], type);
  const uint32_t extent = parameters[position].extent;
  const int64_t size = extent != 0 && start != NULL ? extent_of(start, call->arguments[extent - 1],
                                                                &types[parameters[extent - 1].type])
                                                    : -1;
  if (size >= 0) return (struct Buffer){start, (size_t)size, true, element->is_const != 0};
  if (element->kind == aprkit_void_type || readable_bytes(start, 1) == 0) return (struct Buffer){0};
  return (struct Buffer){start, string_length(start, aprkit_longest_text), false,
                         element->is_const != 0};
}

uint64_t key_of_call(const struct call* call) {
  const uint64_t prime = 0x100000001B3ULL;
  uint64_t key = 0xCBF29CE484222325ULL;
  for (const char* name = names + call->function->name; *name != 0; ++name)
    key = (key ^ (unsigned char)*name) * prime;
  for (uint32_t i = 0; i < call->function->parameters; ++i) {
    const struct aprkit_type* type = &types[members[call->function->first_parameter + i].type];
    const struct Buffer buffer = buffer_of(call, i);
    if (is_integer(type) || type->kind == aprkit_real_type)
      key = (key ^ scalar_at(call->arguments[i], type)) * prime;
    for (size_t at = 0; buffer.is_const && at < buffer.size && at < watched_bytes; ++at)
      key = (key ^ (unsigned char)buffer.start[at]) * prime;
  }
  return key | 1U;
}

void visit_arguments(struct call* call, int depth, bool logs) {
  struct Walk walk = {.call = call, .tag = logs ? 'a' : 0};
  if (depth > 0) forget_readable_pages();
  for (uint32_t i = 0; i < call->function->parameters; ++i) {
    const struct aprkit_member* parameter = &members[call->function->first_parameter + i];
    const struct Buffer buffer = buffer_of(call, i);
    start_walk(&walk, names + parameter->name);
    buffers[i].size = 0;
    if (buffer.start == NULL) {
      visit(&walk, call->arguments[i], &types[parameter->type], depth);
      continue;
    }
    add_pointer(&call->pointers, buffer.start);
    log_value(&walk, &types[parameter->type], buffer.is_sized ? 'b' : 's', (uintptr_t)buffer.start,
              buffer.size);
    if (buffer.is_const || !logs) continue;
    const bool is_short = buffer.is_sized && buffer.size < watched_bytes;
    buffers[i].size = readable_bytes(buffer.start, is_short ? buffer.size : watched_bytes);
    for (size_t at = 0; at < buffers[i].size; ++at) buffers[i].bytes[at] = buffer.start[at];
  }
}

/* What lies past the last byte that changed may never have been set. */
static void log_written(struct Walk* walk, uint32_t position, const struct aprkit_type* type) {
  const char* start = (const char*)scalar_at(walk->call->arguments[position], type);
  const bool is_text = types[type->element].kind == aprkit_character_type;
  size_t size = start != NULL ? readable_bytes(start, buffers[position].size) : 0;
  while (size > 0 && (unsigned char)start[size - 1] == buffers[position].bytes[size - 1]) --size;
  if (size == 0) return;
  while (size > 0 && start[size - 1] == 0) --size;
  log_value(walk, type, is_text ? 's' : 'b', (uintptr_t)start,
            is_text ? string_length(start, size) : size);
}

static void hand_out(const void* place, const struct aprkit_type* type, int depth) {
  for (uint32_t i = 0; type->kind == aprkit_structure_type && i < type->members; ++i) {
    const struct aprkit_member* member = &members[type->first_member + i];
    hand_out((const char*)place + (member->bit / 8), &types[member->type], 0);
  }
  if (type->kind != aprkit_pointer_type) return;
  void* target = (void*)scalar_at(place, type);
  const struct aprkit_type* element = &types[type->element];
  handed_out[handed_out_count++ % (sizeof handed_out / sizeof *handed_out)] = target;
  if (depth > 0 && readable_bytes(target, element->size) == element->size)
    hand_out(target, element, 0);
}

void visit_results(struct call* call, void* result, int depth, bool logs) {
  struct Walk walk = {.call = call, .tag = logs ? 'r' : 0};
  if (depth > 0) forget_readable_pages();
  if (result != NULL) {
    start_walk(&walk, "return");
    visit(&walk, result, &types[call->function->result], depth);
    if (logs) hand_out(result, &types[call->function->result], 0);
  }
  for (uint32_t i = 0; i < call->function->parameters; ++i) {
    const struct aprkit_member* parameter = &members[call->function->first_parameter + i];
    const struct aprkit_type* type = &types[parameter->type];
    if (type->kind != aprkit_pointer_type || types[type->element].is_const) continue;
    start_walk(&walk, names + parameter->name);
    if (!is_byte(&types[type->element])) {
      visit(&walk, call->arguments[i], type, depth);
      if (logs) hand_out(call->arguments[i], type, 1);
    } else if (buffers[i].size > 0) {
      log_written(&walk, i, type);
    }
  }
}
