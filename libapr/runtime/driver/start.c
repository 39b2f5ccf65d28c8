/* The driver takes over just before `main`, in a program that has woven code. protocol.h says what
   it does then. */

#include <dlfcn.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "runtime/driver/driver.h"
#include "runtime/server_protocol.h"

typedef int Main(int, char**, char**);
typedef int Starter(Main*, int, char**, void*, void*, void*, void*);

static Main* program_main;
static char* served_arguments[aprkit_most_arguments + 1];

/* Returns how many arguments the request has. */
static int receive_request(void) {
  static char text[aprkit_request_bytes];
  const ssize_t size = recv(aprkit_channel, text, sizeof text, 0);
  if (size <= 0) _exit(0);
  int count = 0;
  for (ssize_t i = 0; i < size && count < aprkit_most_arguments; ++i) {
    if (i == 0 || text[i - 1] == 0) served_arguments[count++] = text + i;
  }
  served_arguments[count] = NULL;
  return count;
}

/* A replay gives it through a pipe, and some programs treat a file differently. */
static void pipe_standard_input(void) {
  static char text[aprkit_longest_text];
  int ends[2];
  const ssize_t size = read(STDIN_FILENO, text, sizeof text);
  if (size < 0 || pipe2(ends, O_NONBLOCK) != 0 || write(ends[1], text, size) < 0) _exit(1);
  dup2(ends[0], STDIN_FILENO);
  close(ends[0]);
  close(ends[1]);
}

/* Returns only in a run, with the number of its arguments. */
static int serve_processes(void) {
  for (;;) {
    const int count = receive_request();
    struct aprkit_reply reply = {0, 0};
    if (fork_run(&reply.status)) {
      close(aprkit_channel);
      if (chdir(driver_file(APRKIT_DRIVER_RUN)) != 0) _exit(1);
      pipe_standard_input();
      begin_run();
      return count;
    }
    send(aprkit_channel, &reply, sizeof reply, MSG_NOSIGNAL);
  }
}

static int start_main(int count, char** arguments, char** environment) {
  const char* mode = getenv("APRKIT_DRIVER");
  const char* folder = getenv("APRKIT_DRIVER_FOLDER");
  const char* table = getenv("APRKIT_DRIVER_TABLE");
  const char* points = getenv("APRKIT_DRIVER_POINTS");
  if (mode != NULL && strcmp(mode, "window") == 0) {
    unsetenv("APRKIT_DRIVER");
    await_window();
    return program_main(receive_request(), served_arguments, environ);
  }
  if (mode == NULL || folder == NULL) return program_main(count, arguments, environment);
  set_driver_folder(folder);
  if (strcmp(mode, "starts") == 0) note_start(count, arguments);
  if (table == NULL || !has_woven_code() || !load_table(table))
    return program_main(count, arguments, environment);
  if (strcmp(mode, "record") == 0) {
    begin_recording(count, arguments);
    return program_main(count, arguments, environment);
  }
  if (points != NULL) read_points(points);
  /* The programs that this one starts run as usual. */
  unsetenv("APRKIT_DRIVER");
  if (points == NULL) {
    count = serve_processes();
  } else {
    count = receive_request();
    serve_points();
  }
  return program_main(count, served_arguments, environ);
}

APRKIT_EXPORTED Starter start_program __asm__("__libc_start_main");
int start_program(Main* own_main, int count, char** arguments, void* start, void* end,
                  void* loader_end, void* stack) {
  program_main = own_main;
  Starter* real = (Starter*)dlsym(RTLD_NEXT, "__libc_start_main");
  return real(start_main, count, arguments, start, end, loader_end, stack);
}
