#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "evaluate/replay/recorded_test.hpp"

namespace aprkit::detail {

/// One candidate on one test.
struct Attempt {
  const BuildRunner& runner;
  Worker& worker;
  const Snapshot& build;
  const TestRecord& test;
  std::span<const Flag> flags = {};
  /// The candidate can change a run only once that has reached one of these.
  std::span<const SiteId> gates = {};
  std::uint8_t fill = fill_bytes.front();

  /// Sets the control block for the candidate's next run.
  void arm() const { BuildRunner::arm(worker, test, flags, fill); }
  /// Sets it for a run of the unpatched program that notes the sites which it reaches.
  void arm_sites() const;
  [[nodiscard]] std::vector<bool> reached_sites() const;
  [[nodiscard]] bool has_gate_in(const std::vector<bool>& sites) const;
};

/// A recorded process, and what it does on the unpatched program.
struct ReplayedProcess {
  RecordedStart start;
  /// Its test looks only at whether it succeeds, so any failure is as good as the old one.
  bool is_culprit = false;
  std::vector<bool> sites = {};
  Seconds time{0};
  Activity activity = {};
  std::string behaviour = {};
  /// Standard output, and then standard error.
  std::string output = {};

  /// The behaviour of a culprit that succeeds.
  static constexpr const char* mended = "mended";

  /// Replays it twice on the unpatched program, and fills in the rest. Returns false if it does not
  /// end as it did in the test, or does not do the same each time.
  bool try_out(const Attempt& unpatched, Seconds limit);
  /// Replays it with the control block as the caller has set it.
  [[nodiscard]] RunResult run(const Attempt& attempt, double patience = 1) const;
  /// What is compared of the run that the worker has just made. Empty if that is not known.
  [[nodiscard]] std::optional<std::string> behaviour_of(const RunResult& result,
                                                        Worker& worker) const;
};

/// How many of the last lines of a log seem to tell of a failure.
std::ptrdiff_t failures_in_log(std::string_view log);

}  // namespace aprkit::detail
