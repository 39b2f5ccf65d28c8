#pragma once

#include <atomic>
#include <optional>
#include <span>
#include <string>

#include <aprkit/report.hpp>

#include "evaluate/prepared_subject.hpp"

namespace aprkit::detail {

struct Confirmation {
  std::optional<Defect> defect = {};
  /// A sentence on that.
  std::string reason = {};
  /// By site: tests ran it before, and none does now, though the patch leaves it standing.
  std::vector<bool> is_dead = {};
  TestChanges tests = {};
  /// The defect may be no more than a limit of aprkit's own.
  bool is_in_doubt = false;
};

/// Has the last word on a patch, trusting no engine. The patched files, built the project's way
/// from the unpatched build, must pass every test that is not excused; and must again with unset
/// locals and heap filled with each of `fill_bytes`, so that they do not pass by luck.
class Confirmer {
public:
  Confirmer(const PreparedSubject& prepared, bool has_users_time_limit);

  /// Throws `Interrupted` when time is up.
  Confirmation confirm(std::span<const FileChange> changes);

private:
  /// Runs the tests on the real build.
  [[nodiscard]] Confirmation confirm_tests() const;
  [[nodiscard]] std::vector<TestRun> run_required(const std::vector<TestRecord>& tests) const;
  [[nodiscard]] Confirmation judge(const std::vector<TestRecord>& tests,
                                   const std::vector<TestRun>& runs) const;
  [[nodiscard]] TestRun run_patiently(Worker& worker, const TestRecord& test,
                                      std::atomic<int>& waits) const;
  [[nodiscard]] Confirmation confirm_with_probes(const std::vector<bool>& is_gone) const;
  template <class Passes>
  std::optional<std::string> first_failure(std::size_t rounds, Passes passes) const;

  const PreparedSubject& prepared_;
  const BuildRunner& runner_;
  bool has_users_time_limit_;
  Snapshot real_;
  Snapshot filled_;
};

}  // namespace aprkit::detail
