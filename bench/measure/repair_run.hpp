#pragma once

#include <optional>
#include <string>
#include <vector>

#include <llvm/Support/JSON.h>

#include "options.hpp"
#include "table.hpp"

namespace bench {

/// One `aprkit repair`, in a process of its own. After an error it has no figures.
struct RepairRun {
  /// Empty unless aprkit failed, or its report made no sense.
  std::string error = {};
  /// The first patch's diff.
  std::optional<std::string> patch = {};
  /// It covered its search space.
  bool is_exhausted = false;
  Figure patches = {};
  Figure candidates = {};
  Figure test_runs = {};
  /// From the start of the process to its end.
  Figure wall_seconds = {};
  Figure setup_seconds = {};
  /// From the end of set-up to the end of the search, and to the first patch.
  Figure search_seconds = {};
  Figure search_to_patch_seconds = {};
  /// What a user would wait: it includes the start and exit, which aprkit's own clock misses.
  Figure first_patch_seconds = {};
  Figure peak_mib = {};
};

/// Runs the `aprkit` beside this program on a copy of the subject's buggy.c and tests/, or of
/// the C file or the Make project that the subject is. An error is also printed.
RepairRun repair(const fs::path& subject, const Options& options,
                 const std::vector<std::string>& more = {});

/// As `repair` with --all, keeping one patch unless the user chose another number.
RepairRun repair_all(const fs::path& subject, const Options& options,
                     std::vector<std::string> more = {});

/// The report of an analysis, or of `assess`; null after an error, which is printed.
llvm::json::Value analyze(const char* analysis, const fs::path& subject, const Options& options,
                          const std::vector<std::string>& more);

/// A number among the `stats` of a report.
Figure statistic(const llvm::json::Value& report, const char* name);

/// The peak memory of `aprkit localize`, which sets up as a repair does and then stops.
Figure setup_peak_mib(const fs::path& subject, const Options& options);

}  // namespace bench
