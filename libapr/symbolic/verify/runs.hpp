#pragma once

#include <functional>
#include <string>
#include <vector>

#include <aprkit/request.hpp>

#include "symbolic/engine/execution.hpp"

namespace aprkit::detail::symbolic {

/// An execution, with the conditions on the input that a specification is about.
///
/// A run goes on after it fails, so that what a repaired one would do next is known too.
class Runs {
public:
  using Filter = std::function<bool(Hazard)>;

  Runs(const Code& code, Execution execution, const FaultChecks& checks, smt::TermGraph& graph);

  [[nodiscard]] const Code& code() const { return code_; }
  [[nodiscard]] const Execution& execution() const { return execution_; }
  [[nodiscard]] bool is_failure(Hazard kind) const;
  /// Whether the engine loses sight of a run there.
  [[nodiscard]] bool is_cut(Hazard kind) const;

  /// The run meets such a hazard.
  [[nodiscard]] Term meets(const Filter& filter) const;
  [[nodiscard]] Term meets(Hazard kind) const;
  [[nodiscard]] Term meets_event(const std::function<bool(const Event&)>& filter) const;
  [[nodiscard]] Term fails() const;
  [[nodiscard]] Term is_cut() const;
  /// Either of those two. It does not ask which comes first, which keeps its slices small.
  [[nodiscard]] Term is_troubled() const;
  /// Nothing happens that may make a real run differ, or hide the failure from it.
  [[nodiscard]] Term is_tidy() const;
  /// The next two are for a run that is not cut.
  [[nodiscard]] Term exit_status() const;
  [[nodiscard]] Term is_printed(const Printed& item) const;
  [[nodiscard]] Term is_running(std::size_t events) const { return is_running_[events]; }

  /// The first such event of the run under which the terms have `values`; null if it has none.
  [[nodiscard]] const Event* first(const Filter& filter, const std::vector<Bits>& values) const;
  [[nodiscard]] const Event* first_event(const std::function<bool(const Event&)>& filter,
                                         const std::vector<Bits>& values) const;
  /// "a loop that goes on, at main.c:12".
  [[nodiscard]] std::string describe(const Event& event) const;

private:
  [[nodiscard]] Term any_of(const Filter& filter, const std::vector<Term>& masks) const;

  const Code& code_;
  Execution execution_;
  FaultChecks checks_;
  smt::TermGraph& graph_;
  /// Before each event, and after the last.
  std::vector<Term> is_running_ = {smt::always};
  std::vector<Term> has_not_exited_ = {smt::always};
};

}  // namespace aprkit::detail::symbolic
