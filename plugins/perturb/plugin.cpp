#include <algorithm>

#include <aprkit/plugin.hpp>

#include "listing.hpp"
#include "oracle.hpp"
#include "section.hpp"

namespace aprkit::perturb {
namespace {

const std::vector<std::string> model_names{"pone", "mone", "pzero", "pbool"};

class Command : public Analysis {
public:
  AnalysisResult run(const AnalysisContext& context) override {
    const auto model = static_cast<Model>(
        std::ranges::find(model_names, context.option<std::string>("model")) - model_names.begin());
    std::vector<Test> tests = context.tests();
    std::erase_if(tests, std::not_fn(&Test::passes));
    if (tests.empty())
      throw Error("no test passes, so none can show a change.\nAdd one that does.");
    InstrumentedBuild instrumented(context);
    const std::vector<Function> probed = instrumented.functions();
    std::vector<Point> points;
    for (const Function function : context.functions(context.option<std::string>("function"))) {
      if (std::ranges::count(probed, function) > 0)
        std::ranges::copy(points_in(function, model), std::back_inserter(points));
    }
    const Bounds bounds{static_cast<std::size_t>(context.option<std::int64_t>("samples")),
                        context.option<bool>("fast")};
    const Exploration found = explore(context, instrumented, points, tests, bounds);
    if (found.tests < tests.size()) {
      context.log(LogLevel::warning, "tests that fail with the probes are left out: " +
                                         std::to_string(tests.size() - found.tests));
    }
    return {AnalysisResult::Conclusion::positive, "explored", annotate(points, found),
            to_json(points, found)};
  }
};

void install(Registry& registry) {
  registry
      .add_analysis<Command>("perturb",
                             "Changes one value at a time, and shows where the tests notice.")
      .choice("model", model_names, "Add 1, subtract 1, give 0, or negate a truth value")
      .text("function", "*", "Globs of the functions to perturb")
      .integer("samples", 0, 0, 1'000'000'000,
               "Runs for each point; 0 for all that the budget allows")
      .flag("fast", true, "Share runs and reuse processes; false is the slow reference");
  registry
      .add_oracle<ConstraintOracle>(
          "perturb", "Tells whether the tests constrain the expressions that a patch writes.")
      .by_default_in_assess();
  registry.add_section_writer<PointsSection>("perturb", "Shows the points beside their lines.");
}

}  // namespace
}  // namespace aprkit::perturb

APRKIT_PLUGIN("perturb", APRKIT_VERSION, aprkit::perturb::install)
