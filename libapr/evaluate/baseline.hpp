#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <aprkit/report.hpp>

#include "evaluate/build_runner.hpp"
#include "evaluate/test_record.hpp"

namespace aprkit::detail {

struct Baseline {
  std::vector<TestRecord> tests;
  std::vector<std::string> set_aside;
  /// They fail, and need not pass after a patch.
  std::vector<TestRecord> excused = {};
  /// Tests for which their cases stand in. A patch must pass these too, as the user runs them. One
  /// with a case that is flaky or excused is not among them.
  std::vector<TestRecord> wholes = {};
  /// The parts of tests that print TAP, which only a run shows.
  std::shared_ptr<std::deque<TestCase>> tap_parts = std::make_shared<std::deque<TestCase>>();
  /// Of the tests as the user has them, one after the other.
  Seconds suite_time{0};
  /// The whole suite is so quick that checks can afford to repeat it.
  bool is_quick = false;

  /// Whether the tests are quick for a mended program too.
  [[nodiscard]] bool stays_quick() const;
  [[nodiscard]] TestSummary summary() const;
  void drop_whole_of(const TestRecord& test) {
    std::erase_if(
        wholes, [&](const TestRecord& whole) { return test.source->whole == whole.subject_index; });
  }
};

/// Which tests run a second time, to see whether they are flaky.
enum class Repeats : std::uint8_t { all, failing };

/// Runs the tests on the real, unpatched build: finds those that fail, hang, skip or are flaky,
/// and scales each one's limits. Throws `Error` if no test is usable, or `Request::fix` names none
/// that fails.
Baseline run_baseline(const BuildRunner& runner, const Request& request, Repeats repeats);

}  // namespace aprkit::detail
