// How much faster perturbations are explored than with a process for each.

#include "modes.hpp"
#include "repair_run.hpp"
#include "table.hpp"

namespace bench {

bool measure_perturbation(const Options& options) {
  bool is_clean = true;
  Table table("Perturbations a second", {"runs", "executed", "fast", "processes", "speed-up"});
  for (const fs::path& subject : options.subjects) {
    const auto rate_of = [](const llvm::json::Value& report) {
      return ratio(statistic(report, "runs"), statistic(report, "exploration_seconds"));
    };
    const llvm::json::Value fast = analyze("perturb", subject, options, {});
    const Figure slow =
        rate_of(analyze("perturb", subject, options, {"--fast=false", "--samples=100"}));
    is_clean = is_clean && rate_of(fast) && slow;
    table.add(subject.filename(), {statistic(fast, "runs"), statistic(fast, "executions"),
                                   rate_of(fast), slow, ratio(rate_of(fast), slow)});
  }
  table.print();
  return is_clean;
}

}  // namespace bench
