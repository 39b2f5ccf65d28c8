#include <deque>

#include <fmt/format.h>

#include "angelix/explorer.hpp"
#include "scripted.hpp"
#include "source/edit/render.hpp"
#include "support/text.hpp"

namespace aprkit::test {
namespace {

using angelix::AngelicPath;
using angelix::DefectClass;
using angelix::Group;
using angelix::Tree;

/// The places of a program's file.
class Places {
public:
  explicit Places(Program program) : style_(program.files().front(), {}) {
    for (const Node site : program.sites()) {
      for (const auto& [kind, node] : angelix::defects_in(site))
        all.emplace_back(kind, site, node, all.size(), style_);
    }
  }

  angelix::Place* find(DefectClass kind, std::string_view text) {
    const auto found = std::ranges::find_if(all, [&](const angelix::Place& each) {
      return each.kind == kind && each.expression.text() == text;
    });
    if (found == all.end()) throw std::logic_error("no place is " + std::string(text));
    return &*found;
  }

  std::deque<angelix::Place> all;

private:
  Style style_;
};

constexpr angelix::Bounds bounds{60, 6, 100};

std::string random_program(Dice& dice) {
  constexpr std::array values{"n + i", "sum * 2", "best - 1", "3", "row[i & 3]", "twice(i)"};
  constexpr std::array tests{"i % 2", "sum > 4", "best < i && n", "row[1] != i"};
  std::string body;
  for (int count = 0; count < 3; ++count) {
    const char* test = dice.pick(tests);
    const char* target = dice.pick(std::array{"sum", "best", "row[1]"});
    body += fmt::format("    if ({}) {{ {} = {}; }}\n", test, target, dice.pick(values));
  }
  return R"(#include <stdio.h>
static int twice(int n) { return n + n; }
int main(void) {
  int n = 4, sum = 1, best = 2, row[4] = {5, 6, 7, 8};
  for (int i = 0; i < n; i++) {
)" + body +
         R"(    sum += i;
  }
  printf("%d %s\n", sum + row[1], best > 3 ? "high" : "low");
}
)";
}

/// What the program prints when gcc builds it, and its places take the values of each path in turn.
std::string replayed(const Group& group, const Tree& tree) {
  std::vector<std::optional<Phrase>> calls;
  for (const angelix::Place* place : group)
    calls.emplace_back(Phrase{fmt::format("({1}, *next[{0}]++)", calls.size(),
                                          place->is_opaque() ? place->expression.text() : "0")});
  const std::string source = overlay_of(*render(angelix::edits_for(group, calls))).at("main.c");
  std::string runs;
  for (const AngelicPath& path : tree.paths) {
    // Compilers may evaluate two places of one statement in either order.
    for (std::size_t place = 0; place < group.size(); ++place) {
      runs += fmt::format("next[{}] = (int[]){{", place);
      for (const Trace::Evaluation& each : path.evaluations)
        runs += each.opening == place ? fmt::format("{},", each.value) : "";
      runs += "0};";
    }
    runs += "once();";
  }
  const Folder folder(Overlay{{"replay.c", "int* next[2];\n" + replace_all(source, "main", "once") +
                                               "int main(void) {" + runs + "}"}});
  return folder.shell("gcc -w -fwrapv replay.c && ./a.out");
}

TEST_CASE("each angelic path passes its test when it is replayed natively", "[angelix]") {
  std::size_t paths = 0;
  std::size_t constraints = 0;
  for (unsigned seed = 0; seed < 6; ++seed) {
    Dice dice(seed);
    const std::string source = random_program(dice);
    const std::string expected =
        fmt::format("{} {}\n", seed < 3 ? 1000 : 97 + seed, seed % 2 == 0 ? "high" : "low");
    const Folder folder({{"main.c", source}, {"tests/one.out", expected}});
    during_repair(folder.request("-fwrapv"), [&](const RepairContext& context) {
      Places places(context.program());
      Concolic concolic(context);
      std::vector<Group> groups;
      std::vector<Candidate> edits;
      while (groups.size() < 12) {
        const Group pair{&places.all[dice.below(places.all.size())],
                         &places.all[dice.below(places.all.size())]};
        if (!angelix::can_join(*pair[0], *pair[1])) continue;
        edits.push_back(angelix::opened(groups.emplace_back(pair)));
      }
      concolic.prepare(edits);
      for (const Group& group : groups) {
        const Tree tree = angelix::explore(concolic, group, context.tests().front(), bounds);
        if (tree.paths.empty()) continue;
        INFO(source << angelix::to_json(group, {tree}));
        std::string all;
        for (const AngelicPath& path : tree.paths) {
          all += expected;
          ++paths;
          constraints += path.constraint ? 1 : 0;
        }
        CHECK(replayed(group, tree) == all);
      }
    });
  }
  CHECK(paths > 30);
  CHECK(constraints > 10);
}

