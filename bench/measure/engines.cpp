// How fast each engine decides candidates, against compiling and testing them one by one.

#include <fmt/format.h>

#include "modes.hpp"
#include "plain_build.hpp"
#include "repair_run.hpp"
#include "table.hpp"

namespace bench {
namespace {

Table engine_table(const char* title) {
  return {title, {"candidates/s", "test runs/s", "first patch s", "peak MiB"}};
}

Figure candidate_rate(const RepairRun& result) {
  return ratio(result.candidates, result.wall_seconds);
}

}  // namespace

bool measure_engines(const Options& options) {
  Table templates_table = engine_table("templates");
  Table woven_table = engine_table("genprog, woven");
  Table rebuild_table = engine_table("genprog, rebuild");
  Table costs("Plain gcc", {"build s", "build and test s"});
  Table ratios("Ratios", {"templates rate / plain", "woven rate / rebuild",
                          "templates first patch / build", "woven first patch / build"});
  bool is_clean = true;
  for (const fs::path& subject : options.subjects) {
    const std::string name = subject.filename();
    fmt::print(stderr, "measuring {}\n", name);
    const auto measure = [&](Table& table, const std::vector<std::string>& words) {
      RepairRun result = repair_all(subject, options, words);
      is_clean = is_clean && result.error.empty();
      table.add(name, {candidate_rate(result), ratio(result.test_runs, result.wall_seconds),
                       result.first_patch_seconds, result.peak_mib});
      return result;
    };
    const PlainCost plain = plain_cost(subject, options.jobs == 1);
    const RepairRun templates = measure(templates_table, {"--repairer=templates"});
    std::vector<std::string> genetic = {"--repairer=genprog", "--set=genprog.search=genetic"};
    const RepairRun woven = measure(woven_table, genetic);
    genetic.emplace_back("--engine=rebuild");
    const RepairRun rebuild = measure(rebuild_table, genetic);

    costs.add(name, {plain.build, plain.build_and_test});
    ratios.add(name, {ratio(candidate_rate(templates), ratio(1, plain.build_and_test)),
                      ratio(candidate_rate(woven), candidate_rate(rebuild)),
                      ratio(templates.first_patch_seconds, plain.build),
                      ratio(woven.first_patch_seconds, plain.build)});
  }
  for (const Table* table : {&templates_table, &woven_table, &rebuild_table, &costs, &ratios})
    table->print();
  fmt::print(
      "Rates are over the whole process. The plain rate is 1 / (build and test), on one core.\n");
  return is_clean;
}

}  // namespace bench
