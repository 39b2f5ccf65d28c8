#include <aprkit/aprkit.hpp>
#include <aprkit/lab.hpp>
#include <aprkit/rig.hpp>
#include <aprkit/testing.hpp>

#include "scripted.hpp"

namespace aprkit::test {
namespace {

static_assert(std::is_same_v<Lab, DifferentialTester> && std::is_same_v<Rig, InstrumentedBuild>);

constexpr const char* doubler = R"(#include <stdio.h>
int main(void) {
  int n;
  if (scanf("%d", &n) != 1) return 1;
  printf("%d\n", n + 2);
}
)";

class CountsChanges : public Oracle {
public:
  Judgement judge(const OracleContext& context) override {
    const DifferentialTester tester = context.tester().value();
    std::size_t changed = 0;
    for (std::size_t i = 0; i < tester.samples().size(); ++i)
      changed +=
          tester.agree(tester.behaviour({})[i], tester.behaviour(context.edits())[i]) ? 0 : 1;
    return {changed > 1 ? Finding::doubts : Finding::supports, context.option<std::string>("word")};
  }
};

}  // namespace

TEST_CASE("a fixture runs each kind of component by itself", "[commands]") {
  Registry registry;
  registry.add_localizer<Everywhere>("everywhere", "");
  registry.add_oracle<CountsChanges>("changes", "").text("word", "usual", "");
  registry.add_repairer("scripted", "", [] {
    return std::make_unique<Scripted>([](const RepairContext& context) {
      // The failing test does not get to `return 1`.
      for (const Suspect& suspect : context.suspects()) CHECK(suspect.node.text() != "return 1;");
      for (const char* text : {"n * 2", "n + n", "2 * n"})
        context.submit({splice_at(context.program(), "n + 2", text)});
      return SearchEnd::exhausted;
    });
  });
  Fixture fixture(registry, doubler, {{{"2\n"}, "4\n"}, {{"5\n"}, "10\n"}},
                  {{"changes.word", "set"}});

  CHECK(fixture.rank("everywhere").front().node.line() == 5);
  const std::vector<Candidate> found = fixture.search("scripted", 2);
  REQUIRE(found.size() == 2);
  CHECK(found.back().front().text() == "n + n");
  const Judgement judgement = fixture.judge("changes", found.front());
  CHECK(judgement.finding == Finding::doubts);
  CHECK(judgement.reason == "set");

  const Candidate wrong{splice_at(fixture.program(), "n + 2", "n")};
  CHECK(contains(error_from([&] { fixture.judge("changes", wrong); }), "not plausible"));
  CHECK(contains(error_from([&] { fixture.rank("absent"); }), "no localizer 'absent'"));
}

}  // namespace aprkit::test
