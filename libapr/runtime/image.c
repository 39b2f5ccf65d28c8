/* Saves and restores a process's writable memory, the C library's included. That resets globals,
   heap and streams alike, and undoes wild writes, with no function interposed. */

#include <fcntl.h>
#include <stdbool.h>
#include <stddef.h>
#include <sys/mman.h>
#include <sys/syscall.h>

#include "runtime/server.h"
#include "runtime/system_call.h"

enum {
  most_spans = 200,
  /* Above this, dropping an untouched stretch's pages is cheaper than copying its zeros back. */
  largest_copied_zeros = 128 << 10,
  maps_bytes = 64 << 10,
  /* A multiple of every page size in use. */
  block_bytes = 64 << 10
};

struct Span {
  unsigned long begin;
  unsigned long end;
  /* Else it was all zeros. */
  bool is_copied;
};

struct aprkit_image {
  long heap_end;
  int count;
  struct Span spans[most_spans];
  /* The copied spans, one after another. */
  char bytes[];
};

static void* pointer_to(unsigned long address) { return (void*)address; }

void* aprkit_map(unsigned long size) {
  const long address = aprkit_system_call(SYS_mmap, 0, (long)size, PROT_READ | PROT_WRITE,
                                          MAP_SHARED | MAP_ANONYMOUS, -1);
  return address < 0 ? NULL : pointer_to((unsigned long)address);
}

static bool add_span(struct aprkit_image* image, struct Span span) {
  struct Span* last = image->count > 0 ? &image->spans[image->count - 1] : NULL;
  if (last != NULL && last->end == span.begin && last->is_copied == span.is_copied) {
    last->end = span.end;
  } else if (image->count < most_spans) {
    image->spans[image->count++] = span;
  } else {
    return false;
  }
  return true;
}

static bool is_untouched(unsigned long begin, unsigned long end) {
  unsigned char resident[block_bytes / 4096] = {0};
  if (aprkit_system_call(SYS_mincore, (long)begin, (long)(end - begin), (long)resident, 0, 0) < 0) {
    return false;
  }
  for (size_t page = 0; page < sizeof resident; ++page) {
    if (resident[page] & 1U) return false;
  }
  return true;
}

static bool add_mapping(struct aprkit_image* image, struct Span mapping, bool is_anonymous) {
  if (!is_anonymous || mapping.end - mapping.begin <= largest_copied_zeros)
    return add_span(image, mapping);
  for (unsigned long begin = mapping.begin; begin < mapping.end; begin += block_bytes) {
    const unsigned long end = begin + block_bytes < mapping.end ? begin + block_bytes : mapping.end;
    if (!add_span(image, (struct Span){begin, end, !is_untouched(begin, end)})) return false;
  }
  return true;
}

static unsigned long take_hexadecimal(const char** text) {
  unsigned long value = 0;
  for (; **text != '-' && **text != ' '; ++*text) {
    value = (16 * value) + (unsigned long)(**text <= '9' ? **text - '0' : **text - 'a' + 10);
  }
  ++*text;
  return value;
}

/* A line of /proc/self/maps is `BEGIN-END rw-p OFFSET DEVICE INODE NAME`. */
static bool add_mappings(struct aprkit_image* image, const char* maps, unsigned long stack_mark) {
  for (const char* text = maps; *text != '\0'; ++text) {
    struct Span mapping = {0, 0, true};
    mapping.begin = take_hexadecimal(&text);
    mapping.end = take_hexadecimal(&text);
    const bool is_private_data = text[1] == 'w' && text[3] == 'p';
    bool is_anonymous = true;
    for (; *text != '\n'; ++text) is_anonymous = is_anonymous && *text != '/';
    if (mapping.begin <= stack_mark && stack_mark < mapping.end) {
      mapping.begin = stack_mark;
      is_anonymous = false;
    }
    if (is_private_data && !add_mapping(image, mapping, is_anonymous)) return false;
  }
  return true;
}

static const char* read_maps(void) {
  char* maps = aprkit_map(maps_bytes);
  const long file =
      aprkit_system_call(SYS_openat, AT_FDCWD, (long)"/proc/self/maps", O_RDONLY, 0, 0);
  long size = 0;
  long got = maps != NULL ? file : -1;
  while (got > 0 && size < maps_bytes) {
    got = aprkit_system_call(SYS_read, file, (long)(maps + size), maps_bytes - size, 0, 0);
    size += got;
  }
  aprkit_system_call(SYS_close, file, 0, 0, 0, 0);
  return got == 0 ? maps : NULL;
}

const struct aprkit_image* aprkit_save_image(const void* stack_mark) {
  struct aprkit_image layout = {.heap_end = aprkit_system_call(SYS_brk, 0, 0, 0, 0, 0)};
  const char* maps = read_maps();
  if (maps == NULL || !add_mappings(&layout, maps, (unsigned long)stack_mark)) return NULL;

  unsigned long size = sizeof layout;
  for (const struct Span* span = layout.spans; span < layout.spans + layout.count; ++span) {
    if (span->is_copied) size += span->end - span->begin;
  }
  struct aprkit_image* image = aprkit_map(size);
  if (image == NULL) return NULL;
  *image = layout;
  char* bytes = image->bytes;
  for (const struct Span* span = image->spans; span < image->spans + image->count; ++span) {
    if (!span->is_copied) continue;
    __builtin_memcpy(bytes, pointer_to(span->begin), span->end - span->begin);
    bytes += span->end - span->begin;
  }
  aprkit_system_call(SYS_mprotect, (long)image, (long)size, PROT_READ, 0, 0);
  return image;
}

void aprkit_restore_image(const struct aprkit_image* image) {
  aprkit_system_call(SYS_brk, image->heap_end, 0, 0, 0, 0);
  const char* bytes = image->bytes;
  for (const struct Span* span = image->spans; span < image->spans + image->count; ++span) {
    const unsigned long size = span->end - span->begin;
    if (span->is_copied) {
      __builtin_memcpy(pointer_to(span->begin), bytes, size);
      bytes += size;
    } else {
      aprkit_system_call(SYS_madvise, (long)span->begin, (long)size, MADV_DONTNEED, 0, 0);
    }
  }
}
