#include "process/child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>

#include <array>
#include <csignal>

#include "helpers.hpp"

namespace aprkit::test {

TEST_CASE("a child gives its status and both streams, or why it did not start", "[process]") {
  const Folder folder;
  const ChildEnd end =
      run_child({"sh", "-c", "pwd; echo b >&2; exit 3"}, folder.path(), Seconds(60));
  CHECK(end.status == 3);
  CHECK(end.output == folder.path().string() + "\n");
  CHECK(end.errors == "b\n");
  CHECK(run_child({"sleep", "600"}, folder.path(), Seconds(0.05)).timed_out);
  const ChildEnd absent = run_child({"./absent"}, folder.path(), Seconds(60));
  CHECK(absent.status == 127);
  CHECK(contains(absent.errors, "No such file"));
}

TEST_CASE("a child ends when its parent is killed", "[process]") {
  // The pipe hangs up when the last process that holds it has ended.
  std::array<int, 2> ends{};
  REQUIRE(::pipe2(ends.data(), O_CLOEXEC) == 0);
  const Descriptor reading(ends[0]);
  const pid_t parent = ::fork();
  if (parent == 0) {
    const Child child({.arguments = {"sleep", "100"},
                       .descriptors = {{STDOUT_FILENO, ends[1]}},
                       .last_signal = SIGKILL});
    ::raise(SIGKILL);
  }
  ::close(ends[1]);
  int status = 0;
  ::waitpid(parent, &status, 0);
  REQUIRE(WTERMSIG(status) == SIGKILL);
  pollfd event{reading.get(), POLLIN, 0};
  CHECK(::poll(&event, 1, 50'000) == 1);
}

}  // namespace aprkit::test
