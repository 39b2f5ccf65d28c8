#include <numeric>

#include "evaluate/bisect.hpp"
#include "evaluate/mutant_schema.hpp"
#include "helpers.hpp"
#include "host/session.hpp"
#include "source/edit/diff.hpp"
#include "source/edit/render.hpp"

namespace aprkit::test {
namespace {

/// data/constructs.c, with tests that it passes.
class Constructs {
public:
  explicit Constructs(const std::string& cflags = "") : request_(folder_.request(cflags)) {
    folder_.write("main.c", read_file(APRKIT_SOURCE_DIR "/test/data/constructs.c"));
    CHECK(
        folder_
            .shell(
                R"(mkdir tests && gcc -w main.c && for t in 0-3 0-6 0-9 1-0 2-0 2-2 2-5 3-2 4-0; do
        echo $t | tr - ' ' >tests/$t.in; ./a.out <tests/$t.in >tests/$t.out; done)")
            .empty());
  }

  const PreparedSubject& prepared() { return session_.prepared(); }
  Program program() { return Program(prepared().runner.program()); }

  Edit random_edit(Dice& dice) {
    const std::vector<Node> sites = program().sites();
    const std::vector<std::string> statements = {
        "total += 17;",      "if (seed & 1) total *= 2;",
        "SHOW(1); SHOW(2);", "break;",
        "continue;",         "i += 2;",
        "goto done;",        "unsigned seed = 3;",
        "total++; // note",  "if (total < 50) {\n  SHOW(total);\n}",
        "unknown++;",        "case 2: total--;"};
    const std::vector<std::pair<std::string, std::string>> splices = {
        {"> CAP", ">= CAP"},
        {"6u", "5u"},
        {"calls = 5", "calls = 6"},
        {"i > 3", "i > 4"},
        {"case -1", "case 2"},
        {"low : 3", "low : 2"},
        {"else if", "if"},
        {"EACH(i, 3)", "EACH(i, 4)"},
        {"twice +", "twice *"},
        {"seed > 1", "seed > 2"},
        {"i < 9", "i < 9 && total"},
        {"i > 1", "i > 2"},
        {"i < 4", "SHOW(i), i < 3"},
        {"can_escape = 1", "can_escape = 2"},
        {"seed & 1", "(void)seed"},
        {"seed & 2", "seed & 1) if (seed"},
        {"j += 2", "total++, j++"},
        {"goto again;", "goto again; else total++;"},
        {"i;\n  }\n  EACH(i, 3)", "i;\n  }\n  else"}};
    Node site = dice.pick(sites);
    while (site.kind() == NodeKind::declaration) site = dice.pick(sites);
    switch (dice.below(5)) {
      case 0: return Edit::remove(site);
      case 1: return Edit::replace(site, dice.pick(statements));
      case 2: return Edit::insert_before(site, dice.pick(statements));
      case 3: return Edit::insert_after(site, dice.pick(statements));
      default: break;
    }
    const auto& [from, to] = dice.pick(splices);
    return splice_at(program(), from, to);
  }

