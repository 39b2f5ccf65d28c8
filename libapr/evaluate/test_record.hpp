#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <aprkit/request.hpp>
#include <aprkit/tests.hpp>

#include "process/worker.hpp"
#include "subject/tests/test_folder.hpp"

namespace aprkit::detail {

/// What is known of one usable test from the unpatched program.
struct TestRecord {
  std::size_t index = 0;
  /// The position in `Subject::tests()`, which also has the tests that were set aside.
  std::size_t subject_index = 0;
  const TestCase* source = nullptr;

  /// From the real build.
  TestOutcome outcome = TestOutcome::not_run;
  std::string output;
  std::string remark;
  Seconds time{0};
  Seconds time_limit{0};
  /// For a patch that has come as far as its confirmation, and may have made the test longer.
  Seconds patient_limit{0};
  /// It fails, and may have stopped at its first failed check. What it cost then says nothing of a
  /// repaired run.
  bool may_end_early = false;
  /// It did not end by itself, so its cost says nothing about a repaired run.
  bool ran_away = false;
  bool is_flaky = false;
  /// A patch adds it, and it counts as having passed.
  bool is_new = false;
  std::optional<std::size_t> usual_output;

  /// From the woven build.
  std::vector<bool> reached_sites;
  std::int64_t steps = 0;
  std::int64_t step_limit = 0;
  Seconds woven_time_limit{0};
  /// Its outcome changes with what unset memory holds, so every fill must be tried.
  bool reads_unset_memory = false;
  /// The woven build gives another outcome than the real one, and cannot stand in for it.
  bool needs_rebuild = false;
  /// The quickest way to start it that was seen to give the real outcome.
  Startup startup = Startup::in_process;

  [[nodiscard]] const std::string& name() const { return source->name; }
  /// It was stopped for its use of memory, output or processes.
  [[nodiscard]] bool exceeded_limit() const {
    return ran_away && outcome != TestOutcome::timed_out;
  }
  [[nodiscard]] bool passes() const { return outcome == TestOutcome::passed; }
};

}  // namespace aprkit::detail
