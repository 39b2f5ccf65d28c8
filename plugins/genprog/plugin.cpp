#include <aprkit/plugin.hpp>

#include "searches.hpp"

namespace aprkit::genprog {
namespace {

class GenProg : public Repairer {
public:
  SearchEnd search(const RepairContext& context) override {
    Space space(context, context.option<bool>("replace"));
    if (space.locations().empty()) return SearchEnd::exhausted;
    Trials trials(context, space);

    const auto mode = context.option<std::string>("search");
    // With one edit allowed, breeding could only draw again what the exhaustive search has tried.
    if (mode == "exhaustive" || (mode == "both" && context.max_edits() == 1)) {
      return search_single_edits(context, space, trials, {});
    }
    if (mode == "both") search_single_edits(context, space, trials, context.time_left() / 3);
    search_genetically(context, space, trials);
    return SearchEnd::stopped;
  }
};

void install(Registry& registry) {
  constexpr std::int64_t many = 1'000'000;
  registry
      .add_repairer<GenProg>("genprog",
                             "Deletes, copies, replaces and swaps statements, by genetic search.")
      .by_default()
      .choice("search", {"both", "exhaustive", "genetic"},
              "Every single edit, the genetic search, or the one and then the other.")
      .flag("replace", true, "Also replace a statement by a copy of another.")
      .integer("population", 40, 2, 10'000, "Variants in a generation.")
      .integer("tournament", 2, 1, 100, "Variants that compete for each place.")
      .real("crossover", 0.5, 0, 1, "The chance that two parents exchange edits.")
      .real("failing-weight", 2, 0, 1000,
            "What a failing test adds to fitness; a passing one adds 1.")
      .integer("sample", 16, 0, many,
               "The most passing tests that fitness is measured on; 0 for all.")
      .integer("restart", 10, 0, many,
               "Start afresh after this many generations without gain; 0 for never.")
      .integer("generations", 0, 0, many, "Stop after this many; 0 to use up the budget.");
}

}  // namespace
}  // namespace aprkit::genprog

APRKIT_PLUGIN("genprog", APRKIT_VERSION, aprkit::genprog::install)
