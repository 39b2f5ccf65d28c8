#pragma once

#include <optional>
#include <string>
#include <vector>

#include "symbolic/verify/bounded_check.hpp"

namespace aprkit::detail::symbolic {

/// Turns the solver's models into real runs, and those into reports.
class Reproducer {
public:
  /// The request must outlive it.
  explicit Reproducer(const CheckRequest& request);

  /// The report is of a violation only if a real run shows one. `event` is the subject's failure
  /// under the model, or null if its results differ from the reference's.
  Verification replay(const smt::Model& model, const Event* event);
  /// The same for a `fault` of the older version, where the subject finishes.
  Verification replay_old_fault(const smt::Model& model, const Event& fault);
  /// The violation that one of these inputs gives on the real builds, though the engine sees none.
  std::optional<Verification> try_samples(const std::vector<smt::Model>& models);
  /// What to answer instead of the last replay's report, if that is of no violation.
  [[nodiscard]] Verification unconfirmed(const Verification& failed) const;

private:
  /// Has real runs start from the model's heap, if there is one. Returns its values.
  std::vector<VerifyReport::Value> adopt(const smt::Model& model);
  Verification replay(const smt::Model& model, const Event* event, bool is_sample);
  [[nodiscard]] HeapValues heap_values() const;
  [[nodiscard]] std::string reason_for(const Event* event, bool is_sample) const;
  void confirm(VerifyReport& report, const Replay& real) const;

  const CheckRequest& request_;
  const VerificationCondition& condition_;
  const Runs& subject_;
  Replayer& replayer_;
  /// Of the terms, under the last model.
  std::vector<Bits> values_;
};

}  // namespace aprkit::detail::symbolic
