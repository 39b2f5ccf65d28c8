/* What the hooks of a driven build call. They tell the driver (driver/start.c) of each call from
   test code into the program, and of what the patched code does. Without the driver they are idle.
   It follows probes.h. */
#ifndef APRKIT_DRIVEN_H
#define APRKIT_DRIVEN_H

struct aprkit_driver {
  /* The frame of the running call from test code, or null. */
  const char* aprkit_outer_frame;
  /* Takes the function's name, its frame, and the addresses of copies of its arguments, which it
     may change. Gives 0 if it does not follow this call. */
  int (*aprkit_enter)(const char*, const char*, void**);
  /* Takes the address of the result, or null. */
  void (*aprkit_leave)(void*);
  void (*aprkit_mark)(unsigned);
  /* Takes twice the number of a comparison, plus 1 for its right operand. */
  void (*aprkit_operand)(unsigned, double);
};

#ifndef APRKIT_DRIVER_ITSELF
#ifdef __cplusplus
#define APRKIT_DRIVEN(...)
#define APRKIT_MARK(number)
#define APRKIT_OPERAND(number, sort, ...) (__VA_ARGS__)
#else

extern void* aprkit_driven_dlsym(void*, const char*) __asm__("dlsym") __attribute__((weak));

__attribute__((weak, visibility("hidden"),
               section(".data.aprkit"))) struct aprkit_driver* aprkit_driver = 0;

__attribute__((constructor(103))) static void aprkit_join_driver(void) {
  typedef struct aprkit_driver* (*aprkit_joiner)(struct aprkit_control**);
  aprkit_joiner aprkit_join;
  if (aprkit_driver || !aprkit_shared || !aprkit_driven_dlsym) return;
  aprkit_join = (aprkit_joiner)aprkit_driven_dlsym(0, "aprkit_driver_join");
  if (aprkit_join) aprkit_driver = aprkit_join(&aprkit_shared);
}

__attribute__((unused)) static void aprkit_driven_end(const aprkit_scalar_5* aprkit_is_followed) {
  if (*aprkit_is_followed) aprkit_driver->aprkit_leave(0);
}

/* Both give their value back. */
__attribute__((unused, noinline)) static long aprkit_operand_integer(unsigned aprkit_number,
                                                                     long aprkit_value) {
  if (aprkit_driver && aprkit_shared)
    aprkit_driver->aprkit_operand(aprkit_number, (double)aprkit_value);
  return aprkit_value;
}
__attribute__((unused, noinline)) static double aprkit_operand_real(unsigned aprkit_number,
                                                                    double aprkit_value) {
  if (aprkit_driver && aprkit_shared) aprkit_driver->aprkit_operand(aprkit_number, aprkit_value);
  return aprkit_value;
}

#define APRKIT_DRIVEN(...) __VA_ARGS__
#define APRKIT_FRAME ((const char*)__builtin_frame_address(0))
/* Stacks grow down. */
#define APRKIT_IS_OUTER (aprkit_driver && APRKIT_FRAME > aprkit_driver->aprkit_outer_frame)
#define APRKIT_FOLLOW_CALL(arguments) aprkit_driver->aprkit_enter(__func__, APRKIT_FRAME, arguments)
#define APRKIT_MARK(number) \
  if (aprkit_driver && aprkit_shared) aprkit_driver->aprkit_mark(number);
#define APRKIT_OPERAND(number, sort, ...) \
  ((__typeof__((__VA_ARGS__) + 0))aprkit_operand_##sort(number, (__VA_ARGS__)))

#endif
#endif
#endif
