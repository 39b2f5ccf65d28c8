/* What woven code calls. It needs no library and no environment variable: a constructor maps the
   control block from APRKIT_CONTROL_PATH. Where that fails, every probe is idle.

   The weaver pastes control.h and system_call.h before this. The macros expand inside user code,
   where even `int` may be a macro, so they name no type. */
#ifndef APRKIT_PROBES_H
#define APRKIT_PROBES_H

#ifdef __cplusplus
extern "C" {
#endif

/* One for each executable or library. It is kept out of .bss, where overrun arrays would hit it. */
__attribute__((weak, visibility("hidden"),
               section(".data.aprkit"))) struct aprkit_control* aprkit_shared = 0;

extern int aprkit_mallopt(int, int) __asm__("mallopt") __attribute__((weak));

/* From the server, if the program has one; it returns unless tests run in process. */
extern void aprkit_cut_run_short(void) __attribute__((weak));

/* A server calls this again in each run, since the fill may have changed. */
__attribute__((weak, visibility("hidden"))) void aprkit_begin_run(void) {
  enum { aprkit_perturb = -6 };
  /* glibc fills new blocks with the complement of the byte it is given. */
  if (aprkit_shared && aprkit_shared->aprkit_fill && aprkit_mallopt) {
    aprkit_mallopt(aprkit_perturb, ~aprkit_shared->aprkit_fill & 0xff);
  }
}

__attribute__((constructor(101))) static void aprkit_attach(void) {
  enum { aprkit_here = -100, aprkit_read_write = 2, aprkit_access = 3 };
  long aprkit_file;
  long aprkit_address;
  if (aprkit_shared) return;
  aprkit_file = aprkit_system_call(APRKIT_SYS_OPENAT, aprkit_here, (long)APRKIT_CONTROL_PATH,
                                   aprkit_read_write, 0, 0);
  if (aprkit_file < 0) return;
  aprkit_address = aprkit_system_call(APRKIT_SYS_MMAP, 0, APRKIT_SHARED_BYTES, aprkit_access,
                                      1 /* shared */, aprkit_file);
  aprkit_system_call(APRKIT_SYS_CLOSE, aprkit_file, 0, 0, 0, 0);
  if (aprkit_address < 0) return;
  aprkit_shared = (struct aprkit_control*)aprkit_address;
  __sync_fetch_and_add(&aprkit_shared->aprkit_starts, 1);
  aprkit_begin_run();
}

__attribute__((weak, visibility("hidden"))) int aprkit_halt(void) {
  aprkit_shared->aprkit_out_of_steps = 1;
  if (aprkit_cut_run_short) aprkit_cut_run_short();
  return (int)aprkit_system_call(APRKIT_SYS_EXIT_GROUP, 125, 0, 0, 0, 0);
}

/* A large buffer in a hot function must not make the run time out, so once much has been filled
   only the start of each object is. */
__attribute__((unused)) static void* aprkit_fill_local(const volatile void* aprkit_object,
                                                       unsigned long aprkit_size) {
  static unsigned long aprkit_allowance = 32UL << 20;
  const unsigned long aprkit_small = 256;
  if (!aprkit_shared || !aprkit_shared->aprkit_fill) return 0;
  if (aprkit_size > aprkit_small) {
    if (aprkit_size > aprkit_allowance) {
      aprkit_size = aprkit_small;
    } else {
      aprkit_allowance -= aprkit_size;
    }
  }
  __builtin_memset((void*)aprkit_object, aprkit_shared->aprkit_fill & 0xff, aprkit_size);
  return 0;
}

/* From interpreter.h. Each takes the hole's type and its arguments; the result is cast to one of
   the types below, which are numbered as in step.h. */
unsigned long aprkit_hole_integer(int, ...) __attribute__((visibility("hidden")));
long double aprkit_hole_real(int, ...) __attribute__((visibility("hidden")));
/* From opening.h. It takes the opening's number, a given value and the arguments. */
unsigned long aprkit_open(unsigned, unsigned long, ...) __attribute__((visibility("hidden")));
typedef int aprkit_scalar_0;
typedef signed char aprkit_scalar_1;
typedef unsigned char aprkit_scalar_2;
typedef short aprkit_scalar_3;
typedef unsigned short aprkit_scalar_4;
typedef int aprkit_scalar_5;
typedef unsigned aprkit_scalar_6;
typedef long aprkit_scalar_7;
typedef unsigned long aprkit_scalar_8;
typedef void* aprkit_scalar_9;
typedef float aprkit_scalar_10;
typedef double aprkit_scalar_11;
typedef long double aprkit_scalar_12;

#ifdef __cplusplus
}
#endif

/* Whether the host has armed this site, which then counts as reached. */
#define APRKIT_AT(site)                                  \
  (aprkit_shared && aprkit_shared->aprkit_flags[site] && \
   (aprkit_shared->aprkit_flags[site] = APRKIT_REACHED))
/* Only used where APRKIT_AT held. */
#define APRKIT_ON(flag) (aprkit_shared->aprkit_flags[flag])
#define APRKIT_STEP (aprkit_shared && --aprkit_shared->aprkit_steps_left < 0 && aprkit_halt())

/* Follows a declarator:  `int n;`  becomes  `int n, *aprkit_unset_7 = fill(n);`  */
#ifdef __cplusplus
#define APRKIT_UNSET(name, number)
#else
#define APRKIT_UNSET(name, number) , *aprkit_unset_##number = aprkit_fill_local(&name, sizeof name)
#endif

#endif
