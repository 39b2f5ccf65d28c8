#include "evaluate/confirmer.hpp"
#include "helpers.hpp"
#include "host/session.hpp"
#include "source/edit/render.hpp"

namespace aprkit::test {

TEST_CASE("a harmful candidate is contained, and the next is judged fairly", "[evaluate]") {
  const Folder folder({{"main.c", R"(#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#define SPIN for (;;)
int main(void) {
  FILE* data = fopen("data.txt", "r");
  if (!data || access("litter", F_OK) == 0) return 1;
  putchar(fgetc(data));
  return 0;
})"},
                       {"data.txt", "x"},
                       {"tests/a.out", "x"}});
  Request request = folder.request();
  request.jobs = 1;
  request.engine = GENERATE(Engine::automatic, Engine::rebuild);
  request.use_namespaces = GENERATE(true, false);
  Session session(request, false);
  const Node site = site_at(Program(session.prepared().runner.program()), "putchar");

  int round = 0;
  for (const char* harm :
       {"for (;;) ;", "SPIN ;", "for (;;) puts(\"flood\");", "sleep(600);",
        "for (;;) memset(malloc(1 << 26), 1, 1 << 26);", "return main() + 1;",
        "if (fork() == 0) { setsid(); sleep(600); } exit(1);",
        R"(unlink("data.txt"); unlink("program"); fopen("litter", "w"); exit(1);)",
        "kill(getppid(), SIGKILL); exit(1);", "close(0); close(1);"}) {
    INFO(harm);
    const std::vector<Candidate> candidates = {
        {Edit::insert_before(site, harm)},
        {Edit::insert_before(site, "(void)" + std::to_string(++round) + ";")}};
    const std::vector<Evaluation> evaluations = session.evaluator().screen(candidates);
    CHECK(evaluations[0].status == Evaluation::Status::ran);
    CHECK_FALSE(evaluations[0].passes_all());
    CHECK(evaluations[1].passes_all());
  }
  CHECK(folder.shell("ls") == "data.txt\nmain.c\ntests\n");
}

TEST_CASE("coverage is kept when a test crashes or hangs", "[evaluate]") {
  const Folder folder({{"main.c", R"(#include <stdio.h>
#include <unistd.h>
int main(void) {
  int c = getchar();
  if (c == 'c') *(volatile int*)0 = 1;
  while (c == 'l') c += 0;
  if (c == 's') pause();
  return 0;
})"},
                       {"tests/crash.in", "c"},
                       {"tests/crash.out", ""},
                       {"tests/loop.in", "l"},
                       {"tests/loop.out", ""},
                       {"tests/sleep.in", "s"},
                       {"tests/sleep.out", ""}});
  Request request = folder.request();
  request.test_timeout = Seconds(1);
  Session session(request, true);
  const Program program(session.prepared().runner.program());
  const auto check = [&](std::size_t index, TestOutcome outcome, const char* last) {
    const Test test(session.prepared().baseline.tests[index]);
    CHECK(test.outcome() == outcome);
    CHECK(test.executes(site_at(program, last)));
    CHECK_FALSE(test.executes(site_at(program, "return")));
  };
  check(0, TestOutcome::crashed, "*(volatile");
  check(1, TestOutcome::timed_out, "c += 0");
  check(2, TestOutcome::timed_out, "pause");
}

TEST_CASE("a patch that passes by reading unset memory is not confirmed", "[evaluate]") {
  const Folder folder({{"main.c", R"(#include <stdio.h>
#include <stdlib.h>
int main(void) {
  int local[900], *heap = malloc(sizeof *heap);
  local[0] = 0;
  *heap = 0;
  printf("%d", local[0] <= 0 && *heap <= 0);
  return 0;
})"},
                       {"tests/a.out", "1"}});
  const Request request = folder.request();
  Session session(request, false);
  const Program program(session.prepared().runner.program());
  Confirmer confirmer(session.prepared(), false);
  const auto objection = [&](const Edit& edit) {
    return confirmer.confirm(render(Candidate{edit}).value()).reason;
  };
  CHECK(objection(Edit::replace(site_at(program, "*heap = 0"), "*heap = -1;")).empty());
  CHECK(contains(objection(Edit::remove(site_at(program, "*heap = 0"))), "uninitialised"));
  CHECK_FALSE(objection(Edit::remove(site_at(program, "local[0] = 0"))).empty());
  CHECK_FALSE(objection(Edit::replace(site_at(program, "printf"),
                                      "{ char own[99]; putchar(own[0] == 'Z' ? '0' : '1'); }"))
                  .empty());
  CHECK(contains(objection(Edit::remove(site_at(program, "printf"))), "In a real build"));
  CHECK(contains(objection(Edit::replace(site_at(program, "printf"), "missing();")),
                 "does not build"));
}

TEST_CASE("edits that only the real build rejects do not spoil their batch", "[evaluate]") {
  const Folder folder({{"main.c", R"(#ifdef __clang__
#define ODD (void)0
#else
#define ODD 1 +
#endif
int main(void) { int n = 1; return n; })"},
                       {"tests/a.exit", "0"}});
  const Request request = folder.request();
  Session session(request, true);
  const Node site = site_at(Program(session.prepared().runner.program()), "return");
  const std::string culprit = GENERATE("ODD;", "undefined_function();");
  std::vector<Candidate> candidates;
  candidates.reserve(64);
  for (int i = 0; i < 64; ++i) {
    candidates.push_back(
        {Edit::insert_before(site, i == 40 ? culprit : "n -= " + std::to_string(i) + ";")});
  }
  const std::size_t builds_before = session.run_control().compilations;
  const std::vector<Evaluation> evaluations = session.evaluator().screen(candidates);
  CHECK(session.run_control().compilations - builds_before <= (culprit == "ODD;" ? 3 : 16));
  for (std::size_t i = 0; i < evaluations.size(); ++i) {
    CHECK(evaluations[i].passes_all() == (i == 1));
    CHECK((evaluations[i].status == Evaluation::Status::does_not_compile) == (i == 40));
  }
}

TEST_CASE("a test that probes disturb falls back to real builds", "[evaluate]") {
  // The program can tell that it is woven, as one with undefined behaviour can.
  const Folder folder({{"main.c", R"(#include <stdio.h>
int main(void) {
  int c = getchar();
#ifdef APRKIT_STEP
  if (c == 'b') return 1;
#endif
  putchar(c);
  return 0;
})"},
                       {"tests/a.in", "a"},
                       {"tests/a.out", "a"},
                       {"tests/b.in", "b"},
                       {"tests/b.out", "b"}});
  const Request request = folder.request();
  Session session(request, false);
  CHECK(session.prepared().baseline.summary().rebuilt == std::vector<std::string>{"b"});
  const Node site = site_at(Program(session.prepared().runner.program()), "putchar");
  const std::vector<Candidate> candidates = {{Edit::insert_before(site, "c += 0;")},
                                             {Edit::insert_before(site, "c = 'a';")}};
  const std::vector<Evaluation> evaluations = session.evaluator().screen(candidates);
  CHECK(evaluations[0].passes_all());
  CHECK(evaluations[1].outcomes == std::vector{TestOutcome::passed, TestOutcome::failed});
}

}  // namespace aprkit::test
