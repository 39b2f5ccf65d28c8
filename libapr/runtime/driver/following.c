/* A run from a checkpoint: logs the call that was varied, and the later ones that depend on it. A
   call depends on another if they share a pointer. The rest run without probes, so that what the
   test goes on to check is not taken for an effect of the new arguments. */

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "runtime/driver/driver.h"

enum {
  followed_depth = 6,
  most_tainted = 32,
  /* Both count from the call that ran the patch in the recording. */
  most_later_calls = 12,
  most_unrelated_calls = 3
};

static const struct aprkit_function* varied_function;
static struct pointers tainted[most_tainted];
static unsigned tainted_count;
/* Negative until the call that ran the patch in the recording. */
static int later_calls;
static int unrelated_calls;
static bool is_dependent;

void log_call_start(struct call* call, int depth) {
  log_byte('c');
  log_number(number_of_function(call->function));
  log_byte('\n');
  visit_arguments(call, depth, true);
  log_flush();
}

void log_call_end(struct call* call, void* result, int depth) {
  visit_results(call, result, depth, true);
  log_line('e', NULL);
  log_flush();
}

void begin_following(struct call* call, uint32_t distance) {
  set_mode(following);
  varied_function = call->function;
  later_calls = -(int)distance;
  is_dependent = true;
  log_line('o', NULL);
  log_call_start(call, followed_depth);
}

static bool depends_on_varied_call(struct call* call) {
  if (call->function == NULL) return false;
  visit_arguments(call, 2, false);
  for (unsigned i = 0; i < tainted_count; ++i) {
    if (share_pointer(&tainted[i], &call->pointers)) return true;
  }
  /* Such a function can only tell of the program's state, as of its last error. */
  return call->function->parameters == 0 && unrelated_calls == 0;
}

static void stop(void) {
  fflush(stdout);
  end_run();
  _exit(0);
}

void follow_call_start(struct call* call) {
  ++later_calls;
  is_dependent = depends_on_varied_call(call);
  if (later_calls > 0) {
    unrelated_calls += is_dependent ? 0 : 1;
    if (later_calls > most_later_calls || unrelated_calls > most_unrelated_calls ||
        call->function == varied_function)
      stop();
  }
  if (later_calls > 0 && !is_dependent && unrelated_calls == 1) {
    fflush(stdout);
    const int nowhere = open("/dev/null", O_WRONLY);
    if (nowhere < 0) stop();
    dup2(nowhere, STDOUT_FILENO);
    close(nowhere);
  }
  set_probes(is_dependent);
  if (is_dependent) log_call_start(call, followed_depth);
}

void follow_call_end(struct call* call, void* result) {
  if (!is_dependent) return;
  log_call_end(call, result, followed_depth);
  if (tainted_count < most_tainted) tainted[tainted_count++] = call->pointers;
}
