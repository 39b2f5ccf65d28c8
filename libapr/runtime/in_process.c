/* Runs test after test in one process. However a run ends (by exit, a crash or its step limit),
   control jumps back here, and memory is put back as it was before main. aprkit asks for this only
   if the program imports no function that could leave anything else behind. */

#include <signal.h>
#include <stdbool.h>
#include <stddef.h>
#include <sys/syscall.h>

#include "runtime/server.h"
#include "runtime/system_call.h"

extern int library_at_exit(void (*handler)(void*, int), void* argument,
                           void* module) __asm__("__cxa_atexit");
extern int library_flush_all(void) __asm__("_IO_flush_all");
extern int library_mallopt(int option, int value) __asm__("__libc_mallopt");
extern void* library_malloc(size_t size) __asm__("__libc_malloc");
extern void library_free(void* block) __asm__("__libc_free");

/* abort() leaks a page each time, so a process is not kept for ever. */
enum { runs_in_a_life = 20000, signal_stack_bytes = 64 << 10, cleared_stack_bytes = 16 << 10 };

struct Resident {
  void* jump[5];
  const struct aprkit_image* image;
  char** environment;
  int runs;
  int status;
  struct aprkit_request request;
};

/* Kept out of .bss, where overrun arrays would hit it. */
__attribute__((section(".data.aprkit"))) static struct Resident* resident = NULL;

__attribute__((noinline, noreturn)) static void end_run(int status) {
  resident->status = status;
  __builtin_longjmp(resident->jump, 1);
}

/* Registered first, so it runs after the program's own exit handlers. */
static void on_exit_call(void* unused, int status) {
  (void)unused;
  library_flush_all();
  end_run((status & 0xff) << 8);
}

/* Called by probes.h when the steps have run out. */
void aprkit_cut_run_short(void) {
  if (resident != NULL) end_run(SIGKILL);
}

static bool catch_crashes(void) {
  /* The kernel's own layouts. The handler never returns, so it needs no restorer. */
  const stack_t stack = {.ss_sp = aprkit_map(signal_stack_bytes), .ss_size = signal_stack_bytes};
  const unsigned long has_restorer = 0x04000000;
  const struct {
    void (*handler)(int);
    unsigned long flags;
    void (*restorer)(void);
    unsigned long mask;
  } action = {end_run, SA_ONSTACK | SA_NODEFER | has_restorer, aprkit_quit, 0};
  const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGXFSZ};
  if (stack.ss_sp == NULL || aprkit_system_call(SYS_sigaltstack, (long)&stack, 0, 0, 0, 0) < 0)
    return false;
  for (size_t i = 0; i < sizeof signals / sizeof *signals; ++i) {
    aprkit_system_call(SYS_rt_sigaction, signals[i], (long)&action, 0, sizeof action.mask, 0);
  }
  return true;
}

/* All of the heap must lie below the program break, and little of it need be copied. */
static void prepare_heap(void) {
  enum { top_pad = -2, most_mappings = -4 };
  library_mallopt(most_mappings, 0);
  library_mallopt(top_pad, 24 << 10);
  library_free(library_malloc(1));
}

/* What a run reads past an array should not depend on the run before. */
__attribute__((noinline)) static void clear_stack(void) {
  char area[cleared_stack_bytes] = {0};
  __asm__ __volatile__("" : : "r"(area) : "memory");
}

__attribute__((noinline, noreturn)) static void next_run(void) {
  struct Resident* self = resident;
  if (self->runs > 0) {
    aprkit_send((struct aprkit_reply){self->status, self->runs >= runs_in_a_life});
    aprkit_restore_image(self->image);
  }
  ++self->runs;
  aprkit_receive(&self->request);
  clear_stack();
  aprkit_run_main(&self->request, self->environment);
}

/* The program runs on the real stack and may smash this frame, so nothing is kept in it. */
__attribute__((noinline, noreturn)) static void run_for_ever(void) {
  (void)__builtin_setjmp(resident->jump);
  next_run();
}

void aprkit_serve_in_process(char** environment) {
  resident = aprkit_map(sizeof *resident);
  if (resident == NULL || !catch_crashes() || library_at_exit(on_exit_call, NULL, NULL) != 0)
    aprkit_quit();
  prepare_heap();
  resident->environment = environment;
  resident->image = aprkit_save_image(__builtin_frame_address(0));
  if (resident->image == NULL) aprkit_quit();
  run_for_ever();
}
