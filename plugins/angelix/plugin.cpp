#include <aprkit/plugin.hpp>

#include "search.hpp"

namespace aprkit::angelix {
namespace {

class Angelix : public Repairer {
public:
  SearchEnd search(const RepairContext& context) override { return angelix::search(context); }
};

void install(Registry& registry) {
  registry
      .add_repairer<Angelix>("angelix",
                             "Solves for values with which the tests pass, and synthesizes the "
                             "smallest change to one or more expressions that gives them.")
      .flag("if-conditions", true, "Repair the conditions of if statements")
      .flag("loop-conditions", true, "Repair the conditions of loops")
      .flag("assignments", true, "Repair what is assigned to integers and pointers")
      .flag("guards", true, "Put conditions before statements")
      .flag("operands", true, "Repair integer arguments, results and indices")
      .integer("places", 200, 1, 10'000, "How many of the most suspicious expressions to try")
      .integer("group", 3, 1, 4, "The most expressions that change together")
      .integer("level", 5, 1, 5, "The highest level of components")
      .integer("runs", 150, 2, 1'000'000, "Runs and queries, to explore one test for one group")
      .integer("paths", 40, 1, 10'000, "Angelic paths that are kept for one test")
      .integer("evaluations", 1000, 1, 4096, "Evaluations in one path")
      .integer("rounds", 10, 1, 1000, "Candidates that are tested for one group and level")
      .real("solver-time", 1, 0.01, 86'400, "Seconds of synthesis for one group and level")
      .by_default(1)
      .time_weight(0.7);
}

}  // namespace
}  // namespace aprkit::angelix

APRKIT_PLUGIN("angelix", APRKIT_VERSION, aprkit::angelix::install)
