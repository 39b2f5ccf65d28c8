#include <algorithm>

#include <aprkit/plugin.hpp>

#include "report.hpp"

namespace aprkit::agr {
namespace {

const std::vector<std::string> method_names{"approximate", "exact", "aggressive"};

class Command : public Analysis {
public:
  AnalysisResult run(const AnalysisContext& context) override {
    const std::vector<std::string> files = context.files();
    const auto property = context.option<std::string>("property");
    if (files.size() != 2 || property.empty())
      throw Error("this needs two components and a property.\nGive M1 M2 --property P.");
    Checker checker(context, std::chrono::duration<double>(context.option<double>("solver-time")));
    constexpr std::array methods{Method::approximate, Method::exact, Method::aggressive};
    const Method method =
        methods.at(std::ranges::find(method_names, context.option<std::string>("method")) -
                   method_names.begin());
    const auto rounds = static_cast<std::size_t>(context.option<std::int64_t>("rounds"));
    const auto decide = [&](Integers integers) {
      Loaded loaded = load_system(files[0], files[1], property, integers, context, checker);
      Outcome outcome = assume_guarantee_or_repair(loaded.system, method, rounds, checker);
      return std::pair(std::move(outcome), std::move(loaded));
    };
    const auto choice = context.option<std::string>("integers");
    const auto [outcome, loaded] =
        decide(choice == "unbounded" ? Integers::unbounded : Integers::wrapping);
    if (choice == "both" && loaded.integers && outcome.status == Outcome::Status::verified) {
      // A property that forbids an overflow holds trivially of numbers that wrap around.
      const auto [other, unwrapped] = decide(Integers::unbounded);
      if (other.status != Outcome::Status::verified) return report_on(other, unwrapped);
    }
    return report_on(outcome, loaded);
  }
};

void install(Registry& registry) {
  registry
      .add_analysis<Command>("agr",
                             "Verifies two components, M1 M2, against a property, and repairs M2.")
      .text("property", "", "The property, as a DOT file")
      .choice("method", method_names, "How a violation is removed where no guard can prevent it")
      .choice("integers", {"both", "wrapping", "unbounded"},
              "Whether unsigned arithmetic and conversions in C wrap around")
      .integer("rounds", 100, 0, 1'000'000, "Repairs before it gives up")
      .real("solver-time", 10, 0.01, 1e6, "Seconds for one query");
}

}  // namespace
}  // namespace aprkit::agr

APRKIT_PLUGIN("agr", APRKIT_VERSION, aprkit::agr::install)