  /// Edits of one candidate often share a site or nest, since that is where weaving can go wrong.
  std::vector<Candidate> random_candidates(unsigned seed, std::size_t count) {
    Dice dice(seed);
    std::vector<Candidate> candidates;
    while (candidates.size() < count) {
      Candidate edits{random_edit(dice)};
      for (const std::size_t size = 1 + dice.below(3); edits.size() < size;) {
        const Edit edit = random_edit(dice);
        const auto distance =
            std::abs(static_cast<long>(edit.range().begin - edits[0].range().begin));
        if (distance < 60 || dice.below(20) == 0) edits.push_back(edit);
      }
      if (edits_are_compatible(edits)) candidates.push_back(edits);
    }
    return candidates;
  }

private:
  Folder folder_;
  Request request_;
  Session session_{request_, false};
};

/// The woven build keeps `__LINE__`, and a real patch may move it.
constexpr const char* fixed_line = "-w -U__LINE__ -D__LINE__=1";

}  // namespace

TEST_CASE("weaving changes no outcome, under any compiler's strictest flags", "[evaluate]") {
  const std::string compiler = GENERATE("gcc", APRKIT_CLANG);
  const std::string flags = GENERATE("", "-O2");
  ::setenv("CC", compiler.c_str(), 1);
  Constructs constructs(flags);
  const TestSummary summary = constructs.prepared().baseline.summary();
  ::unsetenv("CC");
  CHECK(summary.passing.size() == 9);
  CHECK(summary.rebuilt.empty());
  CHECK(constructs.prepared().probed.unwoven.empty());
}

TEST_CASE("a switched build prints what the really patched program does", "[evaluate]") {
  Constructs constructs(fixed_line);
  const PreparedSubject& prepared = constructs.prepared();
  const BuildRunner& runner = prepared.runner;
  const std::vector<Candidate> candidates = constructs.random_candidates(8, 200);
  MutantSchema schema(prepared);
  std::map<const Candidate*, std::vector<MutantSchema::SwitchId>> plans;
  std::set<MutantSchema::SwitchId> needed;
  for (const Candidate& candidate : candidates) {
    if (auto switches = plan_switches(candidate)) {
      plans[&candidate] = schema.identify(std::move(*switches));
      needed.insert(plans[&candidate].begin(), plans[&candidate].end());
    }
  }
  schema.provide(runner.pool().lead(), needed, {});

  Worker& worker = runner.pool().lead();
  std::size_t compared = 0;
  for (const auto& [candidate, ids] : plans) {
    const std::vector<FileChange> changes = render(*candidate).value();
    INFO(unified_diff(changes));
    auto worst = MutantSchema::State::woven;
    const std::vector<Flag> flags = schema.flags(ids);
    for (const auto id : ids) worst = std::max(worst, schema.state(id));
    if (worst == MutantSchema::State::needs_rebuild) continue;
    const bool builds =
        runner.build(worker, runner.plain(), overlay_of(changes), BuildKind::plain, worker.trial());
    REQUIRE(builds == (worst == MutantSchema::State::woven));
    if (!builds) continue;
    ++compared;
    for (const TestRecord& test : prepared.baseline.tests) {
      const TestRun woven = runner.run_woven(worker, schema.build(), test, flags, fill_bytes[0]);
      if (woven.outcome == TestOutcome::timed_out) continue;
      const TestRun real = runner.run_plain(worker, worker.trial(), test, Seconds(60), true);
      REQUIRE(woven.output == real.output);
      REQUIRE(woven.outcome == real.outcome);
    }
  }
  CHECK(compared >= 70);
}

TEST_CASE("the woven engine decides each candidate as the rebuild engine does", "[evaluate]") {
  Constructs constructs(fixed_line);
  const PreparedSubject& prepared = constructs.prepared();
  const std::vector<Candidate> candidates = constructs.random_candidates(9, 150);
  const std::vector<Test> tests(prepared.baseline.tests.begin(), prepared.baseline.tests.end());
  const auto builds = [&] { return prepared.runner.run_control().compilations.load(); };

  const std::size_t builds_before = builds();
  CachingEvaluator woven(prepared, Engine::automatic);
  const std::vector<Evaluation> screened = woven.screen(candidates);
  const std::vector<Evaluation> measured = woven.measure(candidates, tests);
  const std::size_t woven_builds = builds() - builds_before;
  const std::vector<Evaluation> reference =
      CachingEvaluator(prepared, Engine::rebuild).measure(candidates, tests);

  std::set<std::vector<TestOutcome>> kinds;
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    INFO(unified_diff(render(candidates[i]).value()));
    REQUIRE(measured[i].status == reference[i].status);
    REQUIRE(screened[i].passes_all() == reference[i].passes_all());
    if (measured[i].status != Evaluation::Status::ran) continue;
    for (const Test test : tests) REQUIRE(measured[i].passes(test) == reference[i].passes(test));
    kinds.insert(measured[i].outcomes);
  }
  CHECK(kinds.size() >= 10);
  CHECK(woven_builds < candidates.size() / 2);

  const std::size_t runs = prepared.runner.run_control().test_runs;
  CHECK(woven.measure(candidates, tests).size() == candidates.size());
  CHECK(prepared.runner.run_control().test_runs == runs);
}

TEST_CASE("bisection finds exactly the items that break a build", "[evaluate]") {
  Dice dice(10);
  for (int round = 0; round < 200; ++round) {
    std::vector<int> items(1 + dice.below(30));
    std::iota(items.begin(), items.end(), 0);
    std::vector<int> bad;
    std::vector<int> good;
    for (const int item : items) (dice.below(8) == 0 ? bad : good).push_back(item);
    std::vector<int> last_built;
    REQUIRE(bad == find_culprits<int>(items, [&](const std::vector<int>& some) {
              const bool builds = std::ranges::find_first_of(some, bad) == some.end();
              if (builds) last_built = some;
              return builds;
            }));
    REQUIRE(last_built == good);
  }
}

TEST_CASE("an initialiser is switched in place, and a huge local is never woven", "[evaluate]") {
  const Parsed parsed(
      "int f(int n) { long table[100]; unsigned first = n + 1; return table[first]; }");
  const auto switches = plan_switches(std::array{parsed.splice("n + 1", "n - 1")});
  REQUIRE(switches.has_value());
  CHECK(switches.value_or(std::vector<Switch>()).at(0).text == "n - 1");
  CHECK(plan_switches(std::array{parsed.splice("100", "1000")}).has_value());
  CHECK_FALSE(plan_switches(std::array{parsed.splice("100", "10000000")}).has_value());
}

}  // namespace aprkit::test
