/* Keeps a test program waiting at one of its calls into woven code, and runs the next few calls in
   a fork for each request. The host's first request starts the program. Each later one has a limit
   on the fork's processor time, in microseconds, as its argument. */

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "runtime/driver/driver.h"
#include "runtime/server_protocol.h"

enum { followed_descriptors = 64 };

static pid_t waiting_process;
static bool is_in_window;

void await_window(void) {
  waiting_process = getpid();
  fcntl(aprkit_channel, F_SETFD, FD_CLOEXEC);
}

static void enter_window(long microseconds) {
  enum { million = 1000000 };
  const struct itimerval timer = {.it_value = {microseconds / million, microseconds % million}};
  is_in_window = true;
  close(aprkit_channel);
  signal(SIGPROF, SIG_DFL);
  setitimer(ITIMER_PROF, &timer, NULL);
}

/* Woven code calls this at the call that the host has named: first at the start of the window, and
   then in each fork at its end. */
APRKIT_EXPORTED void aprkit_pause(void) {
  if (!is_in_window && getpid() != waiting_process) return;
  fflush(stdout);
  fflush(stderr);
  if (is_in_window) _exit(0);
  dup2(STDOUT_FILENO, STDERR_FILENO);
  /* A fork shares its position in each open file with this process. */
  off_t positions[followed_descriptors];
  for (int file = 0; file < followed_descriptors; ++file)
    positions[file] =
        file == STDOUT_FILENO || file == STDERR_FILENO ? -1 : lseek(file, 0, SEEK_CUR);
  for (struct aprkit_reply reply = {0, 0};;) {
    send(aprkit_channel, &reply, sizeof reply, MSG_NOSIGNAL);
    static char request[aprkit_request_bytes + 1];
    const ssize_t size = recv(aprkit_channel, request, aprkit_request_bytes, 0);
    if (size <= 0) _exit(0);
    for (int file = 0; file < followed_descriptors; ++file) {
      if (positions[file] >= 0) lseek(file, positions[file], SEEK_SET);
    }
    const pid_t child = fork();
    if (child == 0) {
      enter_window(strtol(strchr(request, 0) + 1, NULL, 10));
      return;
    }
    if (child < 0 || waitpid(child, &reply.status, 0) < 0) _exit(1);
  }
}
