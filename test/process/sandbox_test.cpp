#include <netinet/in.h>
#include <sys/socket.h>

#include "helpers.hpp"
#include "process/worker_pool.hpp"
#include "support/shell.hpp"

namespace aprkit::test {
namespace {

/// One worker, and a folder of the user's that it can see.
class Cell {
public:
  explicit Cell(bool use_namespaces)
      : pool_({.use_namespaces = use_namespaces,
               .mount_point = "/tmp/.tree",
               .visible = {home.path()}},
              run_control_) {}

  [[nodiscard]] Worker& worker() const { return pool_.lead(); }
  [[nodiscard]] RunResult run(const std::string& script, agent::Limits limits = {},
                              Seconds time = Seconds(120)) const {
    return worker().run({{"bash", "-c", script}, worker().tree_inside(), {}, limits}, {time, "in"});
  }

  const Folder home{Overlay{{"precious", "kept"}}};

private:
  Request request_;
  RunControl run_control_{request_, Seconds(600)};
  WorkerPool pool_;
};

}  // namespace

TEST_CASE("a sandbox runs commands and holds them to their limits", "[process]") {
  const Cell cell(GENERATE(true, false));
  using Kind = ProcessEnd::Kind;
  const RunResult result = cell.run("cat; echo hidden >&2; echo made >file; exit 3");
  CHECK(result.output == "in");
  CHECK(result.end.code == 3);
  CHECK(read_file(cell.worker().tree() / "file") == "made\n");

  CHECK(cell.run("kill -SEGV $$").end.kind == Kind::signalled);
  CHECK(cell.run("while :; do :; done", {}, Seconds(0.1)).end.kind == Kind::timed_out);
  CHECK(cell.run("exec yes", {.file_bytes = 5000}).output.size() == 5000);
  CHECK(
      cell.run("x=$(head -c 80000000 /dev/zero | tr '\\0' a); sleep 60", {.memory_bytes = 40 << 20})
          .end.kind == Kind::over_limit);
  CHECK(cell.run("for i in $(seq 40); do sleep 60 & done; wait", {.processes = 20}).end.kind ==
        Kind::over_limit);
  CHECK(cell.run("echo still").output == "still\n");
}

TEST_CASE("nothing that a command starts outlives it", "[process]") {
  const Cell cell(GENERATE(true, false));
  const std::string stray =
      "(setsid sh -c 'flock 9; echo >ready; exec sleep 600' 9>lock &); until [ -e ready ]; do :; "
      "done";
  REQUIRE(cell.run(stray).end.succeeded());
  CHECK(cell.run("flock -n lock true").end.succeeded());
}

TEST_CASE("a command can read the user's files but not change them, nor connect", "[process]") {
  const Cell cell(GENERATE(true, false));
  if (!cell.worker().confines_writes()) {
    WARN("this kernel has no Landlock, so the fallback confines nothing");
    return;
  }
  const std::string file = quote_word((cell.home.path() / "precious").string());
  CHECK(cell.run("echo lost >" + file + "; rm -f " + file + "; cat " + file).output == "kept");
  if (cell.worker().isolation() != Isolation::namespaces) return;

  const Descriptor server(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
  socklen_t size = sizeof address;
  auto* generic = reinterpret_cast<sockaddr*>(&address);
  REQUIRE(::bind(server.get(), generic, size) == 0);
  REQUIRE(::listen(server.get(), 4) == 0);
  REQUIRE(::getsockname(server.get(), generic, &size) == 0);
  const std::string connect = ": </dev/tcp/127.0.0.1/" + std::to_string(ntohs(address.sin_port));
  CHECK(cell.home.shell("bash -c '" + connect + "'").empty());
  CHECK_FALSE(cell.run(connect).end.succeeded());
}

TEST_CASE("a scratch folder that a killed run left is removed, and a live one is not",
          "[process]") {
  const Scratch live;
  const fs::path left = live.path().string() + "-left";
  fs::copy(live.path(), left);
  const Scratch next;
  CHECK_FALSE(fs::exists(left / "locked-by-aprkit"));
  CHECK(fs::exists(live.path()));
}

}  // namespace aprkit::test
