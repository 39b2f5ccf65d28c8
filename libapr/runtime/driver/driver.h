/* What the driver's files share. They read the program's memory with loops of their own, since the
   sanitizers would report the C library's functions for it, and they leave its heap alone. */
#ifndef APRKIT_DRIVER_H
#define APRKIT_DRIVER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "runtime/driver/protocol.h"

#define APRKIT_EXPORTED __attribute__((visibility("default")))

/* log.c. Until it is opened, the log is only kept in memory. */
void set_driver_folder(const char* path);
const char* driver_file(const char* name);
void log_open(const char* name);
void log_flush(void);
void log_forget(void);
bool log_is_nearly_full(void);
void log_byte(char byte);
void log_word(const char* word);
void log_digits(uint64_t number);
/* These two put a space first. */
void log_number(uint64_t number);
void log_text(const void* bytes, size_t size);
void log_bytes(const void* bytes, size_t size);
void log_line(char tag, const char* text);
/* A copy of `descriptor`, which it closes, that is out of the program's way. */
int out_of_the_way(int descriptor);

/* memory.c */
void forget_readable_pages(void);
/* How many of the bytes may be read. */
size_t readable_bytes(const void* start, size_t size);
size_t string_length(const char* start, size_t most);

/* values.c */
enum { most_pointers = 48 };
/* The pointers that a call was given or gave back, inverted to hide them from the leak check. */
struct pointers {
  uint32_t count;
  uintptr_t inverted[most_pointers];
};
struct call {
  /* Null if the table does not have it. */
  const struct aprkit_function* function;
  void** arguments;
  struct pointers pointers;
};
bool load_table(const char* path);
const struct aprkit_function* find_function(const char* name);
uint32_t number_of_function(const struct aprkit_function* function);
uint64_t key_of_call(const struct call* call);
/* Each notes the call's pointers up to `depth` steps away, and with `logs` writes its values. */
void visit_arguments(struct call* call, int depth, bool logs);
void visit_results(struct call* call, void* result, int depth, bool logs);

/* marks.c */
void take_mark(unsigned mark);
void take_operand(unsigned operand, double value);
/* From now on, each mark and each new pair of operands is logged. */
void log_marks(void);
/* A hash of the way that marked code has taken since the last call, or 0 if none has run. It is odd
   if the patch itself has run. */
uint64_t take_path(void);

/* recording.c */
/* Logs what the process is given, and from then on the files and variables that it reads. */
void record_start(int count, char** arguments);
/* The same, and also the calls that test code makes. */
void begin_recording(int count, char** arguments);

/* starts.c */
void note_start(int count, char** arguments);

/* window.c */
void await_window(void);

/* seeds.c */
bool share_pointer(const struct pointers* some, const struct pointers* others);
void log_process_path(void);
void note_call_start(struct call* call, uint64_t number);
void note_call_end(struct call* call, void* result);

/* calls.c */
enum mode { idle, recording, seeking_points, following };
void set_mode(enum mode mode);
/* While it is off, the probes of all woven code are idle. */
void set_probes(bool are_on);
bool has_woven_code(void);

/* checkpoints.c */
void read_points(const char* text);
/* Returns only in the process that is to run the program. */
void serve_points(void);
/* At a point it also returns in each run that begins there, with that run's arguments. */
void pass_call(struct call* call, uint64_t number);
void end_passed_call(struct call* call, void* result);

/* following.c */
void log_call_start(struct call* call, int depth);
void log_call_end(struct call* call, void* result, int depth);
void begin_following(struct call* call, uint32_t distance);
void follow_call_start(struct call* call);
void follow_call_end(struct call* call, void* result);

/* runs.c */
struct aprkit_driver_request read_request(void);
void replace_arguments(void** arguments);
/* Returns true in the new run, and otherwise false when that has ended with `status`. */
bool fork_run(int* status);
void begin_run(void);
void end_run(void);

#endif
