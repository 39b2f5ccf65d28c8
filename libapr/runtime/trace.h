/* The log of a traced run. It follows the control block in shared memory. */
#ifndef APRKIT_TRACE_H
#define APRKIT_TRACE_H

enum {
  aprkit_most_points = 1 << 16,
  aprkit_most_visits = 1 << 16,
  aprkit_most_words = 560 << 10,
  aprkit_most_roots = 48,
  /* Of one object, and in one visit. */
  aprkit_most_bytes_copied = 4096,
  aprkit_most_copies = 96
};

/* The words of a copy of an object, which its bytes follow. */
enum { aprkit_copy_address, aprkit_copy_size, aprkit_copy_tag, aprkit_copy_bytes };

/* The words of a visit. Each root follows, as a word that says it is there and two for its value,
   and then the position of each copy. The value of an array or a record is its address. */
enum {
  aprkit_visit_point,
  aprkit_visit_call,
  aprkit_visit_roots,
  aprkit_visit_copies,
  aprkit_visit_values,
  aprkit_root_words = 3
};

struct aprkit_trace {
  /* So many visits of each point are recorded before any is left out. */
  unsigned aprkit_dense;
  int aprkit_choice;
  unsigned aprkit_calls;
  unsigned aprkit_visit_count;
  /* From 1, so that no position is 0. */
  unsigned aprkit_word_count;
  unsigned aprkit_arrivals[aprkit_most_points];
  unsigned char aprkit_is_muted[aprkit_most_points];
  unsigned aprkit_visits[aprkit_most_visits];
  unsigned long aprkit_words[aprkit_most_words];
};

#endif
