/* Serves runs that begin in the middle of a test. The program runs once, and leaves a fork of
   itself at each point. The first process then passes each request on to one of those. */

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "runtime/driver/driver.h"
#include "runtime/server_protocol.h"

/* The calls before a point that are kept, so that they can be written out as C. */
enum { history_calls = 128, history_depth = 2, own_descriptors = 64 };

static struct Point {
  uint64_t key;
  uint64_t occurrences_left;
  uint64_t number;
  uint32_t distance;
  /* The first process has one end, and the checkpoint the other. */
  int ends[2];
} points[aprkit_most_checkpoints];
static uint32_t point_count;
static uint32_t points_left;
static bool is_in_history;
static int served_output;

void read_points(const char* text) {
  char* rest = (char*)text;
  while (*rest != 0 && point_count < aprkit_most_checkpoints) {
    struct Point* point = &points[point_count++];
    point->key = strtoull(rest, &rest, 16);
    point->occurrences_left = strtoull(rest, &rest, 16);
    point->number = strtoull(rest, &rest, 16);
    point->distance = (uint32_t)strtoull(rest, &rest, 16);
    if (*rest != 0) ++rest;
  }
  points_left = point_count;
}

static void close_ends(int side, const struct Point* spared) {
  for (struct Point* point = points; point < points + point_count; ++point) {
    if (point != spared) close(point->ends[side]);
  }
}

/* The first request has been received already. */
__attribute__((noreturn)) static void pass_requests_on(void) {
  static char arguments[aprkit_request_bytes];
  do {
    const struct Point* point = &points[read_request().point % aprkit_most_checkpoints];
    struct aprkit_reply reply = {0, 0};
    /* If the program never came to the point, the reply is sent with no log. */
    if (send(point->ends[0], "", 1, MSG_NOSIGNAL) == 1)
      recv(point->ends[0], &reply.status, sizeof reply.status, 0);
    send(aprkit_channel, &reply, sizeof reply, MSG_NOSIGNAL);
  } while (recv(aprkit_channel, arguments, sizeof arguments, 0) > 0);
  _exit(0);
}

void serve_points(void) {
  for (struct Point* point = points; point < points + point_count; ++point) {
    if (socketpair(AF_UNIX, SOCK_SEQPACKET, 0, point->ends) != 0) _exit(1);
    for (int side = 0; side < 2; ++side) point->ends[side] = out_of_the_way(point->ends[side]);
  }
  const pid_t program = fork();
  if (program != 0) {
    close_ends(1, NULL);
    waitpid(program, NULL, 0);
    pass_requests_on();
  }
  close(aprkit_channel);
  close_ends(0, NULL);
  served_output = out_of_the_way(STDOUT_FILENO);
  if (open("/dev/null", O_WRONLY) != STDOUT_FILENO) _exit(1);
  set_probes(false);
  set_mode(seeking_points);
}

/* Returns only in a run. */
static void be_checkpoint(const struct Point* point) {
  close_ends(1, point);
  setpgid(0, 0);
  alarm(0);
  signal(SIGCHLD, SIG_DFL);
  /* Forks share the positions of open files. */
  off_t positions[own_descriptors];
  for (int file = 0; file < own_descriptors; ++file) positions[file] = lseek(file, 0, SEEK_CUR);
  for (char go = 0; recv(point->ends[1], &go, 1, 0) == 1;) {
    for (int file = 3; file < own_descriptors; ++file) {
      if (positions[file] >= 0) lseek(file, positions[file], SEEK_SET);
    }
    int status = 0;
    if (fork_run(&status)) {
      close(point->ends[1]);
      dup2(served_output, STDOUT_FILENO);
      return;
    }
    send(point->ends[1], &status, sizeof status, MSG_NOSIGNAL);
  }
  _exit(0);
}

/* The checkpoint is a grandchild, so that a program that waits for its children does not wait for
   it. Returns true in a run. */
static bool leave_checkpoint(struct Point* point) {
  fflush(stdout);
  fflush(stderr);
  const pid_t parent = fork();
  if (parent == 0) {
    if (fork() != 0) _exit(0);
    be_checkpoint(point);
    return true;
  }
  waitpid(parent, NULL, 0);
  if (--points_left == 0) _exit(0);
  return false;
}

static bool comes_shortly_before_point(uint64_t number) {
  for (const struct Point* point = points; point < points + point_count; ++point) {
    if (point->number - number <= history_calls) return true;
  }
  return false;
}

void pass_call(struct call* call, uint64_t number) {
  is_in_history = false;
  if (call->function == NULL) return;
  const uint64_t key = key_of_call(call);
  for (struct Point* point = points; point < points + point_count; ++point) {
    if (point->key != key || point->occurrences_left == 0) continue;
    --point->occurrences_left;
    if (point->occurrences_left == 0 && leave_checkpoint(point)) {
      begin_run();
      replace_arguments(call->arguments);
      begin_following(call, point->distance);
      return;
    }
  }
  is_in_history = comes_shortly_before_point(number);
  if (!is_in_history || log_is_nearly_full()) log_forget();
  if (is_in_history) log_call_start(call, history_depth);
}

void end_passed_call(struct call* call, void* result) {
  if (is_in_history) log_call_end(call, result, history_depth);
}
