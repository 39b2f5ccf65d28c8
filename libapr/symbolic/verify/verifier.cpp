#include "symbolic/verify/verifier.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

namespace aprkit::detail::symbolic {

Verification Verifier::verify_on_heap(Seconds deadline) {
  struct Stage {
    unsigned bound;
    Reach reach;
  };
  // Real functions reach far more code than a difference needs, so short and shallow runs go first.
  const unsigned unwind = problem_.specification.unwind;
  const unsigned depth = std::clamp(unwind, 2U, 4U);
  const std::array stages{Stage{1, {true, 1, 2}},           Stage{1, {true, 3, 3}},
                          Stage{2, {true, 5, 3}},           Stage{4, {true, 0, 3}},
                          Stage{unwind, {false, 0, depth}}, Stage{unwind, {false, 0, depth, true}}};
  Verification answer =
      unknown("The solver did not finish in time. Raise --budget, or lower --unwind.");
  std::size_t last_size = 0;
  try {
    for (auto [bound, reach] : stages) {
      bound = std::min(bound, unwind);
      reach.heap_depth = std::min(reach.heap_depth, depth);
      VerificationCondition condition(problem_, nullptr, bound, 0, run_control_, reach);
      const std::size_t size = condition.graph.open_terms();
      run_control_.log(LogLevel::detail,
                       fmt::format("a bound of {} takes {} terms and {} input objects", bound, size,
                                   condition.heap->objects().size() - 1));
      const Seconds now = run_control_.elapsed();
      const Overlay none;
      const CheckRequest request{problem_,
                                 none,
                                 condition,
                                 solver_,
                                 replayer_,
                                 run_control_,
                                 reach.is_brief ? now + ((deadline - now) / 4) : deadline};
      if (!reach.is_brief) {
        answer = decide(request);
        if (!answer.needs_spare_round) break;
      } else if (std::exchange(last_size, size) != size) {
        if (auto early = find_violation(request)) return std::move(*early);
      }
    }
  } catch (const smt::TooLarge& excess) {
    return unknown(fmt::format("It is past a limit: {}. Lower --unwind.", excess.what()));
  }
  return answer;
}

Verification Verifier::verify(const Overlay& changes, Seconds limit) {
  const Seconds deadline = run_control_.elapsed() + limit;
  if (problem_.heap_types) return verify_on_heap(deadline);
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
      VerificationCondition condition(problem_, code, bound, 0, run_control_, {is_brief});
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
