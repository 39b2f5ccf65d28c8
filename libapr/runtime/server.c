/* Linked into a woven program with --wrap=main, so that the program is loaded only once. Each test
   then runs in a fork taken just before main, or in this very process. Started without a channel,
   the program runs as usual. */

#include "runtime/server.h"

#include <fcntl.h>
#include <linux/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include "runtime/system_call.h"

extern int program_main(int count, char** arguments, char** environment) __asm__("__real_main");
extern int library_fork(void) __asm__("__fork");
__attribute__((noreturn)) extern void library_exit(int status) __asm__("exit");
int serve(int count, char** arguments, char** environment) __asm__("__wrap_main");

/* From probes.h; absent if no file could be woven. */
extern void aprkit_begin_run(void) __attribute__((weak));

void aprkit_quit(void) {
  for (;;) aprkit_system_call(SYS_exit_group, 1, 0, 0, 0, 0);
}

void aprkit_receive(struct aprkit_request* request) {
  char* text = request->text;
  const long size =
      aprkit_system_call(SYS_read, aprkit_channel, (long)text, sizeof request->text, 0, 0);
  if (size <= 0) aprkit_quit();
  request->count = 0;
  for (long i = 0; i < size && request->count < aprkit_most_arguments; ++i) {
    if (i == 0 || text[i - 1] == '\0') request->arguments[request->count++] = text + i;
  }
  request->arguments[request->count] = 0;
}

void aprkit_send(struct aprkit_reply reply) {
  aprkit_system_call(SYS_write, aprkit_channel, (long)&reply, sizeof reply, 0, 0);
}

void aprkit_run_main(struct aprkit_request* request, char** environment) {
  if (aprkit_begin_run) aprkit_begin_run();
  library_exit(program_main(request->count, request->arguments, environment));
}

__attribute__((noinline, noreturn)) static void serve_in_forks(char** environment) {
  struct aprkit_request request = {0};
  aprkit_system_call(SYS_prctl, PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0);
  for (;;) {
    aprkit_receive(&request);
    const int child = library_fork();
    if (child < 0) aprkit_quit();
    if (child == 0) {
      aprkit_system_call(SYS_close, aprkit_channel, 0, 0, 0, 0);
      aprkit_run_main(&request, environment);
    }
    struct aprkit_reply reply = {0, 0};
    aprkit_system_call(SYS_wait4, child, (long)&reply.status, 0, 0, 0);
    reply.is_spent = aprkit_system_call(SYS_wait4, -1, 0, WNOHANG, 0, 0) >= 0;
    aprkit_send(reply);
  }
}

int serve(int count, char** arguments, char** environment) {
  if (aprkit_system_call(SYS_fcntl, aprkit_channel, F_GETFD, 0, 0, 0) < 0)
    return program_main(count, arguments, environment);
  if (count > 1) aprkit_serve_in_process(environment);
  serve_in_forks(environment);
}
