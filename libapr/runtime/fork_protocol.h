/* Between aprkit and a program's fork server, one packet each way for each run. */
#ifndef APRKIT_FORK_PROTOCOL_H
#define APRKIT_FORK_PROTOCOL_H

/* A request is the run's arguments, the program's name first, each ended by a zero byte. */
enum { aprkit_channel = 198, aprkit_request_bytes = 32768, aprkit_most_arguments = 1024 };

struct aprkit_fork_reply {
  /* As from wait(). */
  int status;
  /* The run left processes behind, so the server's sandbox should be cleared. */
  int has_strays;
};

#endif
