#include <fmt/format.h>

#include "evaluate/slices/failures.hpp"
#include "helpers.hpp"
#include "host/session.hpp"

namespace aprkit::test {

TEST_CASE("a line that tells of a failure is told from counts and from passes", "[evaluate]") {
  for (const char* line :
       {"t.c:7:test_add:FAIL: Expected 1 Was 2", "t: t.c:3: main: Assertion `x' failed.",
        "not ok 3 - sums", "*** wrong length ***", "t.cpp:9: Failure", "expected 1, got 2"})
    CHECK(tells_of_failure(line));
  for (const char* line :
       {"Tests failed: 2", "12 Tests 1 Failures 0 Ignored", "t.c:7:must_fail:PASS",
        "ok 4 - parsing should fail", "[ RUN      ] fail", "3 passed, 1 failed", "failsafe",
        "SOME TESTS FAILED"})
    CHECK_FALSE(tells_of_failure(line));
}

TEST_CASE("the slices of a test are what its calls run, and together its coverage", "[evaluate]") {
  Dice dice(51);
  for (int round = 0; round < 4; ++round) {
    std::string calls;
    std::set<std::size_t> kinds;
    for (int count = 0; count < 200; ++count) {
      const std::size_t kind = dice.below(2 + round);
      kinds.insert(kind);
      calls += fmt::format("if (!setjmp(back)) pick({}, &back);\n", kind);
    }
    const Folder folder(
        {{"lib.c", R"(#include <setjmp.h>
static void leave(jmp_buf* back) { longjmp(*back, 1); }
int pick(int kind, jmp_buf* back) {
  if (kind == 0) leave(back);
  switch (kind) { case 1: return 1; case 2: return 2; case 3: return 3; }
  return 4;
})"},
         {"test.c",
          "#include <setjmp.h>\nint pick(int, jmp_buf*);\njmp_buf back;\nint main(void) {\n" +
              calls + "}"}});
    const Request request{
        .input = Project{folder.path(), fmt::format("cc -O{} lib.c test.c", round % 3), "./a.out"}};
    Session session(request, false);
    const PreparedSubject& prepared = session.prepared();
    REQUIRE(prepared.slices.passing.size() == kinds.size());
    std::vector<bool> sliced(prepared.runner.program().sites.size());
    for (const auto& [hash, features] : prepared.slices.features) {
      for (const Feature feature : features) sliced[feature / 3] = true;
    }
    REQUIRE(sliced == prepared.baseline.tests.front().reached_sites);
  }
}

TEST_CASE("a log of slices that a test has scribbled on names only sites that exist",
          "[evaluate]") {
  constexpr std::uint32_t features = 30;
  Dice dice(52);
  const Folder folder;
  for (int round = 0; round < 300; ++round) {
    std::vector<std::uint32_t> words{features, 1, 0, 0, 0, 2, 800, 0};
    while (words.size() < 208)
      words.push_back(
          dice.pick(std::vector<std::uint32_t>{0, 1, 1, 7, 24, 96, 104, 0x0a0a4120, ~0U}));
    folder.write("log",
                 {reinterpret_cast<const char*>(words.data()), words.size() * sizeof words[0]});
    const SliceLog log = read_slice_log(folder.path() / "log", features);
    for (const auto& [hash, own] : log.slices) REQUIRE(std::ranges::max(own) < features);
    for (const SliceFailure& failure : find_failures(log, "@@ -1 +1 @@\n+A\n"))
      REQUIRE(log.slices.contains(failure.calls.at(0).hash));
  }
}

}  // namespace aprkit::test
