/* What traced code calls. A visit copies its variables, and every known object that a word in them
   or in such an object points into. The host reads the copies by their types. */
#ifndef APRKIT_VISITS_H
#define APRKIT_VISITS_H

#ifdef __cplusplus
#define APRKIT_ENTER(point)
#define APRKIT_LOCAL(name, tag)
#define APRKIT_STATIC(name, tag)
#define APRKIT_VISIT(arguments) 0
#define APRKIT_KEEP(type)
#define APRKIT_THEN(visit)
#define APRKIT_TAG
#define APRKIT_AS(tag)
#else

#include "runtime/objects.h"

#define APRKIT_LOG ((struct aprkit_trace*)(aprkit_shared + 1))

struct aprkit_frame {
  /* 0 if this call is not recorded. */
  unsigned aprkit_call;
  int aprkit_has_objects;
};

/* Later arrivals are chosen by a hash, since a fixed stride would make up congruences. */
static __inline__ int aprkit_arrive(unsigned aprkit_point) {
  const unsigned aprkit_dense = APRKIT_LOG->aprkit_dense;
  const unsigned long aprkit_count = ++APRKIT_LOG->aprkit_arrivals[aprkit_point];
  unsigned long aprkit_hash = aprkit_count * 0x9E3779B97F4A7C15UL;
  aprkit_hash = (aprkit_hash ^ (aprkit_hash >> 29)) * 0xBF58476D1CE4E5B9UL;
  if (APRKIT_LOG->aprkit_is_muted[aprkit_point]) return 0;
  return aprkit_count <= aprkit_dense || (aprkit_hash >> 24) % aprkit_count < aprkit_dense / 4;
}

static __inline__ struct aprkit_frame aprkit_enter(int aprkit_point) {
  struct aprkit_frame aprkit_new = {0, 0};
  if (aprkit_shared && aprkit_point >= 0 && APRKIT_LOG->aprkit_dense &&
      aprkit_arrive((unsigned)aprkit_point))
    aprkit_new.aprkit_call = __sync_add_and_fetch(&APRKIT_LOG->aprkit_calls, 1);
  return aprkit_new;
}

static __inline__ void aprkit_leave(struct aprkit_frame* aprkit_old) {
  if (aprkit_old->aprkit_has_objects) aprkit_drop_objects_of(aprkit_old);
}

/* Returns 0 if the log is full. */
static __inline__ unsigned aprkit_reserve(unsigned aprkit_count) {
  unsigned aprkit_at;
  if (APRKIT_LOG->aprkit_word_count > aprkit_most_words) return 0;
  aprkit_at = __sync_fetch_and_add(&APRKIT_LOG->aprkit_word_count, aprkit_count);
  return aprkit_at + aprkit_count <= aprkit_most_words ? aprkit_at : 0;
}

static __inline__ unsigned long aprkit_bytes_copied(const struct aprkit_object* aprkit_it) {
  return aprkit_it->aprkit_size < aprkit_most_bytes_copied ? aprkit_it->aprkit_size
                                                           : aprkit_most_bytes_copied;
}

/* An object that has not changed keeps its copy. */
static __inline__ unsigned aprkit_copy_of(struct aprkit_object* aprkit_it) {
  const unsigned long aprkit_size = aprkit_bytes_copied(aprkit_it);
  const void* aprkit_bytes = (const void*)aprkit_it->aprkit_address;
  unsigned long* aprkit_copy = APRKIT_LOG->aprkit_words + aprkit_it->aprkit_copy;
  if (aprkit_it->aprkit_copy && aprkit_copy[aprkit_copy_tag] == aprkit_it->aprkit_tag &&
      __builtin_memcmp(aprkit_copy + aprkit_copy_bytes, aprkit_bytes, aprkit_size) == 0)
    return aprkit_it->aprkit_copy;
  aprkit_it->aprkit_copy = aprkit_reserve(aprkit_copy_bytes + (unsigned)((aprkit_size + 7) / 8));
  if (!aprkit_it->aprkit_copy) return 0;
  aprkit_copy = APRKIT_LOG->aprkit_words + aprkit_it->aprkit_copy;
  aprkit_copy[aprkit_copy_address] = aprkit_it->aprkit_address;
  aprkit_copy[aprkit_copy_size] = aprkit_it->aprkit_size;
  aprkit_copy[aprkit_copy_tag] = aprkit_it->aprkit_tag;
  __builtin_memcpy(aprkit_copy + aprkit_copy_bytes, aprkit_bytes, aprkit_size);
  return aprkit_it->aprkit_copy;
}

struct aprkit_reach {
  unsigned aprkit_count;
  struct aprkit_object* aprkit_found[aprkit_most_copies];
};

static __inline__ void aprkit_follow(struct aprkit_reach* aprkit_all, unsigned long aprkit_word) {
  struct aprkit_object* aprkit_it = aprkit_word >> 16 ? aprkit_object_at(aprkit_word) : 0;
  unsigned aprkit_at;
  if (!aprkit_it || aprkit_all->aprkit_count == aprkit_most_copies) return;
  for (aprkit_at = 0; aprkit_at < aprkit_all->aprkit_count; ++aprkit_at) {
    if (aprkit_all->aprkit_found[aprkit_at] == aprkit_it) return;
  }
  aprkit_all->aprkit_found[aprkit_all->aprkit_count++] = aprkit_it;
}

