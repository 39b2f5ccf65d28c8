#include "symbolic/verify/verifier.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace aprkit::detail::symbolic {

Verification Verifier::verify(const Overlay& changes, Seconds limit) {
  const Seconds deadline = monitor_.elapsed() + limit;
  const Lowered changed = changes.empty() ? Lowered() : study_.program.lower(changes);
  if (!changed.errors.empty())
    return unknown("Clang cannot compile it: " + changed.errors.front().message);
  const Code* code = changes.empty() ? nullptr : &changed.code;
  const unsigned unwind = study_.specification.unwind;
  try {
    // Most violations show in short runs, whose formulas are far smaller.
    for (unsigned bound = std::min(2U, unwind);;
         bound = std::min(bound + ((bound + 1) / 2), unwind)) {
      Claim claim(study_, code, bound, 0, monitor_);
      monitor_.log(LogLevel::detail,
                   fmt::format("a bound of {} takes {} terms", bound, claim.graph.open_terms()));
      const Seconds now = monitor_.elapsed();
      const bool is_last = bound == unwind || !claim.is_bounded();
      const Seconds end = is_last ? deadline : now + ((deadline - now) / 6);
      const Docket docket{study_, changes, claim, solver_, replayer_, monitor_, end};
      if (is_last) return decide(docket);
      if (auto early = find_violation(docket)) return std::move(*early);
    }
  } catch (const smt::TooLarge& excess) {
    return unknown(fmt::format("It is past a limit: {}. Lower --unwind.", excess.what()));
  }
}

}  // namespace aprkit::detail::symbolic
