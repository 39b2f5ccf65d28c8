/* Shared by the server's files. They join the user's program, which may have taken any ordinary
   name, so they prefix theirs and reach the C library only through reserved ones. */
#ifndef APRKIT_SERVER_H
#define APRKIT_SERVER_H

#include "runtime/server_protocol.h"

struct aprkit_request {
  int count;
  char* arguments[aprkit_most_arguments + 1];
  char text[aprkit_request_bytes];
};

/* Waits for the next request. Ends the process when aprkit has gone. */
void aprkit_receive(struct aprkit_request* request);
void aprkit_send(struct aprkit_reply reply);
/* Calls the program's main, and then exit. */
__attribute__((noreturn)) void aprkit_run_main(struct aprkit_request* request, char** environment);
__attribute__((noreturn)) void aprkit_quit(void);

__attribute__((noreturn)) void aprkit_serve_in_process(char** environment);

/* A copy of all the process's private, writable memory, apart from the stack below `stack_mark`. */
struct aprkit_image;
/* Null on failure. */
const struct aprkit_image* aprkit_save_image(const void* stack_mark);
void aprkit_restore_image(const struct aprkit_image* image);

/* Zeroed memory that images leave out. Null on failure. */
void* aprkit_map(unsigned long size);

#endif