/* Copies all that the roots reach. Returns 0 if the log is full. */
static __inline__ int aprkit_copy_reach(struct aprkit_reach* aprkit_all) {
  unsigned aprkit_at;
  for (aprkit_at = 0; aprkit_at < aprkit_all->aprkit_count; ++aprkit_at) {
    struct aprkit_object* aprkit_it = aprkit_all->aprkit_found[aprkit_at];
    const unsigned aprkit_copy = aprkit_copy_of(aprkit_it);
    unsigned long aprkit_word;
    if (!aprkit_copy) return 0;
    for (aprkit_word = 0; aprkit_word < aprkit_bytes_copied(aprkit_it) / 8; ++aprkit_word)
      aprkit_follow(aprkit_all,
                    APRKIT_LOG->aprkit_words[aprkit_copy + aprkit_copy_bytes + aprkit_word]);
  }
  return 1;
}

static __inline__ void aprkit_publish(const unsigned long* aprkit_start, unsigned aprkit_length,
                                      const struct aprkit_reach* aprkit_all) {
  const unsigned aprkit_at = aprkit_reserve(aprkit_length + aprkit_all->aprkit_count);
  unsigned long* aprkit_words = APRKIT_LOG->aprkit_words + aprkit_at;
  unsigned aprkit_i;
  if (!aprkit_at) return;
  __builtin_memcpy(aprkit_words, aprkit_start, aprkit_length * sizeof *aprkit_start);
  aprkit_words[aprkit_visit_copies] = aprkit_all->aprkit_count;
  for (aprkit_i = 0; aprkit_i < aprkit_all->aprkit_count; ++aprkit_i)
    aprkit_words[aprkit_length + aprkit_i] = aprkit_all->aprkit_found[aprkit_i]->aprkit_copy;
  aprkit_i = __sync_fetch_and_add(&APRKIT_LOG->aprkit_visit_count, 1);
  if (aprkit_i < aprkit_most_visits) APRKIT_LOG->aprkit_visits[aprkit_i] = aprkit_at;
}

/* For each root follow its address, or null, and its size, which is 0 if the address is its value.
   Only a loop's visits are thinned out: a call is recorded whole, or not at all. */
__attribute__((weak, visibility("hidden"))) void aprkit_visit(unsigned aprkit_call,
                                                              unsigned aprkit_point,
                                                              int aprkit_is_loop,
                                                              unsigned aprkit_roots, ...) {
  unsigned long aprkit_words[aprkit_visit_values + (aprkit_root_words * aprkit_most_roots)];
  unsigned long* aprkit_root = aprkit_words + aprkit_visit_values;
  struct aprkit_reach aprkit_all;
  __builtin_va_list aprkit_list;
  if (APRKIT_LOG->aprkit_word_count > aprkit_most_words ||
      (aprkit_is_loop && !aprkit_arrive(aprkit_point)) || !aprkit_lock())
    return;
  aprkit_words[aprkit_visit_point] = aprkit_point;
  aprkit_words[aprkit_visit_call] = aprkit_call;
  aprkit_words[aprkit_visit_roots] = aprkit_roots;
  aprkit_all.aprkit_count = 0;
  __builtin_va_start(aprkit_list, aprkit_roots);
  for (; aprkit_roots > 0; --aprkit_roots, aprkit_root += aprkit_root_words) {
    const void* aprkit_address = __builtin_va_arg(aprkit_list, const void*);
    const unsigned long aprkit_size = __builtin_va_arg(aprkit_list, unsigned long);
    aprkit_root[0] = aprkit_address != 0;
    aprkit_root[1] = aprkit_size == 0 ? (unsigned long)aprkit_address : 0;
    aprkit_root[2] = 0;
    if (aprkit_address) __builtin_memcpy(aprkit_root + 1, aprkit_address, aprkit_size);
    aprkit_follow(&aprkit_all, aprkit_root[1]);
  }
  __builtin_va_end(aprkit_list);
  if (aprkit_copy_reach(&aprkit_all))
    aprkit_publish(aprkit_words, (unsigned)(aprkit_root - aprkit_words), &aprkit_all);
  aprkit_unlock();
}

__attribute__((weak, visibility("hidden"))) int aprkit_choice(void) {
  return aprkit_shared ? APRKIT_LOG->aprkit_choice : 0;
}

static void* const aprkit_nothing __attribute__((unused)) = 0;
typedef _Bool aprkit_truth;

/* The point is -1 in a function that only has objects to note. */
#define APRKIT_ENTER(point) \
  struct aprkit_frame aprkit_here __attribute__((cleanup(aprkit_leave))) = aprkit_enter(point);
#define APRKIT_LOCAL(name, tag)       \
  aprkit_here.aprkit_has_objects = 1; \
  aprkit_add_object(&name, sizeof name, &aprkit_here, tag, aprkit_most_objects);
#define APRKIT_STATIC(name, tag) aprkit_add_static(&name, sizeof name, tag);
#define APRKIT_CALLS(point) &APRKIT_LOG->aprkit_arrivals[point], 4UL
#define APRKIT_VISIT(arguments) (aprkit_here.aprkit_call && (aprkit_visit arguments, 0))

static __inline__ void aprkit_add_static(const volatile void* aprkit_start,
                                         unsigned long aprkit_size, unsigned aprkit_tag) {
  if (!aprkit_object_at((unsigned long)aprkit_start))
    aprkit_add_object(aprkit_start, aprkit_size, 0, aprkit_tag, aprkit_most_objects);
}

/* clang-format off */
/* Around what is returned:  `return APRKIT_KEEP(type) (n + 1) APRKIT_THEN(visit);` */
#define APRKIT_KEEP(type) ({ type aprkit_result =
#define APRKIT_THEN(visit) ; visit; aprkit_result; })
/* Around an allocation:  `p = APRKIT_TAG malloc(8) APRKIT_AS(3);` */
#define APRKIT_TAG aprkit_give_tag(
#define APRKIT_AS(tag) , tag)
/* clang-format on */

#endif
#endif
