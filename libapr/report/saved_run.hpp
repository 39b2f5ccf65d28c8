#pragma once

#include <memory>
#include <optional>
#include <string>

#include <aprkit/report.hpp>
#include <aprkit/request.hpp>

#include "evaluate/journal.hpp"
#include "report/run_inputs.hpp"
#include "support/run_control.hpp"

namespace aprkit::detail {

/// The folder of `Request::out`; docs/reference.md has its format. Each file is replaced whole or
/// only grows, so the run can be killed at any moment. Methods throw `Error`.
class SavedRun {
public:
  /// Locks the folder. Refuses one that holds other things, an unfinished run unless it is to be
  /// resumed, and a run to resume whose sources have changed.
  explicit SavedRun(const Request& request);

  /// Whether a run is being resumed in which each test was kept whole.
  [[nodiscard]] bool resumes_whole_tests() const { return recorded_ && !recorded_->splits_tests; }

  /// Once the inputs are known: records them, or holds them to those that were recorded.
  Journal& begin(const RunInputs& inputs, RunControl& run_control);
  void save_artefact(const std::string& name, std::string_view contents) const;
  /// Writes the report and its patches.
  void finish(const RepairReport& report) const;

private:
  [[noreturn]] void refuse_change(std::string_view what) const;
  void remove_results() const;

  fs::path folder_;
  Descriptor lock_;
  /// Set if a run is being resumed.
  std::optional<RunInputs> recorded_;
  std::unique_ptr<Journal> journal_;
};

}  // namespace aprkit::detail
