// A plugin for off-by-one errors, with a localizer, a repairer and an oracle.
//
//     aprkit repair FILE.c --tests DIR --plugin boundaries.so
//         --localizer comparisons --repairer boundary --oracle exercised

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include <aprkit/plugin.hpp>

namespace {

using namespace aprkit;

/// `<=` for `<`, and so on; empty for a node that is no ordering comparison.
std::string other_boundary(Node node) {
  const std::map<std::string, std::string> others{
      {"<", "<="}, {"<=", "<"}, {">", ">="}, {">=", ">"}};
  const auto found = others.find(node.name());
  return node.kind() == NodeKind::binary && found != others.end() ? found->second : "";
}

/// Suspects the comparisons that failing tests run, and those that end a loop most.
class Comparisons : public FaultLocalizer {
public:
  Ranking rank(const LocalizeContext& context) override {
    const std::vector<Test> tests = context.tests();
    Ranking ranking;
    for (const Function function : context.program().functions()) {
      for (const Node node : function.body().subtree()) {
        if (other_boundary(node).empty()) continue;
        const auto failing = std::ranges::count_if(
            tests, [&](Test test) { return !test.passes() && test.executes(node); });
        const auto parent = node.parent();
        const bool ends_loop = parent && (parent->kind() == NodeKind::for_loop ||
                                          parent->kind() == NodeKind::while_loop);
        const double weight = ends_loop ? context.option<double>("loop-weight") : 1;
        ranking.push_back({node, weight * static_cast<double>(failing)});
      }
    }
    return ranking;
  }
};

/// Moves one boundary:  `i < n`  becomes  `i <= n`.
class Boundary : public Repairer {
public:
  SearchEnd search(const RepairContext& context) override {
    std::vector<Candidate> candidates;
    for (const Suspect& suspect : context.suspects()) {
      for (const Node node : suspect.node.subtree()) {
        const std::string replacement = other_boundary(node);
        if (const auto bytes = node.operator_range(); bytes && !replacement.empty()) {
          candidates.push_back({Edit::splice(node.file(), *bytes, replacement)});
        }
      }
    }
    // One call, and so one build, decides them all. Duplicates cost nothing.
    const std::vector<Evaluation> evaluations = context.evaluator().screen(candidates);
    for (std::size_t i = 0; i < candidates.size(); ++i) {
      if (context.should_stop()) return SearchEnd::stopped;
      if (evaluations[i].passes_all()) context.submit(candidates[i]);
    }
    return SearchEnd::exhausted;
  }
};

/// Doubts a patch to code that no passing test runs, since no test could show what it breaks.
class Exercised : public Oracle {
public:
  Judgement judge(const OracleContext& context) override {
    const std::vector<Test> tests = context.tests();
    for (const Edit& edit : context.edits()) {
      // Sites come parents first, so the last one around the edit is the innermost.
      std::optional<Node> statement;
      for (const Node site : context.program().sites()) {
        if (site.file() == edit.file() && site.range().contains(edit.range())) statement = site;
      }
      if (!statement) return {Finding::abstains, "An edit lies outside every function."};
      const Node edited = *statement;
      if (std::ranges::none_of(tests,
                               [&](Test test) { return test.passes() && test.executes(edited); })) {
        return {Finding::doubts,
                "No passing test runs line " + std::to_string(edited.line()) + "."};
      }
    }
    return {Finding::supports, "Tests that passed before run every changed statement."};
  }
};

void install(Registry& registry) {
  registry
      .add_localizer<Comparisons>("comparisons", "Suspects the comparisons that failing tests run.")
      .real("loop-weight", 2, 0, 100, "How much more a loop's condition is suspected.");
  registry.add_repairer<Boundary>("boundary", "Turns < into <=, > into >=, and back.");
  registry.add_oracle<Exercised>("exercised", "Doubts patches to code that no passing test runs.");
}

}  // namespace

APRKIT_PLUGIN("boundaries", "1.0", install)
