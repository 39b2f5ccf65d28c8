/* Between aprkit and the driver, a library that is preloaded into a driven build's programs.

   APRKIT_DRIVER says what it does:
     record   Writes a log for each process that has woven code, and lets the process run.
     starts   The same for any woven build, with no table and no calls. With APRKIT_DRIVER_STUBS it
              records nothing, and the processes whose keys are listed there exit with 0 at once.
     process  Serves runs of the program (server_protocol.h), each in a fork taken before main.
     calls    Runs the program once, and keeps a fork of it, a checkpoint, at each of the calls in
              APRKIT_DRIVER_POINTS. It then serves runs from those, with other arguments.
   APRKIT_DRIVER_FOLDER holds the files that are named below, and APRKIT_DRIVER_TABLE is the path
   of the program's table. A point is "KEY OCCURRENCE NUMBER DISTANCE ", as in a line `s`.

   A log has lines of words. Numbers are hexadecimal, and so are the bytes of texts.
     P TEXT, D TEXT, A TEXT    the program, its working folder, and each argument
     E TEXT, G TEXT            each setting of its environment, and each name that it looks up
     I TEXT, F TEXT TEXT       its standard input; the path and contents of each file that it reads
     K KEY, X STATUS           with `starts`: a hash of its arguments, which its children find in
                               APRKIT_DRIVER_PARENT, and the status with which it exits
     s KEY OCCURRENCE NUMBER DISTANCE PATH
                               A call to vary. KEY is a hash of its function and plain arguments,
                               OCCURRENCE counts the calls with that key, and NUMBER all calls.
                               DISTANCE calls later, marked code is run along the PATH with that
                               hash, which is odd if the patch itself is run.
     p PATH                    the same hash for all that the process has done
     c FUNCTION, e             a call from test code begins, and ends
     a TYPE PATH VALUE         a value before the call; PATH is C, and starts with a parameter
     r TYPE PATH VALUE         a value after it; PATH may also start with `return`
     o                         the next call is the one that is varied
     m MARK                    a marked statement is run for the first time
     x COMPARISON LEFT RIGHT   the operands of a comparison, as the bits of doubles
     h BYTES BLOCKS            the run's end: how the heap has grown, and how many blocks it took
   A VALUE is `n` for a null pointer, `w` for one to nothing readable, `pADDRESS` for any other,
   `iNUMBER`, `fBITS` for a double, `sADDRESS:TEXT` for a string, or `bADDRESS:TEXT` for bytes. */
#ifndef APRKIT_DRIVER_PROTOCOL_H
#define APRKIT_DRIVER_PROTOCOL_H

#include <stdint.h>

#define APRKIT_DRIVER_REQUEST "aprkit-request"
#define APRKIT_DRIVER_LOG "aprkit-log"
#define APRKIT_DRIVER_ERRORS "aprkit-errors"
/* The working folder of a served process. */
#define APRKIT_DRIVER_RUN "aprkit-run"

enum {
  aprkit_most_checkpoints = 96,
  aprkit_most_parameters = 16,
  aprkit_most_marks = 512,
  aprkit_most_comparisons = 128,
  /* Of an argument, a file or standard input. */
  aprkit_longest_text = 1 << 15,
  /* Those below are in statements that the patch changes, and the others are near those. */
  aprkit_first_near_mark = aprkit_most_marks / 2,
  aprkit_first_near_comparison = aprkit_most_comparisons / 2
};

/* A table has this header, then its types, members and functions, and then the text of the names.
   The functions are in the order of their names. */
struct aprkit_table {
  uint32_t types;
  uint32_t members;
  uint32_t functions;
};

enum {
  aprkit_other_type,
  aprkit_void_type,
  aprkit_character_type,
  aprkit_signed_type,
  aprkit_unsigned_type,
  aprkit_real_type,
  aprkit_pointer_type,
  aprkit_array_type,
  aprkit_structure_type
};

struct aprkit_type {
  uint32_t kind;
  uint32_t size;
  uint32_t is_const;
  uint32_t element;
  /* A structure that its users cannot look into has none. */
  uint32_t first_member;
  uint32_t members;
};

/* Of a structure; or a parameter. */
struct aprkit_member {
  uint32_t name;
  uint32_t type;
  uint32_t bit;
  /* 0 unless it is a bit-field. */
  uint32_t width;
  /* For a pointer to bytes: 1 + the position of the sibling that has their number or their end. */
  uint32_t extent;
};

struct aprkit_function {
  uint32_t name;
  uint32_t first_parameter;
  uint32_t parameters;
  uint32_t result;
  /* Whether it has an argument that can be varied. */
  uint32_t is_variable;
};

/* A request has this header, and then its replacements, each followed by its bytes. */
struct aprkit_driver_request {
  uint32_t point;
  uint32_t milliseconds;
  /* The log also gets the calls before the point. */
  uint32_t wants_history;
  uint32_t checks_leaks;
  uint32_t replacements;
};

enum {
  /* The bytes are the argument. */
  aprkit_as_value,
  /* It points to a new block of just these bytes. */
  aprkit_as_block,
  /* They overwrite what it points to. */
  aprkit_in_place,
  /* It points so many bytes into the latest block. */
  aprkit_as_offset
};

struct aprkit_replacement {
  uint32_t parameter;
  uint32_t manner;
  uint32_t size;
};

#endif
