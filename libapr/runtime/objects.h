/* The objects that are alive, so that a trace follows no pointer to anything else. Variables are
   noted by probes, and heap blocks by standing in for the allocator. */
#ifndef APRKIT_OBJECTS_H
#define APRKIT_OBJECTS_H

#include "runtime/probes.h"
#include "runtime/trace.h"

#define APRKIT_SHARED_SYMBOL __attribute__((weak, visibility("default")))

struct aprkit_object {
  unsigned long aprkit_address;
  unsigned long aprkit_size;
  /* The frame that it dies with, or 0. */
  const void* aprkit_owner;
  /* The host's number for its type, or 0. */
  unsigned aprkit_tag;
  /* Where the log has its latest copy, or 0. */
  unsigned aprkit_copy;
};

/* The heap leaves room for variables. An object that does not fit stays unknown. */
enum { aprkit_most_objects = 4096, aprkit_most_blocks = 3072 };

/* Ordered by address. No two overlap. */
APRKIT_SHARED_SYMBOL struct aprkit_object aprkit_objects[aprkit_most_objects];
APRKIT_SHARED_SYMBOL unsigned aprkit_object_count;
APRKIT_SHARED_SYMBOL int aprkit_objects_lock;

/* It gives up after a while, since the holder may be the code that a signal interrupted. */
static __inline__ int aprkit_lock(void) {
  long aprkit_tries = 1L << 22;
  while (__sync_lock_test_and_set(&aprkit_objects_lock, 1)) {
    if (--aprkit_tries == 0) return 0;
  }
  return 1;
}

static __inline__ void aprkit_unlock(void) { __sync_lock_release(&aprkit_objects_lock); }

/* The position of the first object that ends after the address. */
static __inline__ unsigned aprkit_place_of(unsigned long aprkit_address) {
  unsigned aprkit_low = 0;
  unsigned aprkit_high = aprkit_object_count;
  while (aprkit_low < aprkit_high) {
    const unsigned aprkit_middle = (aprkit_low + aprkit_high) / 2;
    const struct aprkit_object* aprkit_it = &aprkit_objects[aprkit_middle];
    if (aprkit_it->aprkit_address + aprkit_it->aprkit_size <= aprkit_address) {
      aprkit_low = aprkit_middle + 1;
    } else {
      aprkit_high = aprkit_middle;
    }
  }
  return aprkit_low;
}

static __inline__ struct aprkit_object* aprkit_object_at(unsigned long aprkit_address) {
  const unsigned aprkit_at = aprkit_place_of(aprkit_address);
  return aprkit_at < aprkit_object_count &&
                 aprkit_objects[aprkit_at].aprkit_address <= aprkit_address
             ? &aprkit_objects[aprkit_at]
             : 0;
}

/* Drops those that overlap the bytes, and returns the position where they were. */
static __inline__ unsigned aprkit_drop_objects(unsigned long aprkit_address,
                                               unsigned long aprkit_size) {
  const unsigned aprkit_first = aprkit_place_of(aprkit_address);
  unsigned aprkit_end = aprkit_first;
  while (aprkit_end < aprkit_object_count &&
         aprkit_objects[aprkit_end].aprkit_address < aprkit_address + aprkit_size)
    ++aprkit_end;
  if (aprkit_end == aprkit_first) return aprkit_first;
  __builtin_memmove(aprkit_objects + aprkit_first, aprkit_objects + aprkit_end,
                    (aprkit_object_count - aprkit_end) * sizeof(struct aprkit_object));
  aprkit_object_count -= aprkit_end - aprkit_first;
  return aprkit_first;
}

static __inline__ void aprkit_add_object(const volatile void* aprkit_start,
                                         unsigned long aprkit_size, const void* aprkit_owner,
                                         unsigned aprkit_tag, unsigned aprkit_room) {
  const unsigned long aprkit_address = (unsigned long)aprkit_start;
  unsigned aprkit_at;
  if (!aprkit_start || aprkit_size == 0 || !aprkit_lock()) return;
  aprkit_at = aprkit_drop_objects(aprkit_address, aprkit_size);
  if (aprkit_object_count < aprkit_room) {
    struct aprkit_object* aprkit_it = &aprkit_objects[aprkit_at];
    __builtin_memmove(aprkit_it + 1, aprkit_it,
                      (aprkit_object_count++ - aprkit_at) * sizeof(struct aprkit_object));
    aprkit_it->aprkit_address = aprkit_address;
    aprkit_it->aprkit_size = aprkit_size;
    aprkit_it->aprkit_owner = aprkit_owner;
    aprkit_it->aprkit_tag = aprkit_tag;
    aprkit_it->aprkit_copy = 0;
  }
  aprkit_unlock();
}

