#include "evaluate/caching_evaluator.hpp"
#include "evaluate/minimization.hpp"
#include "evaluate/replay/recorded_test.hpp"
#include "evaluate/slices/printed_diffs.hpp"
#include "helpers.hpp"

namespace aprkit::test {
namespace {

constexpr const char* copier = R"(#include <stdio.h>
#include <stdlib.h>
static int status;
int convert(int n) {
  int limit = 3;
  if (n > limit) n = n - 1;
  if (getenv("LOUD")) fprintf(stderr, "%d\n", n + 0);
  status = n == 6;
  return n * 2;
}
__attribute__((weak)) int main(int argc, char** argv) {
  FILE* in = argc > 1 ? fopen(argv[1], "r") : stdin;
  FILE* out = argc > 2 ? fopen(argv[2], "w") : stdout;
  int n = 0;
  if (fscanf(in, "%d", &n) != 1) return 2;
  fprintf(out, "%d\n", convert(n));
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
  diffs) sleep 0.6; for n in 1 2 3 4; do echo $n | $tool >got; echo $((2 * n)) >want
    diff -u want got || bad=1; done; test -z "$bad" ;;
  tidied) sleep 0.6; for n in 1 2 4; do echo $n | $tool | sed 's/$/;/' >got; echo "$((2 * n));" >want
    diff got want || bad=1; done; test -z "$bad" ;;
  refusals) for n in x y z; do echo $n | $tool && exit 1; done; $OLDPWD/./tool seven ;;
  long) $OLDPWD/long ;;
  golden) $OLDPWD/long short | cmp -s - $OLDPWD/long.expected ;;
  timed) $OLDPWD/long timed ;;
  passing) test "$(echo 2 | $tool)" = 4 ;;
esac
)sh";

/// It fails late, and reads a file as it goes.
constexpr const char* long_test = R"(#include <stdio.h>
#include <unistd.h>
int convert(int n);
int main(int count, char** arguments) {
  FILE* self = fopen(arguments[0], "r");
  int i, failures = 0;
  if (count > 1 && arguments[1][0] == 't') return printf("%d\n", getpid()), convert(4) != 8;
  for (i = 1; count > 1 && i < 5; ++i) printf("%d gives %d\n", i, convert(i));
  if (count > 1) return 0;
  setvbuf(self, 0, _IONBF, 0);
  for (i = 0; i < 3000; ++i) {
    const int n = i == 2500 ? 4 : 2;
    volatile int spin;
    for (spin = 0; spin < 60000; ++spin) {}
    if (getc(self) == EOF || ftell(self) != i + 1) return 2;
    if (convert(n) != 2 * n) printf("check failed for %d\n", n), ++failures;
  }
  return failures > 0;
}
)";

class ScriptedProject {
public:
  explicit ScriptedProject(std::vector<std::string> tests, bool use_namespaces = true)
      : request_{
            .input = Project{folder_.path(),
                             "cc -c tool.c && cc -o tool tool.o && cc -o long test_long.c tool.o",
                             "sh test.sh {}", std::move(tests)},
            .jobs = use_namespaces ? 1U : 2U,
            .use_namespaces = use_namespaces,
            .on_message = [this](LogLevel, std::string_view text) { log_.append(text); }} {}

  [[nodiscard]] const PreparedSubject& prepared() const { return prepared_; }
  [[nodiscard]] Edit splice(std::string_view from, std::string to) const {
    return splice_at(Program(prepared_.runner.program()), from, std::move(to));
  }
  [[nodiscard]] const std::string& log() const { return log_; }

private:
  Folder folder_{{{"tool.c", copier},
                  {"test_long.c", long_test},
                  {"test.sh", scripts},
                  {"long.expected", "1 gives 2\n2 gives 4\n3 gives 6\n4 gives 8\n"}}};
  std::string log_;
  Request request_;
  RunControl run_control_{request_, Seconds(600)};
  PreparedSubject prepared_{make_subject(request_, {}, {}, {}), request_, run_control_, true};
};

}  // namespace

