#pragma once

// A patch can meet its assertions by changing what they ask, or by not getting to them.

#include <functional>
#include <optional>
#include <string>

#include "symbolic/verify/verification_condition.hpp"

namespace aprkit::detail::symbolic {

struct Escape {
  /// A sentence about the patch.
  std::string reason;
  /// A right patch hardly ever does this.
  bool is_grave;
};

/// `may_hold` tells whether some input may satisfy a condition.
std::optional<Escape> find_escape(VerificationCondition& condition, const std::string& entry,
                                  const std::function<bool(Term)>& may_hold);

}  // namespace aprkit::detail::symbolic
