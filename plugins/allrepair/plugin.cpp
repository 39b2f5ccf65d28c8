#include <aprkit/plugin.hpp>

#include "must.hpp"
#include "search.hpp"

namespace aprkit::allrepair {
namespace {

class AllRepair : public Repairer {
public:
  SearchEnd search(const RepairContext& context) override { return search_mutants(context); }
};

class MustLocalizer : public FaultLocalizer {
public:
  Ranking rank(const LocalizeContext& context) override { return must_set(context); }
};

void install(Registry& registry) {
  registry
      .add_repairer<AllRepair>(
          "allrepair",
          "Finds all minimal changes of operators and constants that meet a specification.")
      .by_default()
      .needs_specification()
      .integer("level", 2, 1, 3,
               "1: near operators; 2: more, and near constants; 3: any constant, also in #define")
      .flag("prune", true, "Skip the mutants that leave a counterexample's must set as it is");
  registry.add_localizer<MustLocalizer>(
      "must", "Lists statements of which every repair of a failing run changes one.");
}

}  // namespace
}  // namespace aprkit::allrepair

APRKIT_PLUGIN("allrepair", APRKIT_VERSION, aprkit::allrepair::install)
