#include "evaluate/caching_evaluator.hpp"
#include "evaluate/minimization.hpp"
#include "helpers.hpp"

namespace aprkit::test {
namespace {

constexpr const char* copier = R"(#include <stdio.h>
#include <stdlib.h>
int main(int argc, char** argv) {
  FILE* in = argc > 1 ? fopen(argv[1], "r") : stdin;
  FILE* out = argc > 2 ? fopen(argv[2], "w") : stdout;
  int limit = 3;
  int n = 0, status = 0;
  if (fscanf(in, "%d", &n) != 1) return 2;
  if (n > limit) n = n - 1;
  if (getenv("LOUD")) fprintf(stderr, "%d\n", n + 0);
  status = n == 6;
  fprintf(out, "%d\n", n * 2);
  return status;
}
)";

/// Each waits, as a slow harness would, so that replaying its processes is worth while.
constexpr const char* scripts = R"sh(sleep 0.02
cd "$(mktemp -d)" && tool=$OLDPWD/tool && echo 4 >four && echo 7 >seven
case $1 in
  pipe) test "$(echo 4 | $tool)" = 8 ;;
  written) $tool four result && test "$(cat result)" = 8 ;;
  errors) test "$(LOUD=1 $tool four 2>&1 >/dev/null)" = 4 ;;
  chain) test "$($tool four)" = 8 && test "$(echo 9 | $tool)" = 16 ;;
  status) $tool four && $tool seven && $tool four ;;
  slow) sleep 0.6 && $tool four && echo 5 | $tool && $tool seven ;;
  passing) test "$(echo 2 | $tool)" = 4 ;;
esac
)sh";

class ScriptedProject {
public:
  explicit ScriptedProject(std::vector<std::string> tests)
      : request_{.input = Project{folder_.path(), "cc -o tool tool.c", "sh test.sh {}",
                                  std::move(tests)},
                 .jobs = 1,
                 .on_message = [this](LogLevel, std::string_view text) { log_.append(text); }} {}

  [[nodiscard]] const PreparedSubject& prepared() const { return prepared_; }
  [[nodiscard]] Edit splice(std::string_view from, std::string to) const {
    return splice_at(Program(prepared_.runner.program()), from, std::move(to));
  }
  [[nodiscard]] const std::string& log() const { return log_; }

private:
  Folder folder_{{{"tool.c", copier}, {"test.sh", scripts}}};
  std::string log_;
  Request request_;
  RunControl run_control_{request_, Seconds(600)};
  PreparedSubject prepared_{make_subject(request_, {}, {}, {}), request_, run_control_, true};
};

}  // namespace

TEST_CASE("replayed processes decide a candidate as its real test does", "[evaluate]") {
  const std::string name = GENERATE("pipe", "written", "errors", "chain", "status", "slow");
  const ScriptedProject project({name, "passing"});
  const PreparedSubject& prepared = project.prepared();
  const std::vector<std::pair<std::string, std::vector<std::string>>> choices{
      {"limit = 3", {"limit = 4", "limit = 5", "limit = 9", "limit = 0"}},
      {"n - 1", {"n", "n - 2", "4", "n / 0"}},
      {"n + 0", {"n + 1", "4"}},
      {"n == 6", {"0", "n == 5", "n == 3"}},
      {"n * 2", {"n + 5", "8", "n * 2 + 2"}}};
  Dice dice(7);
  std::vector<Candidate> candidates(name == "slow" ? 16 : 40);
  for (Candidate& edits : candidates) {
    for (const auto& [from, others] : choices) {
      if (dice.below(3) == 0) edits.push_back(project.splice(from, dice.pick(others)));
    }
  }
  MutantSchema schema(prepared);
  std::vector<std::vector<MutantSchema::SwitchId>> plans;
  std::set<MutantSchema::SwitchId> needed;
  for (const Candidate& edits : candidates) {
    plans.push_back(schema.identify(plan_switches(edits).value_or(std::vector<Switch>())));
    needed.insert(plans.back().begin(), plans.back().end());
  }
  Worker& worker = prepared.runner.pool().lead();
  schema.provide(worker, needed, {});

  std::size_t passes = 0;
  std::size_t spared = 0;
  const TestRecord& test = prepared.baseline.tests.front();
  for (const auto& ids : plans) {
    const std::vector<Flag> flags = schema.flags(ids);
    const TestRun real = prepared.runner.run_woven(worker, schema.build(), test, flags, 0xA5);
    const TestRun quick =
        prepared.replays.run(worker, schema.build(), test, flags, schema.gates(ids), 0xA5);
    CHECK((quick.outcome == TestOutcome::passed) == (real.outcome == TestOutcome::passed));
    passes += real.outcome == TestOutcome::passed ? 1 : 0;
    spared += quick.time == Seconds(0) ? 1 : 0;
  }
  INFO(project.log());
  CHECK(passes > 0);
  CHECK(spared >= 5);
}

TEST_CASE("an offer loses the parts that no test needs", "[evaluate]") {
  const ScriptedProject project({"pipe"});
  CachingEvaluator evaluator(project.prepared(), Engine::automatic);
  const Edit fix = project.splice("limit = 3", "limit = 4");
  const Edit format = project.splice("d\\n\", n + 0", "i\\n\", n + 0");
  const Edit word = project.splice("OUD", "OUDER");
  std::array offers{Offer{{project.splice("n == 6", "0"), fix, format}}, Offer{{fix, word}}};
  minimize(offers, evaluator);
  CHECK(offers[0].edits == Candidate{fix});
  CHECK(offers[1].edits == Candidate{fix, word});
}

TEST_CASE("a run whose log nobody reads has no names looked up for a sanitizer", "[evaluate]") {
  const ScriptedProject project({"pipe"});
  const auto skips = [&](const RunConditions& conditions) {
    return std::ranges::any_of(
        limited_command({"tool"}, project.prepared().runner.pool().lead(), conditions).environment,
        [](const std::string& setting) { return setting.starts_with("ASAN_OPTIONS=symbolize=0"); });
  };
  CHECK(skips({.skips_symbols = true}));
  CHECK_FALSE(skips({}));
}

}  // namespace aprkit::test
