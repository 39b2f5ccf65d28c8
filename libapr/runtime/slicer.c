/* Cuts the coverage of a test into slices: one for each call from test code into the program. Woven
   code loads it (calls.h) and tells it each step. It writes the log of slice_log.h, and never uses
   the heap, since tests may count allocations. */

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
#include <unwind.h>

#include "slice_events.h"
#include "slice_log.h"

enum {
  deepest_call = 1024,
  known_hashes = 1 << 16,
  most_text = 4096,
  /* Later calls are too many to look at each one's callers and output. */
  closely_watched_calls = 20000
};

static struct aprkit_slice_header* header;
static struct aprkit_process* process;
static uint32_t process_number;
static struct aprkit_call* open_call;
/* For each feature, the number of the last call that had it. */
static uint32_t* last_call_with;
static uint64_t recorded_hashes[known_hashes];
static struct Frame {
  uint32_t site;
  uintptr_t address;
  const void* caller;
} frames[deepest_call];
/* Only this thread cuts slices. The others add to whichever is open. */
static pthread_t cutter;
static bool has_cutter;
static bool has_other_threads;
static uint32_t site_outside_calls;
static struct aprkit_slicer_marks marks;
static off_t output_seen[3];

static uint32_t* open_features(void) { return (uint32_t*)(process + 1); }

static bool is_switched_call(void) {
  return process_number == header->switched_process && process->calls == header->switched_call;
}

static void publish_slice(void) {
  const bool needs_all_events = process == NULL || has_other_threads || is_switched_call();
  marks.aprkit_open_slice = needs_all_events ? UINT32_MAX : process->calls;
}

static void set_depth(uint32_t depth) {
  process->depth = depth;
  marks.aprkit_running_site =
      depth > 0 ? &process->stack[(depth - 1) % aprkit_stack_sites] : &site_outside_calls;
}

/* Null if the log is full. Slices leave a quarter of it to moments. */
static struct aprkit_record* new_record(uint32_t calls, uint32_t features, uint32_t text_bytes) {
  const size_t exact = sizeof(struct aprkit_record) + (calls * sizeof(struct aprkit_call)) +
                       (features * sizeof(uint32_t)) + text_bytes;
  const uint32_t bytes = (exact + 7) / 8 * 8;
  if (features > 0 && header->recorded_bytes > aprkit_record_bytes / 4 * 3ULL) return NULL;
  const uint64_t start = __atomic_fetch_add(&header->recorded_bytes, bytes, __ATOMIC_RELAXED);
  if (start + bytes > aprkit_record_bytes) return NULL;
  struct aprkit_record* record = (struct aprkit_record*)((char*)(header + 1) + start);
  *record = (struct aprkit_record){bytes, process_number, calls, features, text_bytes, 0};
  return record;
}

static void record_slice(void) {
  uint64_t* known = &recorded_hashes[(open_call->hash >> 32U) % known_hashes];
  const uint32_t features = process->open_features;
  if (features == 0 || *known == open_call->hash) return;
  *known = open_call->hash;
  struct aprkit_record* record = new_record(1, features, 0);
  if (record == NULL) return;
  struct aprkit_call* call = (struct aprkit_call*)(record + 1);
  *call = *open_call;
  memcpy(call + 1, open_features(), features * sizeof(uint32_t));
  record->is_whole = 1;
}

/* The end of what was written to a stream since the last look, if the stream is a file. */
static size_t read_new_output(int stream, char* text, size_t room) {
  const off_t end = lseek(stream, 0, SEEK_CUR);
  const off_t seen = output_seen[stream];
  output_seen[stream] = end;
  if (seen < 0 || end <= seen) return 0;
  const size_t wanted = (size_t)(end - seen) < room ? (size_t)(end - seen) : room;
  const int file = open(stream == 1 ? "/proc/self/fd/1" : "/proc/self/fd/2", O_RDONLY | O_CLOEXEC);
  if (file < 0) return 0;
  const ssize_t size = pread(file, text, wanted, end - (off_t)wanted);
  close(file);
  return size > 0 ? (size_t)size : 0;
}

static bool streams_are_one_file(void) {
  struct stat output;
  struct stat errors;
  return fstat(1, &output) == 0 && fstat(2, &errors) == 0 && output.st_dev == errors.st_dev &&
         output.st_ino == errors.st_ino;
}

static size_t take_new_output(char* text) {
  size_t size = 0;
  /* What goes into a pipe can be seen only while it is in the buffer. */
  if (output_seen[1] < 0) {
    size = (size_t)(stdout->_IO_write_ptr - stdout->_IO_write_base);
    if (size > most_text) size = most_text;
    if (size > 0) memcpy(text, stdout->_IO_write_ptr - size, size);
  }
  if (stdout->_IO_write_ptr != stdout->_IO_write_base) fflush(stdout);
  if (size == 0) size = read_new_output(1, text, most_text);
  const size_t more = read_new_output(2, text + size, most_text);
  return size > 0 && more > 0 && streams_are_one_file() ? size : size + more;
}

static void record_moment(void) {
  static char text[2 * most_text];
  const size_t size = take_new_output(text);
  if (size == 0) return;
  uint32_t count = process->calls - process->calls_in_moments;
  if (count > aprkit_recent_calls) count = aprkit_recent_calls;
  struct aprkit_record* record = new_record(count, 0, size);
  if (record == NULL) return;
  struct aprkit_call* calls = (struct aprkit_call*)(record + 1);
  for (uint32_t i = 0; i < count; ++i)
    calls[i] = process->recent[(process->calls - count + 1 + i) % aprkit_recent_calls];
  memcpy(calls + count, text, size);
  process->calls_in_moments = process->calls;
  record->is_whole = 1;
}

