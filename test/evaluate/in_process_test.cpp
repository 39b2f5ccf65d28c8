#include "helpers.hpp"
#include "host/session.hpp"

namespace aprkit::test {

TEST_CASE("a run in process leaves nothing for the next, however it ends", "[evaluate]") {
  const Folder folder(Overlay{{"main.c", R"(#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
static int calls, large[3000000], preset = 7;
static int deep(int n) { return deep(n + 1) + 1; }
int main(int count, char** words) {
  char line[8] = "", *heap = calloc(1, 5000000);
  const int mode = getchar();
  printf("%d %d %d %d %d %d %s ", ++calls, large[2999999]++, preset++, heap[4000000]++, rand(),
         count, getenv("TMPDIR"));
  printf("%p %s", malloc(20), strtok(fgets(line, 4, stdin), " "));
  if (mode == 'e') exit(3);
  if (mode == 's') *(volatile int*)0 = 1;
  if (mode == 'z') calls /= mode - 'z';
  if (mode == 'a') assert(!mode);
  if (mode == 'd') deep(0);
  if (mode == 'l') for (;;) calls++;
  if (mode == 'f') for (;;) puts("a flood of output");
  if (mode == 'o') memset(line, 1, mode * 8);
  if (mode == 'w') memset(stdout, 1, 200);
  return 0;
})"}});
  for (const char mode : std::string("nesazdlfow")) {
    const std::string name = std::string("tests/") + mode;
    folder.write(name + ".in", mode + std::string("x y and more than is read"));
    folder.write(name + ".exit", "0");
  }
  folder.write("tests/e.args", "one two");
  Request request = folder.request("-w");
  request.test_timeout = Seconds(2);
  Session session(request, false);
  const PreparedSubject& prepared = session.prepared();
  REQUIRE(prepared.probed.snapshot.startup == Startup::in_process);

  const auto run = [&](TestRecord test, Startup startup) {
    test.startup = startup;
    return prepared.runner.run_woven(prepared.runner.pool().lead(), prepared.probed.snapshot, test,
                                     {}, fill_bytes[0]);
  };
  // Addresses differ between the ways of starting, but not between runs.
  const auto without_address = [](const std::string& output) {
    return output.substr(0, output.find("0x"));
  };
  std::vector<TestRun> reference;
  reference.reserve(prepared.baseline.tests.size());
  for (const TestRecord& test : prepared.baseline.tests)
    reference.push_back(run(test, Startup::exec));
  std::map<std::size_t, std::string> first_outputs;
  Dice dice(13);
  for (int round = 0; round < 200; ++round) {
    const TestRecord& test = dice.pick(prepared.baseline.tests);
    const TestRun result = run(test, Startup::in_process);
    INFO(test.name());
    REQUIRE(result.outcome == reference[test.index].outcome);
    REQUIRE(without_address(result.output) == without_address(reference[test.index].output));
    REQUIRE(result.output == first_outputs.try_emplace(test.index, result.output).first->second);
  }
}

TEST_CASE("a program that could leave more behind gets a process for each run", "[evaluate]") {
  const auto startup = [](const std::string& statement, const std::string& cflags) {
    const Folder folder({{"main.c",
                          "#include <math.h>\n#include <signal.h>\n#include <stdio.h>\nint "
                          "main(int n, char** w) { " +
                              statement + " }"},
                         {"tests/a.exit", "0"}});
    const Request request = folder.request(cflags);
    return Session(request, false).prepared().probed.snapshot.startup;
  };
  CHECK(startup(R"(scanf("%d", &n); printf("%f", sqrtf(n));)", "-O2 -D_FORTIFY_SOURCE=2") ==
        Startup::in_process);
  CHECK(startup(R"(fopen("a", "r");)", "") == Startup::fork);
  CHECK(startup("signal(SIGINT, SIG_IGN);", "") == Startup::fork);
  CHECK(startup("", "-static") == Startup::fork);
  CHECK(startup("", "-fsanitize=undefined") == Startup::exec);
}

}  // namespace aprkit::test
