// What a second worker gains, and what more tests, more code and a test script cost.

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "generated.hpp"
#include "modes.hpp"
#include "plain_build.hpp"
#include "process.hpp"
#include "repair_run.hpp"
#include "subject.hpp"
#include "table.hpp"

namespace bench {
namespace {

constexpr int growth = 10;
constexpr int base_functions = 46;
constexpr int base_files = 4;

bool measure_workers(Options options) {
  if (usable_cores() < 2) {
    fmt::print("Two workers are not measured, since only one core is available.\n\n");
    return true;
  }
  // Later candidates are cheaper than early ones, so only the same work can be compared.
  Table table(
      "Seconds to cover the space of templates, with one worker pinned to a core and with two",
      {"one", "two", "ratio", "candidates", "peak MiB"});
  constexpr int patience = 20;
  options.seconds *= patience;
  bool is_clean = true;
  for (const fs::path& subject : options.subjects) {
    fmt::print(stderr, "measuring workers on {}\n", subject.filename().string());
    options.jobs = 1;
    const RepairRun one = repair_all(subject, options, {"--repairer", "templates"});
    options.jobs = 2;
    const RepairRun two = repair_all(subject, options, {"--repairer", "templates"});
    is_clean = is_clean && one.error.empty() && two.error.empty();
    const auto time = [](const RepairRun& run) {
      return run.is_exhausted ? run.wall_seconds : Figure();
    };
    table.add(subject.filename(),
              {time(one), time(two), ratio(time(one), time(two)), two.candidates, two.peak_mib});
  }
  table.print();
  return is_clean;
}

/// The costs of reaching a first patch, for pairs of a subject and its larger version.
class GrowthTables {
public:
  GrowthTables(const std::string& before, const std::string& after)
      : small_(before, headings()),
        large_(after, headings()),
        ratios_(fmt::format("Ratios: {} / {}", after, before), headings()) {}

  void measure(const std::string& name, const fs::path& small, const fs::path& large,
               const Options& options) {
    fmt::print(stderr, "measuring growth on {}\n", name);
    const std::vector<Figure> before = costs(small, options);
    const std::vector<Figure> after = costs(large, options);
    std::vector<Figure> quotients(before.size());
    std::ranges::transform(after, before, quotients.begin(), ratio);
    small_.add(name, before);
    large_.add(name, after);
    ratios_.add(name, quotients);
  }

  void print() const {
    for (const Table* table : {&small_, &large_, &ratios_}) table->print();
  }

  bool is_clean() const { return is_clean_; }

private:
  static std::vector<std::string> headings() {
    return {"gcc build s", "to a patch s", "set-up s", "set-up MiB", "search s", "search MiB"};
  }

  std::vector<Figure> costs(const fs::path& subject, const Options& options) {
    const RepairRun result = repair(subject, options);
    is_clean_ = is_clean_ && result.error.empty();
    return {build_seconds(subject, options.jobs == 1),
            result.first_patch_seconds,
            result.setup_seconds,
            setup_peak_mib(subject, options),
            result.search_to_patch_seconds,
            result.patch ? result.peak_mib : std::nullopt};
  }

  Table small_;
  Table large_;
  Table ratios_;
  bool is_clean_ = true;
};

bool measure_more_tests(const Options& options) {
  GrowthTables tables("Tests as given", fmt::format("Tests x {}", growth));
  for (const fs::path& subject : options.subjects) {
    const TemporaryFolder folder;
    const fs::path larger = folder / subject.filename();
    fs::create_directory(larger);
    copy_visible_parts(subject, larger);
    multiply_tests(larger / "tests", growth);
    tables.measure(subject.filename(), subject, larger, options);
  }
  tables.print();
  return tables.is_clean();
}

bool measure_as_projects(const Options& options) {
  GrowthTables tables("Loose files", "A Make project with a test script");
  for (const fs::path& subject : options.subjects) {
    const TemporaryFolder project;
    copy_visible_parts(subject, project.path());
    add_makefile(project.path());
    tables.measure(subject.filename(), subject, project.path(), options);
  }
  tables.print();
  return tables.is_clean();
}

bool measure_more_code(const Options& options) {
  GrowthTables tables(fmt::format("{} functions", base_functions),
                      fmt::format("{} functions", base_functions * growth));
  for (const auto& [name, bug] :
       {std::pair("located bug", SeededBug::located), std::pair("hidden bug", SeededBug::hidden)}) {
    const TemporaryFolder folder;
    generate_subject(folder / "small", base_functions, bug);
    generate_subject(folder / "large", base_functions * growth, bug);
    tables.measure(name, folder / "small", folder / "large", options);
    generate_project(folder / "few", base_functions, base_files, bug);
    generate_project(folder / "many", base_functions * growth, base_files * growth, bug);
    tables.measure(fmt::format("{}, in {} or {} files", name, base_files, base_files * growth),
                   folder / "few", folder / "many", options);
  }
  tables.print();
  return tables.is_clean();
}

}  // namespace

bool measure_scaling(const Options& options) {
  const bool workers = measure_workers(options);
  const bool tests = measure_more_tests(options);
  const bool projects = measure_as_projects(options);
  const bool code = measure_more_code(options);
  fmt::print(
      "Except in the first table, the search ends at its first patch, and '-' means none.\n");
  return workers && tests && projects && code;
}

}  // namespace bench
