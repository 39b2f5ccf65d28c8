/* What woven code calls (driven.h). It passes each call from test code to the present mode. */

#include <errno.h>
#include <pthread.h>

#include "runtime/control.h"
#include "runtime/driver/driver.h"

#define APRKIT_DRIVER_ITSELF
#include "runtime/driven.h"

enum { most_modules = 64 };

/* Each woven executable and library has its own pointer to the control block. */
static struct {
  struct aprkit_control** pointer;
  struct aprkit_control* value;
} modules[most_modules];
static int module_count;
static bool are_probes_on = true;

static enum mode present_mode;
/* Only the thread that began is followed. */
static pthread_t followed_thread;
static uint64_t call_count;
static struct call open_call;
static struct aprkit_driver hooks;

void set_mode(enum mode mode) {
  present_mode = mode;
  followed_thread = pthread_self();
}

void set_probes(bool are_on) {
  are_probes_on = are_on;
  for (int i = 0; i < module_count; ++i) *modules[i].pointer = are_on ? modules[i].value : NULL;
}

bool has_woven_code(void) { return module_count > 0; }

static int enter(const char* name, const char* frame, void** arguments) {
  if (present_mode == idle || !pthread_equal(followed_thread, pthread_self())) return 0;
  const int error = errno;
  hooks.aprkit_outer_frame = frame;
  open_call.function = arguments != NULL ? find_function(name) : NULL;
  open_call.arguments = arguments;
  open_call.pointers.count = 0;
  ++call_count;
  if (present_mode == recording) {
    note_call_start(&open_call, call_count);
  } else if (present_mode == following) {
    follow_call_start(&open_call);
  } else {
    pass_call(&open_call, call_count);
  }
  errno = error;
  return 1;
}

static void leave(void* result) {
  const int error = errno;
  hooks.aprkit_outer_frame = NULL;
  if (present_mode == recording) {
    note_call_end(&open_call, result);
  } else if (present_mode == following) {
    follow_call_end(&open_call, result);
  } else if (present_mode == seeking_points) {
    end_passed_call(&open_call, result);
  }
  errno = error;
}

APRKIT_EXPORTED struct aprkit_driver* aprkit_driver_join(struct aprkit_control** shared) {
  if (module_count == most_modules) return NULL;
  modules[module_count].pointer = shared;
  modules[module_count++].value = *shared;
  if (!are_probes_on) *shared = NULL;
  hooks = (struct aprkit_driver){hooks.aprkit_outer_frame, enter, leave, take_mark, take_operand};
  return &hooks;
}
