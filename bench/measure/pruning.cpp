// What AllRepair gains by skipping the mutants that a counterexample's must set rules out.

#include <fmt/format.h>

#include "modes.hpp"
#include "repair_run.hpp"
#include "table.hpp"

namespace bench {
namespace {

RepairRun search(const fs::path& file, int bound, bool prunes, const Options& options) {
  return repair(
      file, options,
      {"--repairer=allrepair", "--all", "--max-patches=0", "--max-edits=2",
       fmt::format("--unwind={}", bound), fmt::format("--set=allrepair.prune={}", prunes)});
}

}  // namespace

bool measure_pruning(const Options& options) {
  bool is_clean = true;
  for (const int bound : options.bounds) {
    Table table(fmt::format("Bound {}", bound), {"repairs", "mutants", "unpruned", "search s",
                                                 "unpruned s", "speed-up", "at least"});
    for (const fs::path& file : options.subjects) {
      const std::string name = file.filename();
      fmt::print(stderr, "measuring {} at bound {}\n", name, bound);
      const RepairRun pruned = search(file, bound, true, options);
      const RepairRun plain = search(file, bound, false, options);
      const bool agree =
          !pruned.is_exhausted || !plain.is_exhausted || pruned.patches == plain.patches;
      if (!agree) fmt::print(stderr, "{}: pruning changes the number of repairs\n", name);
      is_clean = is_clean && agree && pruned.error.empty() && plain.error.empty();
      const Figure gain =
          pruned.is_exhausted ? ratio(plain.search_seconds, pruned.search_seconds) : std::nullopt;
      table.add(name, {pruned.patches, pruned.candidates, plain.candidates, pruned.search_seconds,
                       plain.search_seconds, plain.is_exhausted ? gain : std::nullopt, gain});
    }
    table.print();
  }
  fmt::print(
      "Each search is for all repairs of up to two edits. A speed-up needs both to cover their "
      "space;\n\"at least\" also counts those where only the pruned one did.\n");
  return is_clean;
}

}  // namespace bench
