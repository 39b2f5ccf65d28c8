// The three methods of syntactic repair, and the size of the assumption, as a component grows.

#include <fmt/format.h>

#include "modes.hpp"
#include "process.hpp"
#include "repair_run.hpp"
#include "table.hpp"

namespace bench {
namespace {

/// A worker of `jobs` jobs, each of which locks, writes and unlocks. Before each of the first
/// `faults`, it may also stop with a write that has no lock, by either of two ways.
std::string worker_of(int jobs, int faults) {
  std::string text = "digraph { s0 [initial=true]; stopped [accepting=true];\n";
  for (int job = 0; job < jobs; ++job) {
    text += fmt::format(
        "s{0} [accepting=true]; s{0} -> l{0} [label=lock]; l{0} -> w{0} [label=write];\n"
        "w{0} -> u{0} [label=unlock]; u{0} -> s{1} [label=log];\n",
        job, job + 1);
    if (job < faults)
      text += fmt::format("s{0} -> late [label=hurry]; s{0} -> late [label=rush];\n", job);
  }
  return text + (faults > 0 ? "late -> stopped [label=write];\n}\n" : "}\n");
}

llvm::json::Value run_agr(const std::string& worker, const char* method, const Options& options,
                          double& seconds) {
  const TemporaryFolder folder;
  write_file(folder / "store.dot",
             "digraph { s [initial=true]; s -> s [label=lock]; s -> s [label=write]; s -> s "
             "[label=unlock]; }");
  write_file(folder / "property.dot",
             "digraph { free [initial=true]; race [error=true]; free -> held [label=lock];"
             " held -> free [label=unlock]; free -> race [label=write]; }");
  write_file(folder / "worker.dot", worker);
  seconds = run({.words = {fs::read_symlink("/proc/self/exe").replace_filename("aprkit"), "agr",
                           "store.dot", "worker.dot", "--property=property.dot",
                           std::string("--method=") + method, "--json=report.json",
                           fmt::format("--budget={:.0f}ms", options.seconds * 1000)},
                 .folder = folder.path(),
                 .time_limit = options.seconds + 30})
                .seconds;
  if (!fs::exists(folder / "report.json")) return nullptr;
  return llvm::expectedToOptional(llvm::json::parse(read_file(folder / "report.json")))
      .value_or(nullptr);
}

}  // namespace

bool measure_systems(const Options& options) {
  bool is_clean = true;
  Table table("Assume, guarantee or repair",
              {"repairs", "guesses", "component", "assumption", "seconds"});
  const auto measure = [&](int jobs, int faults, const char* method) {
    double seconds = 0;
    const llvm::json::Value report = run_agr(worker_of(jobs, faults), method, options, seconds);
    const llvm::json::Object* fields = report.getAsObject();
    is_clean = is_clean && fields != nullptr;
    const std::string status =
        fields != nullptr ? fields->getString("status").value_or("").str() : "error";
    table.add(
        fmt::format("{} states, {}: {}", 4 * jobs, faults > 0 ? method : "no fault", status),
        {statistic(report, "repairs"), statistic(report, "guesses"),
         statistic(report, "component_states"), statistic(report, "assumption_states"), seconds});
  };
  for (const int jobs : {5, 25, 250}) {
    measure(jobs, 0, "exact");
    for (const char* method : {"exact", "approximate", "aggressive"})
      measure(jobs, 1 + (jobs / 10), method);
  }
  table.print();
  return is_clean;
}

}  // namespace bench
