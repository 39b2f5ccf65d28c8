/* Preloaded in the fallback sandbox, to make up for what namespaces would give.

   /tmp and /dev/shm cannot be written there, so it moves into TMPDIR what would go to those
   whatever TMPDIR says: tmpfile's files, shared memory, and sockets. And woven programs inherit the
   control block there, so it opens that again if a test runner has closed it. */

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <unistd.h>

#define EXPORTED __attribute__((visibility("default")))

/* As in process/agent/protocol.hpp. */
enum { control_descriptor = 199 };

/* A program may have cleared its environment by the time that it asks. */
static const char* folder = "/tmp";

/* What follows `start` in `setting`, or null. */
static const char* value_after(const char* start, const char* setting) {
  while (*start != 0 && *start == *setting) {
    ++start;
    ++setting;
  }
  return *start == 0 ? setting : NULL;
}

static void restore_control_block(const char* path) {
  if (syscall(SYS_fcntl, control_descriptor, F_GETFD) >= 0) return;
  const long file = syscall(SYS_openat, AT_FDCWD, path, O_RDWR);
  if (file < 0 || file == control_descriptor) return;
  syscall(SYS_dup3, file, control_descriptor, 0);
  syscall(SYS_close, file);
}

/* This runs before the constructors of all other libraries, which may be woven. So the C library
   is not ready, and has no environment yet. */
__attribute__((constructor)) static void start_up(int count, char** arguments, char** environment) {
  (void)count;
  (void)arguments;
  const int error = errno;
  for (; *environment != NULL; ++environment) {
    const char* temporary = value_after("TMPDIR=", *environment);
    const char* control = value_after("APRKIT_CONTROL=", *environment);
    if (temporary != NULL) folder = temporary;
    if (control != NULL) restore_control_block(control);
  }
  errno = error;
}

EXPORTED FILE* tmpfile(void) {
  char name[PATH_MAX];
  snprintf(name, sizeof name, "%s/tmpfile-XXXXXX", folder);
  const int file = mkstemp(name);
  if (file < 0) return NULL;
  unlink(name);
  return fdopen(file, "w+b");
}

EXPORTED FILE* tmpfile64(void) { return tmpfile(); }

static const char* shared_memory_path(const char* name, char path[static PATH_MAX]) {
  snprintf(path, PATH_MAX, "%s/shm-%s", folder, name + strspn(name, "/"));
  return path;
}

EXPORTED int shm_open(const char* name, int oflag, mode_t mode) {
  char path[PATH_MAX];
  return open(shared_memory_path(name, path), oflag | O_NOFOLLOW | O_CLOEXEC, mode);
}

EXPORTED int shm_unlink(const char* name) {
  char path[PATH_MAX];
  return unlink(shared_memory_path(name, path));
}

/* Makes the system call, for which a socket that is directly in /tmp lies in TMPDIR. Criterion's
   test programs have such a socket. */
static int with_moved_socket(long call, int socket, const struct sockaddr* address,
                             socklen_t size) {
  static const char start[] = "/tmp/";
  const size_t skipped = offsetof(struct sockaddr_un, sun_path) + strlen(start);
  struct sockaddr_un moved = {.sun_family = AF_UNIX};
  if (address != NULL && size > skipped && size <= sizeof moved && address->sa_family == AF_UNIX &&
      strncmp(((const struct sockaddr_un*)address)->sun_path, start, strlen(start)) == 0) {
    const char* name = (const char*)address + skipped;
    const size_t length = strnlen(name, size - skipped);
    if (memchr(name, '/', length) == NULL &&
        snprintf(moved.sun_path, sizeof moved.sun_path, "%s/%.*s", folder, (int)length, name) <
            (int)sizeof moved.sun_path)
      return (int)syscall(call, socket, &moved, sizeof moved);
  }
  return (int)syscall(call, socket, address, size);
}

/* They are named by labels, since the C library declares them with a union of its own. */
EXPORTED int bind_moved(int socket, const struct sockaddr* address, socklen_t size) __asm__("bind");
EXPORTED int connect_moved(int socket, const struct sockaddr* address,
                           socklen_t size) __asm__("connect");

int bind_moved(int socket, const struct sockaddr* address, socklen_t size) {
  return with_moved_socket(SYS_bind, socket, address, size);
}

int connect_moved(int socket, const struct sockaddr* address, socklen_t size) {
  return with_moved_socket(SYS_connect, socket, address, size);
}

/* A program with AddressSanitizer would refuse to start behind another library. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming) */
EXPORTED const char* __asan_default_options(void) { return "verify_asan_link_order=0"; }
