/* Between aprkit and the server in a woven program, one packet each way for each run. */
#ifndef APRKIT_SERVER_PROTOCOL_H
#define APRKIT_SERVER_PROTOCOL_H

/* A server that is started with an argument runs tests in its own process, and else in forks.
   A request is the run's arguments, the program's name first, each ended by a zero byte. */
enum { aprkit_channel = 198, aprkit_request_bytes = 32768, aprkit_most_arguments = 1024 };

struct aprkit_reply {
  /* As from wait(). */
  int status;
  /* The server should be replaced, as when the run has left processes behind. */
  int is_spent;
};

#endif
