/* What a project's woven code calls beside probes.h, to tell the calls that test code makes from
   those within the program. It also loads the slicer, if the host asks for that. */
#ifndef APRKIT_CALLS_H
#define APRKIT_CALLS_H

#ifdef __cplusplus
extern "C" {
#endif

extern void* aprkit_dlopen(const char*, int) __asm__("dlopen") __attribute__((weak));
extern void* aprkit_dlsym(void*, const char*) __asm__("dlsym") __attribute__((weak));

/* Takes an event of slice_events.h, and what that event says. */
typedef unsigned (*aprkit_slicer_function)(int, unsigned, const void*, const void*);
typedef aprkit_slicer_function (*aprkit_slicer_starter)(const char*,
                                                        const struct aprkit_slicer_marks**);
typedef void (*aprkit_pause_function)(void);

__attribute__((weak, visibility("hidden"),
               section(".data.aprkit"))) aprkit_slicer_function aprkit_slicer = 0;
/* It is set whenever that is. */
__attribute__((weak, visibility("hidden"), section(".data.aprkit")))
const struct aprkit_slicer_marks* aprkit_marks = 0;
/* How many of the program's functions are running. It is only kept without a slicer. */
__attribute__((weak, visibility("hidden"), section(".data.aprkit"))) unsigned aprkit_calls_depth =
    0;

__attribute__((constructor(102))) static void aprkit_load_slicer(void) {
  enum { aprkit_now = 2 };
  const char* aprkit_path;
  void* aprkit_library;
  aprkit_slicer_starter aprkit_start;
  if (aprkit_slicer || !aprkit_shared || !aprkit_dlopen || !aprkit_dlsym) return;
  aprkit_path = aprkit_shared->aprkit_slicer_paths;
  aprkit_library = *aprkit_path ? aprkit_dlopen(aprkit_path, aprkit_now) : 0;
  if (!aprkit_library) return;
  aprkit_start = (aprkit_slicer_starter)aprkit_dlsym(aprkit_library, "aprkit_start_slicer");
  while (*aprkit_path) ++aprkit_path;
  if (aprkit_start) aprkit_slicer = aprkit_start(aprkit_path + 1, &aprkit_marks);
}

/* These are not inlined, since a woven file would then take much longer to compile. */
__attribute__((unused, noinline)) static unsigned aprkit_calls_enter(unsigned aprkit_site,
                                                                     const void* aprkit_frame,
                                                                     const void* aprkit_caller) {
  if (aprkit_slicer) {
    /* The host counts the frames below test code, so this must never become a tail call. */
    const volatile unsigned aprkit_outer =
        aprkit_slicer(APRKIT_ENTERS, aprkit_site, aprkit_frame, aprkit_caller);
    return aprkit_outer;
  }
  if (aprkit_calls_depth == 0 && aprkit_shared && aprkit_shared->aprkit_steps_per_call) {
    aprkit_shared->aprkit_steps_left = aprkit_shared->aprkit_steps_per_call;
    if (++aprkit_shared->aprkit_calls == aprkit_shared->aprkit_pausing_call && aprkit_dlsym) {
      const aprkit_pause_function aprkit_pause =
          (aprkit_pause_function)aprkit_dlsym(0, "aprkit_pause");
      if (aprkit_pause) aprkit_pause();
    }
  }
  return aprkit_calls_depth++;
}

/* The depth is set and not counted down, since `longjmp` may have left deeper functions. */
__attribute__((unused, noinline)) static void aprkit_calls_leave(
    const unsigned* aprkit_calls_outer_depth) {
  if (aprkit_slicer) {
    aprkit_slicer(APRKIT_LEAVES, *aprkit_calls_outer_depth, 0, 0);
  } else {
    aprkit_calls_depth = *aprkit_calls_outer_depth;
  }
}

#define APRKIT_CALLS_IS_REPEAT(feature) \
  (aprkit_marks->aprkit_last_slices[feature] == aprkit_marks->aprkit_open_slice)

__attribute__((unused, noinline)) static void aprkit_calls_visit(unsigned aprkit_site) {
  if (aprkit_marks && APRKIT_CALLS_IS_REPEAT(3 * aprkit_site + APRKIT_VISITS)) {
    *aprkit_marks->aprkit_running_site = aprkit_site;
    return;
  }
  aprkit_shared->aprkit_flags[aprkit_site] = APRKIT_REACHED;
  if (aprkit_slicer) aprkit_slicer(APRKIT_VISITS, aprkit_site, 0, 0);
}

/* Gives the value that the condition of an `if` is to have. */
__attribute__((unused, noinline)) static int aprkit_calls_branch(unsigned aprkit_site,
                                                                 int aprkit_value) {
  const int aprkit_event = aprkit_value ? APRKIT_FINDS_TRUE : APRKIT_FINDS_FALSE;
  if (!aprkit_slicer) return aprkit_value;
  if (APRKIT_CALLS_IS_REPEAT(3 * aprkit_site + aprkit_event)) {
    *aprkit_marks->aprkit_running_site = aprkit_site;
    return aprkit_value;
  }
  return (int)aprkit_slicer(aprkit_event, aprkit_site, 0, 0);
}

#ifdef __cplusplus
}
#endif

/* Stands before a function's body. */
#define APRKIT_CALLS_ENTER(site)                                                              \
  aprkit_scalar_6 aprkit_calls_outer_depth __attribute__((__cleanup__(aprkit_calls_leave))) = \
      aprkit_calls_enter(site, __builtin_dwarf_cfa(), __builtin_return_address(0));
/* Takes the place of APRKIT_AT, in a file with no switches. */
#define APRKIT_CALLS_VISIT(site) \
  if (aprkit_shared && aprkit_shared->aprkit_flags[site]) aprkit_calls_visit(site);

#endif