/* The callers come innermost first, so each pushes the others back. */
static _Unwind_Reason_Code note_caller(struct _Unwind_Context* frame, void* callers) {
  uint32_t* levels = callers;
  const uint32_t address = (uint32_t)_Unwind_GetIP(frame);
  if (address == 0) return _URC_END_OF_STACK;
  memmove(levels + 1, levels, (aprkit_caller_levels - 1) * sizeof *levels);
  levels[0] = address;
  return _URC_NO_REASON;
}

static void open_next_call(void) {
  const uint32_t number = process->calls + 1;
  open_call = &process->recent[number % aprkit_recent_calls];
  *open_call = (struct aprkit_call){.number = number};
  process->open_features = 0;
  process->calls = number;
  publish_slice();
}

static void cut(void) {
  const int error = errno;
  record_slice();
  const bool is_watched = header->wants_moments && process->calls < closely_watched_calls;
  if (is_watched || (header->wants_moments && process->calls % 16 == 0)) record_moment();
  open_next_call();
  if (is_watched) _Unwind_Backtrace(note_caller, open_call->callers);
  errno = error;
}

static void add_feature(uint32_t feature) {
  if (feature >= header->features || last_call_with[feature] == process->calls) return;
  last_call_with[feature] = process->calls;
  const uint32_t count = process->open_features;
  if (count >= header->features) return;
  open_features()[count] = feature;
  process->open_features = count + 1;
  open_call->hash += aprkit_feature_hash(feature);
}

/* Whether `longjmp` has left `old`. A function that was inlined shares the frame of its caller. */
static bool has_ended(const struct Frame* old, const struct Frame* next) {
  if (old->address != next->address) return old->address < next->address;
  return old->caller != next->caller || old->site == next->site;
}

static unsigned enter(struct Frame frame) {
  uint32_t depth = process->depth;
  for (uint32_t outer = depth;
       outer > 0 && depth <= deepest_call && frames[outer - 1].address <= frame.address; --outer) {
    if (has_ended(&frames[outer - 1], &frame)) depth = outer - 1;
  }
  if (depth == 0) cut();
  if (depth < deepest_call) frames[depth] = frame;
  process->stack[depth % aprkit_stack_sites] = frame.site;
  set_depth(depth + 1);
  return depth;
}

static unsigned take_event(int event, unsigned value, const void* frame, const void* caller) {
  if (process == NULL) return event == APRKIT_FINDS_TRUE;
  if (!has_cutter) cutter = pthread_self();
  has_cutter = true;
  const bool cuts = pthread_equal(cutter, pthread_self()) != 0;
  if (!cuts) {
    has_other_threads = true;
    publish_slice();
  }
  if (event == APRKIT_ENTERS)
    return cuts ? enter((struct Frame){value, (uintptr_t)frame, caller}) : 0;
  if (event == APRKIT_LEAVES) {
    if (cuts) set_depth(value);
    return 0;
  }
  const uint32_t feature = (3 * value) + (uint32_t)event;
  add_feature(feature);
  if (cuts) *marks.aprkit_running_site = value;
  const bool is_switched = feature == header->switched_feature && is_switched_call();
  return (event == APRKIT_FINDS_TRUE) != is_switched;
}

/* A forked child goes on where its parent stood, in an area of its own. */
static void begin_process(void) {
  const struct aprkit_process* parent = process;
  process = NULL;
  publish_slice();
  process_number = __atomic_fetch_add(&header->processes, 1, __ATOMIC_RELAXED);
  if (aprkit_process_offset(process_number + 1, header->features) > aprkit_slice_log_bytes) return;
  process = (struct aprkit_process*)((char*)header +
                                     aprkit_process_offset(process_number, header->features));
  if (parent != NULL) {
    process->calls = process->calls_in_moments = parent->calls;
    memcpy(process->stack, parent->stack, sizeof process->stack);
  }
  set_depth(parent != NULL ? parent->depth : 0);
  open_next_call();
  for (int stream = 1; stream <= 2; ++stream) output_seen[stream] = lseek(stream, 0, SEEK_CUR);
}

static void end_process(int status, void* unused) {
  (void)unused;
  if (process == NULL) return;
  if (header->wants_moments) record_moment();
  process->status = (uint32_t)status & 0xFFU;
  process->has_exited = 1;
}

static bool open_log(const char* path) {
  const int file = open(path, O_RDWR | O_CLOEXEC);
  if (file < 0) return false;
  struct aprkit_slice_header* log =
      mmap(NULL, aprkit_slice_log_bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
  close(file);
  if (log == MAP_FAILED) return false;
  madvise(log, aprkit_slice_log_bytes, MADV_RANDOM);
  last_call_with = mmap(NULL, (log->features + 1ULL) * sizeof(uint32_t), PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (last_call_with == MAP_FAILED) return false;
  marks.aprkit_last_slices = last_call_with;
  header = log;
  return true;
}

typedef unsigned EventTaker(int, unsigned, const void*, const void*);

/* Each woven executable and library of a process calls this. Null if the log cannot be had. */
__attribute__((visibility("default"))) EventTaker* aprkit_start_slicer(
    const char* log, const struct aprkit_slicer_marks** shown) {
  const int error = errno;
  if (header == NULL && open_log(log)) {
    begin_process();
    pthread_atfork(NULL, NULL, begin_process);
    on_exit(end_process, NULL);
  }
  errno = error;
  if (header == NULL) return NULL;
  *shown = &marks;
  return take_event;
}
