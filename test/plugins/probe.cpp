// A plugin with an analysis, and repairers that misbehave.

#include <algorithm>
#include <csignal>
#include <stdexcept>

#include <aprkit/plugin.hpp>

namespace {

using namespace aprkit;

class Census : public Analysis {
public:
  AnalysisResult run(const AnalysisContext& context) override {
    const std::string count = std::to_string(context.program().functions().size());
    const bool all_pass = std::ranges::all_of(context.tests(), &Test::passes);
    return {all_pass ? AnalysisResult::Conclusion::positive : AnalysisResult::Conclusion::negative,
            "counted", context.option<std::string>("label") + ": " + count + "\n",
            R"({"functions": )" + count + "}"};
  }
};

class Faulty : public Repairer {
public:
  SearchEnd search(const RepairContext& context) override {
    if (context.option<bool>("crash")) std::raise(SIGSEGV);
    throw std::logic_error("as planned");
  }
};

void install(Registry& registry) {
  registry.add_analysis<Census>("census", "Counts functions.").text("label", "functions", "");
  registry.add_repairer<Faulty>("faulty", "Fails.").flag("crash", false, "");
}

}  // namespace

APRKIT_PLUGIN("probe", "1", install)
