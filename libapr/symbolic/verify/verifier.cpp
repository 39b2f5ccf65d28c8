#include "symbolic/verify/verifier.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace aprkit::detail::symbolic {

Verification Verifier::verify(const Overlay& changes, Seconds limit) {
  const Seconds deadline = run_control_.elapsed() + limit;
  const Lowered changed = changes.empty() ? Lowered() : problem_.program.lower(changes);
  if (!changed.errors.empty())
    return unknown("Clang cannot compile it: " + changed.errors.front().message);
  const Code* code = changes.empty() ? nullptr : &changed.code;
  const unsigned unwind = problem_.specification.unwind;
  try {
    // Most violations show in short runs, whose formulas are far smaller.
    for (unsigned planned = 2;; planned += (planned + 1) / 2) {
      const bool is_brief = planned == 2;
      const unsigned bound = std::min(planned, unwind);
      VerificationCondition condition(problem_, code, bound, 0, run_control_, is_brief);
      run_control_.log(LogLevel::detail, fmt::format("a bound of {} takes {} terms", bound,
                                                     condition.graph.open_terms()));
      const Seconds now = run_control_.elapsed();
      const bool is_last = (bound == unwind && !is_brief) || !condition.is_bounded();
      const Seconds end = is_last ? deadline : now + ((deadline - now) / 6);
      const CheckRequest request{problem_,  changes,      condition, solver_,
                                 replayer_, run_control_, end};
      if (is_last) return decide(request);
      if (auto early = find_violation(request)) return std::move(*early);
    }
  } catch (const smt::TooLarge& excess) {
    return unknown(fmt::format("It is past a limit: {}. Lower --unwind.", excess.what()));
  }
}

}  // namespace aprkit::detail::symbolic