TEST_CASE("the angelic value of a pointer is one that is in scope", "[angelix]") {
  const Folder folder({{"main.c", R"(#include <stdio.h>
int main(void) {
  int one = 1, two = 2;
  int *first = &one, *second = &two, *chosen;
  chosen = first;
  printf("%d\n", *chosen + 0 * *second);
}
)"},
                       {"tests/one.out", "2"}});
  during_repair(folder.request(), [&](const RepairContext& context) {
    Places places(context.program());
    const Group group{places.find(DefectClass::assignment, "first")};
    const AngelicSite& opening = group[0]->opening;
    REQUIRE(opening.type == Scalar::pointer);
    Concolic concolic(context);
    const Tree tree = angelix::explore(concolic, group, context.tests().front(), bounds);
    REQUIRE(tree.paths.size() == 1);
    const Trace::Evaluation& evaluation = tree.paths[0].evaluations.at(0);
    std::vector<std::string> equal;
    for (std::size_t i = 0; i < opening.state.size(); ++i) {
      if (evaluation.state.at(i) == evaluation.value)
        equal.push_back(group[0]->terms.phrase(opening.state[i]).text);
    }
    CHECK(equal == std::vector<std::string>{"second"});
  });
}

/// After the example of Mechtaev, Yi and Roychoudhury, from `cut`.
std::string cut_program(int unrelated_functions) {
  std::string unrelated;
  std::string calls;
  for (int i = 0; i < unrelated_functions; ++i) {
    unrelated += fmt::format(
        "static int other{0}(int n) {{\n  for (int i = 0; i < 9; i++)\n    n = n % 7 + {0};\n  "
        "return n;\n}}\n",
        i);
    calls += fmt::format("  noise = other{}(noise);\n", i);
  }
  return "#include <stdio.h>\nstatic int noise;\n" + unrelated + "static void busy(void) {\n" +
         calls + R"(}
static unsigned max_range_endpoint, eol_range_start;
int main(void) {
  int has_table = 0;
  scanf("%u %u", &max_range_endpoint, &eol_range_start);
  busy();
  if (max_range_endpoint < eol_range_start)
    max_range_endpoint = eol_range_start;
  has_table = 1;
  printf("%u %d\n", max_range_endpoint, has_table);
}
)";
}

/// Each path's values, and the size of the whole forest's file.
std::pair<std::vector<std::set<std::string>>, std::size_t> forest_of_cut(int unrelated_functions) {
  const Folder folder({{"main.c", cut_program(unrelated_functions)},
                       {"tests/t1.in", "0 2"},
                       {"tests/t1.out", "0 0"},
                       {"tests/t2.in", "3 5"},
                       {"tests/t2.out", "3 1"}});
  std::vector<std::set<std::string>> trees;
  std::size_t size = 0;
  during_repair(folder.request(), [&](const RepairContext& context) {
    Places places(context.program());
    const Group group{
        places.find(DefectClass::if_condition, "max_range_endpoint < eol_range_start"),
        places.find(DefectClass::assignment, "eol_range_start"),
        places.find(DefectClass::guard, "has_table = 1;")};
    Concolic concolic(context);
    for (const Test test : context.tests()) {
      std::set<std::string>& paths = trees.emplace_back();
      const Tree tree = angelix::explore(concolic, group, test, {200, 40, 100});
      for (const AngelicPath& path : tree.paths) {
        std::string text;
        for (const Trace::Evaluation& each : path.evaluations) {
          text += fmt::format("{}={} ", "abc"[each.opening], each.value);
          size += 1 + each.state.size();
        }
        size += path.constraint.value_or("").empty() ? 0 : 1;
        paths.insert(text);
      }
    }
  });
  return {trees, size};
}

TEST_CASE("the example from cut has two paths for each test, however large the program",
          "[angelix]") {
  const auto small = forest_of_cut(0);
  CHECK(small.first == std::vector<std::set<std::string>>{{"a=0 c=0 ", "a=1 b=0 c=0 "},
                                                          {"a=0 c=1 ", "a=1 b=3 c=1 "}});
  REQUIRE(cut_program(40).size() > 10 * cut_program(0).size());
  CHECK(forest_of_cut(40) == small);
}

}  // namespace
}  // namespace aprkit::test
