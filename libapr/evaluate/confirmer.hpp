#pragma once

#include <atomic>
#include <optional>
#include <span>
#include <string>

#include <aprkit/report.hpp>

#include "evaluate/patched_probes.hpp"
#include "evaluate/patched_tests.hpp"

namespace aprkit::detail {

/// What a confirmation has seen of a patch that builds.
struct PatchedVersion {
  /// The real build, which lasts until the next confirmation, and the end of its log.
  const Snapshot* build = nullptr;
  std::string build_log = {};
  /// With the limits that the runs of the patch call for.
  PatchedTests tests = {};
  PatchedProbes probes = {};
  /// By site, as `probes` numbers them. Empty if the patch does not build with probes.
  std::vector<bool> is_run = {};
  /// By site: tests ran it before, and none does now, though the patch leaves it standing.
  std::vector<bool> is_dead = {};
  /// The tests that pass and run changed code, as they ran with the patch.
  std::vector<TestRecord> covering_tests = {};
  /// `build` still is the patch's while it has this version.
  unsigned build_version = 0;
};

struct Confirmation {
  std::optional<Defect> defect = {};
  /// A sentence on that.
  std::string reason = {};
  TestChanges tests = {};
  /// The defect may be no more than a limit of aprkit's own, or a test that varies.
  bool is_in_doubt = false;
  PatchedVersion version = {};
};

/// What a patch is held to.
struct Demands {
  /// Someone else wrote it, so it is not turned down for what only aprkit's own builds show.
  bool is_outside = false;
  /// A test that failed before it may go on failing.
  bool allows_old_failures = false;
};

/// Has the last word on a patch, trusting no engine. The patched files, built the project's way
/// from the unpatched build, must pass every test that is not excused; and must again with unset
/// locals and heap filled with each of `fill_bytes`, so that they do not pass by luck.
class Confirmer {
public:
  Confirmer(const PreparedSubject& prepared, bool has_users_time_limit);

  /// Throws `Interrupted` when time is up.
  Confirmation confirm(std::span<const FileChange> changes, Demands demands = {});

private:
  /// Runs the tests on the real build.
  [[nodiscard]] Confirmation confirm_tests(PatchedTests& tests) const;
  [[nodiscard]] Confirmation confirm_each(std::vector<TestRecord>& tests, PatchedTests& all) const;
  [[nodiscard]] std::vector<TestRun> run_required(const std::vector<TestRecord>& tests) const;
  [[nodiscard]] Confirmation judge(const std::vector<TestRecord>& tests,
                                   const std::vector<TestRun>& runs) const;
  [[nodiscard]] TestRun run_patiently(Worker& worker, const TestRecord& test,
                                      std::atomic<int>& waits) const;
  [[nodiscard]] bool breaks_only_sometimes(const std::vector<TestRecord>& tests,
                                           const TestChanges& changes) const;

  const PreparedSubject& prepared_;
  const BuildRunner& runner_;
  bool has_users_time_limit_;
  Demands demands_;
  Snapshot real_;
  Snapshot filled_;
};

/// Why a patch that leaves these tests failing is turned down.
std::string describe_failures(const TestChanges& changes);

}  // namespace aprkit::detail
