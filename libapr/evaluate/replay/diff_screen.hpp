#pragma once

#include <atomic>
#include <optional>
#include <span>
#include <vector>

#include "evaluate/replay/replayed_process.hpp"
#include "evaluate/slices/printed_diffs.hpp"

namespace aprkit::detail {

/// Rules out candidates by the few processes whose output a test's diffs show.
class DiffScreen {
public:
  /// Where the hunks tell nothing, it looks under `tree` for files with the expected outputs.
  DiffScreen(std::span<const PrintedHunk> hunks, std::vector<ReplayedProcess> processes,
             const fs::path& tree);

  /// Whether it is known what some of the processes should print. If not, nothing is ruled out.
  [[nodiscard]] bool is_usable() const { return !wrong_.empty(); }
  /// The failure of a candidate under which a wrong output stays wrong, or other outputs change.
  [[nodiscard]] std::optional<TestRun> rule_out(const Attempt& attempt) const;

private:
  [[nodiscard]] bool changes_too_many_others(const Attempt& attempt) const;

  /// The quickest first.
  std::vector<ReplayedProcess> processes_;
  std::vector<WrongOutput> wrong_;
  /// A script may filter an output before it compares that with a file, so one line must do then.
  bool needs_all_mended_ = true;
  /// A fix may also mend a few processes whose failure the log does not show as a diff. That is
  /// rare, so only the first candidates that change others are given a run of the test.
  mutable std::atomic<int> chances_ = 2;
};

}  // namespace aprkit::detail
