/* Tells what the driver may read, since a program's pointers may lead anywhere. */

#include <errno.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "runtime/driver/driver.h"

enum { page_bytes = 4096, known_pages = 64 };

extern const char* first_poisoned(const void* start,
                                  size_t size) __asm__("__asan_region_is_poisoned")
    __attribute__((weak));

static uintptr_t readable_pages[known_pages];

void forget_readable_pages(void) {
  for (int i = 0; i < known_pages; ++i) readable_pages[i] = 0;
}

static bool is_readable_page(uintptr_t page) {
  if (page == 0) return false;
  if (readable_pages[page % known_pages] == page) return true;
  /* The kernel reads the new mask before it finds that -1 asks for nothing. */
  const int error = errno;
  syscall(SYS_rt_sigprocmask, -1, page * page_bytes, NULL, sizeof(uint64_t));
  const bool is_readable = errno != EFAULT;
  errno = error;
  if (is_readable) readable_pages[page % known_pages] = page;
  return is_readable;
}

size_t readable_bytes(const void* start, size_t size) {
  const uintptr_t first = (uintptr_t)start;
  size_t readable = 0;
  while (readable < size && is_readable_page((first + readable) / page_bytes))
    readable += page_bytes - ((first + readable) % page_bytes);
  if (readable > size) readable = size;
  const char* poisoned =
      first_poisoned != NULL && readable > 0 ? first_poisoned(start, readable) : NULL;
  return poisoned != NULL ? (size_t)(poisoned - (const char*)start) : readable;
}

size_t string_length(const char* start, size_t most) {
  enum { stretch = 64 };
  size_t length = 0;
  while (length < most) {
    const size_t readable = readable_bytes(start + length, stretch);
    for (size_t i = 0; i < readable; ++i, ++length) {
      if (length == most || start[length] == 0) return length;
    }
    if (readable < stretch) break;
  }
  return length;
}