static __inline__ void aprkit_drop_objects_of(const void* aprkit_owner) {
  unsigned aprkit_kept = 0;
  unsigned aprkit_at;
  if (!aprkit_lock()) return;
  for (aprkit_at = 0; aprkit_at < aprkit_object_count; ++aprkit_at) {
    if (aprkit_objects[aprkit_at].aprkit_owner != aprkit_owner)
      aprkit_objects[aprkit_kept++] = aprkit_objects[aprkit_at];
  }
  aprkit_object_count = aprkit_kept;
  aprkit_unlock();
}

/* A block has the first type that a pointer to its start is given. */
static __inline__ void* aprkit_give_tag(const void* aprkit_block, unsigned aprkit_tag) {
  if (aprkit_lock()) {
    struct aprkit_object* aprkit_it = aprkit_object_at((unsigned long)aprkit_block);
    if (aprkit_it && aprkit_it->aprkit_address == (unsigned long)aprkit_block &&
        !aprkit_it->aprkit_tag)
      aprkit_it->aprkit_tag = aprkit_tag;
    aprkit_unlock();
  }
  return (void*)aprkit_block;
}

/* A sanitizer has an allocator of its own, and the heap is then unknown. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define APRKIT_LEAVES_HEAP_ALONE
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer) || \
    __has_feature(memory_sanitizer)
#define APRKIT_LEAVES_HEAP_ALONE
#endif
#endif

#ifndef APRKIT_LEAVES_HEAP_ALONE
void* aprkit_real_calloc(unsigned long, unsigned long) __asm__("__libc_calloc");
void* aprkit_real_realloc(void*, unsigned long) __asm__("__libc_realloc");
void aprkit_real_free(void*) __asm__("__libc_free");
APRKIT_SHARED_SYMBOL void* aprkit_malloc(unsigned long) __asm__("malloc");
APRKIT_SHARED_SYMBOL void* aprkit_calloc(unsigned long, unsigned long) __asm__("calloc");
APRKIT_SHARED_SYMBOL void* aprkit_realloc(void*, unsigned long) __asm__("realloc");
APRKIT_SHARED_SYMBOL void aprkit_free(void*) __asm__("free");

/* Returns the size that it had, or the largest if it was unknown. */
static __inline__ unsigned long aprkit_drop_block(const void* aprkit_block) {
  unsigned long aprkit_size = aprkit_block ? ~0UL : 0;
  if (aprkit_block && aprkit_lock()) {
    const struct aprkit_object* aprkit_it = aprkit_object_at((unsigned long)aprkit_block);
    if (aprkit_it) aprkit_size = aprkit_it->aprkit_size;
    aprkit_drop_objects((unsigned long)aprkit_block, 1);
    aprkit_unlock();
  }
  return aprkit_size;
}

/* glibc's own filling misses blocks from its cache, and those that grow in place. */
static __inline__ void* aprkit_resize(void* aprkit_old, unsigned long aprkit_size) {
  const unsigned long aprkit_kept = aprkit_drop_block(aprkit_old);
  char* aprkit_block = (char*)aprkit_real_realloc(aprkit_old, aprkit_size);
  if (aprkit_block && aprkit_kept < aprkit_size)
    aprkit_fill_local(aprkit_block + aprkit_kept, aprkit_size - aprkit_kept);
  aprkit_add_object(aprkit_block, aprkit_size, 0, 0, aprkit_most_blocks);
  return aprkit_block;
}

void* aprkit_malloc(unsigned long aprkit_size) { return aprkit_resize(0, aprkit_size); }

void* aprkit_realloc(void* aprkit_old, unsigned long aprkit_size) {
  return aprkit_resize(aprkit_old, aprkit_size);
}

void* aprkit_calloc(unsigned long aprkit_count, unsigned long aprkit_size) {
  void* aprkit_block = aprkit_real_calloc(aprkit_count, aprkit_size);
  aprkit_add_object(aprkit_block, aprkit_count * aprkit_size, 0, 0, aprkit_most_blocks);
  return aprkit_block;
}

void aprkit_free(void* aprkit_block) {
  aprkit_drop_block(aprkit_block);
  aprkit_real_free(aprkit_block);
}
#endif

#endif
