#pragma once

#include <span>

#include <aprkit/context.hpp>

#include "induction.hpp"
#include "invariant.hpp"

namespace aprkit::invariants {

/// What each proof takes for granted.
inline constexpr std::string_view assumed_arithmetic =
    "signed integers do not overflow, unsigned ones wrap, and nothing else is undefined";

struct Subject {
  const Point* point;
  Findings* findings;
};

/// Sets `is_proved` of the invariants at some points of one function. It takes at most `share` of
/// the time that is left. Returns arguments that may refute some of the others.
std::vector<Arguments> prove_invariants(std::span<const Subject> subjects, Program program,
                                        const Context& context, Solver& solver, double share);

/// Sets `is_implied` of those that follow linearly from others. A proved one must follow from
/// proved ones.
void mark_implied(Findings& findings, Solver& solver);

}  // namespace aprkit::invariants
