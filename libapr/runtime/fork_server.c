/* Linked into a woven program with --wrap=main. The program is loaded once; each test then runs
   in a fork taken just before main. */

#include <linux/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include "runtime/fork_protocol.h"
#include "runtime/system_call.h"

/* Bound by reserved names, which the program cannot have taken for itself. */
extern int program_main(int count, char** arguments, char** environment) __asm__("__real_main");
extern int library_fork(void) __asm__("__fork");
int serve(int count, char** arguments, char** environment) __asm__("__wrap_main");

/* From probes.h; absent if no file could be woven. */
extern void aprkit_begin_run(void) __attribute__((weak));

static int run_request(char* request, long size, char** environment) {
  char* arguments[aprkit_most_arguments + 1];
  int count = 0;
  for (long i = 0; i < size && count < aprkit_most_arguments; ++i) {
    if (i == 0 || request[i - 1] == '\0') arguments[count++] = request + i;
  }
  arguments[count] = 0;
  aprkit_system_call(SYS_close, aprkit_channel, 0, 0, 0, 0);
  if (aprkit_begin_run) aprkit_begin_run();
  /* Handlers that run at exit may still read the arguments, so this frame must stay. */
  __builtin_exit(program_main(count, arguments, environment));
}

int serve(int count, char** arguments, char** environment) {
  char request[aprkit_request_bytes];
  (void)count;
  (void)arguments;
  aprkit_system_call(SYS_prctl, PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0);
  for (;;) {
    const long size =
        aprkit_system_call(SYS_read, aprkit_channel, (long)request, sizeof request, 0, 0);
    if (size <= 0) break;
    const int child = library_fork();
    if (child < 0) break;
    if (child == 0) return run_request(request, size, environment);

    struct aprkit_fork_reply reply = {0, 0};
    aprkit_system_call(SYS_wait4, child, (long)&reply.status, 0, 0, 0);
    reply.has_strays = aprkit_system_call(SYS_wait4, -1, 0, WNOHANG, 0, 0) >= 0;
    aprkit_system_call(SYS_write, aprkit_channel, (long)&reply, sizeof reply, 0, 0);
  }
  return (int)aprkit_system_call(SYS_exit_group, 1, 0, 0, 0, 0);
}
