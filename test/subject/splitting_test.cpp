#include <fmt/format.h>

#include "helpers.hpp"
#include "subject/build/compiler_query.hpp"
#include "subject/discovery/dry_run.hpp"
#include "subject/tests/frameworks.hpp"
#include "subject/tests/tap.hpp"

namespace aprkit::test {

TEST_CASE("TAP gives the points that were written, among any noise", "[subject]") {
  Dice dice(41);
  const std::vector<std::pair<std::string, TestOutcome>> forms{
      {"ok {} - a", TestOutcome::passed},          {"ok", TestOutcome::passed},
      {"not ok {}", TestOutcome::failed},          {"not ok {} \\# TODO", TestOutcome::failed},
      {"not ok {} b # todo", TestOutcome::passed}, {"ok {} # SKIP c", TestOutcome::not_run}};
  for (int round = 0; round < 300; ++round) {
    std::vector<TestOutcome> written;
    std::string log;
    for (std::size_t left = dice.below(8); left > 0; --left) {
      const auto& [form, outcome] = dice.pick(forms);
      written.push_back(outcome);
      log += dice.text({"# not ok\n", "okay\n", "    not ok 1\n", "    1..1\n", "\r\n"}, 2) +
             fmt::format(fmt::runtime(form), written.size()) + "\n";
    }
    REQUIRE_FALSE(parse_tap(log));
    REQUIRE(parse_tap(log + "1..9\n").value().outcome() == TestOutcome::failed);
    const TapStream stream = parse_tap(log + fmt::format("1..{}\n", written.size())).value();
    REQUIRE(stream.is_complete);
    for (const TapPoint& point : stream.points)
      REQUIRE(point.outcome == written.at(point.number - 1));
  }
}

TEST_CASE("the rest of a TAP test passes only if known points explain its failure", "[subject]") {
  const TapPart rest{{2}, true};
  CHECK(rest.outcome_in("1..2\nok\nnot ok\n") == TestOutcome::passed);
  CHECK(rest.outcome_in("1..2\nnot ok\nnot ok\n") == TestOutcome::failed);
  CHECK(rest.outcome_in("1..3\nok\nnot ok\n") == TestOutcome::failed);
  CHECK(rest.outcome_in("1..2\nok\nok\n") == TestOutcome::failed);
  CHECK(TapPart{{2}}.outcome_in("1..2\nok\n") == TestOutcome::failed);
}

TEST_CASE("a list of cases gives each once, and none if it is of two programs", "[subject]") {
  const auto names_in = [](const std::string& list) {
    std::string names;
    for (const FrameworkCase& each : parse_case_list(list)) names += each.name + ";";
    return names;
  };
  CHECK(names_in(
            "#GoogleTest\nRunning main() from a.cc\nA/0.  # T = int\n  B/1  # 7\n  DISABLED_C\n") ==
        "A/0.B/1;");
  CHECK(names_in("#Criterion\nsuite: 2 tests\n|-- one\n`-- two (disabled)\n") == "suite/one;");
  CHECK(names_in("#Unity\nTEST(a, b)\nc\nc\n") == "TEST(a, b);c;");
  Dice dice(42);
  for (int round = 0; round < 1000; ++round) {
    const std::string noise =
        dice.text({"#Check\n", "#GoogleTest\n", "#Criterion\n", "a.", " ", ":", "\n"}, 12);
    for (const FrameworkCase& each : parse_case_list(noise)) REQUIRE_FALSE(each.name.empty());
    REQUIRE(names_in("#Check\n" + noise + "\n#CMocka\n").empty());
  }
}

TEST_CASE("a dry run has the commands that make really runs, in their folders", "[subject]") {
  Dice dice(43);
  for (int round = 0; round < 10; ++round) {
    const Folder folder;
    for (const std::string place : {"", "sub/"}) {
      std::string makefile = "all: a b\n";
      for (const char* target : {"a", "b"}) {
        makefile += fmt::format("{}:\n", target);
        for (std::size_t left = dice.below(4); left > 0; --left) {
          makefile += dice.pick(
              std::vector<std::string>{fmt::format("\t@expr {}{}\n", place, target),
                                       fmt::format("\t@expr \\\n\t  {}{}\n", place, target),
                                       place.empty() ? "\t@$(MAKE) -C sub\n" : "\t@true\n"});
        }
      }
      folder.write(place + "Makefile", makefile);
    }
    std::string planned;
    for (const Recipe& recipe :
         parse_dry_run(folder.shell("LC_ALL=C MAKELEVEL= make -n -w --trace"), folder.path())) {
      for (const std::string& command : recipe.commands) {
        const std::string word = (recipe.folder / recipe.target).lexically_normal();
        REQUIRE(command.ends_with(" " + word));
        planned += word + "\n";
      }
    }
    REQUIRE(planned == folder.shell("make -s --no-print-directory"));
  }
}

TEST_CASE("a goal's tests are told from its generators", "[subject]") {
  const GoalPlan plan =
      plan_goal({{".", "gen", {"cc gen.c -o gen"}},
                 {".", "table.c", {"./gen >table.c"}},
                 {".", "tool", {"cc -o tool table.c", "strip tool"}},
                 {"t", "check", {"../tool <in >out", "diff out wanted", "rm out"}}},
                "");
  CHECK(plan.builds == std::vector<std::string>{"make gen tool"});
  CHECK(plan.tests == std::vector<std::string>{"cd t && (../tool <in >out) && (diff out wanted)"});
}

TEST_CASE("a compiler's answer gives its macros and its system folders", "[subject]") {
  const Dialect dialect = parse_dialect(
      Folder().shell("LC_ALL=C gcc -dM -E -v '-DA=1 + 2' '-DF(x)=x' -x c /dev/null 2>&1"));
  CHECK(dialect.macros.at("A") == "1 + 2");
  CHECK(dialect.macros.contains("__GNUC__"));
  CHECK_FALSE(dialect.macros.contains("F"));
  CHECK(std::ranges::count(dialect.system_folders, "/usr/include") == 1);
  CHECK(fs::exists(fs::path(dialect.system_folders.back()) / "stdarg.h"));
}

}  // namespace aprkit::test