TEST_CASE("replayed processes decide a candidate as its real test does", "[evaluate]") {
  const std::string name = GENERATE("pipe", "written", "errors", "chain", "status", "slow", "diffs",
                                    "tidied", "refusals", "long", "golden", "timed");
  const ScriptedProject project({name, "passing"});
  const PreparedSubject& prepared = project.prepared();
  const std::vector<std::pair<std::string, std::vector<std::string>>> choices{
      {"limit = 3", {"limit = 4", "limit = 5", "limit = 9", "limit = 0"}},
      {"n - 1", {"n", "n - 2", "4", "n / 0"}},
      {"n + 0", {"n + 1", "4"}},
      {"n == 6", {"0", "n == 5", "n == 3"}},
      {"n * 2", {"n + 5", "8", "n * 2 + 2"}}};
  const bool has_diffs = name == "diffs" || name == "tidied";
  const bool is_slow = has_diffs || name == "slow" || name == "long";
  Dice dice(7);
  std::vector<Candidate> candidates(is_slow ? 16 : 40);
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
  CHECK(contains(project.log(), "should print") == (has_diffs || name == "golden"));
  CHECK(contains(project.log(), "a fork shortly before") == (name == "long"));
  if (name == "refusals") CHECK(contains(project.log(), "1 of its 4 starts"));
}

TEST_CASE("without namespaces, a worker replays another's recording in its own copy",
          "[evaluate]") {
  const ScriptedProject project({"written", "passing"}, false);
  const PreparedSubject& prepared = project.prepared();
  const std::size_t first = GENERATE(0U, 1U);
  Worker& recorder = prepared.runner.pool().at(first);
  Worker& other = prepared.runner.pool().at(1 - first);
  MutantSchema schema(prepared);
  const Candidate edits{project.splice("n - 1", "n")};
  const auto ids = schema.identify(plan_switches(edits).value_or(std::vector<Switch>()));
  schema.provide(recorder, {ids.begin(), ids.end()}, {});

  const RecordedTest recorded =
      record_test(prepared.runner, recorder, schema.build(), prepared.baseline.tests.front());
  REQUIRE(recorded.starts.size() == 1);
  REQUIRE(fs::remove(recorder.tree() / "tool"));
  const RecordedStart& start = recorded.starts.front();
  other.control().reset();
  replay(start, other, schema.build(), Seconds(30));
  const fs::path folder = other.tmp() / start.command.directory.filename();
  CHECK(read_file(folder / "result") == "6\n");
}

TEST_CASE("the hunks that diff prints are read as parts of its two files", "[evaluate]") {
  const std::vector<std::string> lines{"a\n", "b\n", "\n", "---\n", "-- c\n", "2a3\n", "> d\n"};
  Dice dice(3);
  for (int round = 0; round < 40; ++round) {
    std::array<std::string, 2> texts;
    for (std::string& text : texts) {
      for (std::size_t count = dice.below(6); count > 0; --count) text += dice.pick(lines);
      if (dice.below(4) == 0) text += "end";
    }
    const Folder folder({{"left", texts[0]}, {"right", texts[1]}});
    const auto printed = [&](const std::string& option) {
      return folder.shell("echo A test fails; diff " + option + " left right; echo 1 failed");
    };
    INFO(texts[0] << "|" << texts[1]);
    const std::vector<PrintedHunk> whole = hunks_in_log(printed("-U 9"));
    REQUIRE(whole.size() == (texts[0] == texts[1] ? 0 : 1));
    if (whole.empty()) continue;
    CHECK((whole[0].left == texts[0] && whole[0].right == texts[1]));
    auto growth = std::ssize(texts[1]) - std::ssize(texts[0]);
    for (const auto& [left, right] : hunks_in_log(printed(""))) {
      CHECK((contains(texts[0], left) && contains(texts[1], right)));
      growth -= std::ssize(right) - std::ssize(left);
    }
    CHECK(growth == 0);
  }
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
