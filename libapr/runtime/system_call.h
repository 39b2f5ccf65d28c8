/* System calls without the C library, since a program may define its own `read` or `open`, and
   must not see `errno` change. A failure returns a negated error number. */
#ifndef APRKIT_SYSTEM_CALL_H
#define APRKIT_SYSTEM_CALL_H

#if defined(__x86_64__)
#define APRKIT_SYS_CLOSE 3
#define APRKIT_SYS_MMAP 9
#define APRKIT_SYS_SIGPROCMASK 14
#define APRKIT_SYS_EXIT_GROUP 231
#define APRKIT_SYS_OPENAT 257
#elif defined(__aarch64__)
#define APRKIT_SYS_CLOSE 57
#define APRKIT_SYS_MMAP 222
#define APRKIT_SYS_SIGPROCMASK 135
#define APRKIT_SYS_EXIT_GROUP 94
#define APRKIT_SYS_OPENAT 56
#else
#error "aprkit instruments 64-bit x86 and Arm programs only"
#endif

/* The sixth argument is always 0. */
static __inline__ long aprkit_system_call(long aprkit_number, long aprkit_1, long aprkit_2,
                                          long aprkit_3, long aprkit_4, long aprkit_5) {
#if defined(__x86_64__)
  register long aprkit_r10 __asm__("r10") = aprkit_4;
  register long aprkit_r8 __asm__("r8") = aprkit_5;
  register long aprkit_r9 __asm__("r9") = 0;
  __asm__ __volatile__("syscall"
                       : "+a"(aprkit_number)
                       : "D"(aprkit_1), "S"(aprkit_2), "d"(aprkit_3), "r"(aprkit_r10),
                         "r"(aprkit_r8), "r"(aprkit_r9)
                       : "rcx", "r11", "memory");
  return aprkit_number;
#else
  register long aprkit_x8 __asm__("x8") = aprkit_number;
  register long aprkit_x0 __asm__("x0") = aprkit_1;
  register long aprkit_x1 __asm__("x1") = aprkit_2;
  register long aprkit_x2 __asm__("x2") = aprkit_3;
  register long aprkit_x3 __asm__("x3") = aprkit_4;
  register long aprkit_x4 __asm__("x4") = aprkit_5;
  register long aprkit_x5 __asm__("x5") = 0;
  __asm__ __volatile__("svc 0"
                       : "+r"(aprkit_x0)
                       : "r"(aprkit_x8), "r"(aprkit_x1), "r"(aprkit_x2), "r"(aprkit_x3),
                         "r"(aprkit_x4), "r"(aprkit_x5)
                       : "memory");
  return aprkit_x0;
#endif
}

#endif
