#pragma once

// From a model to an input that the real program takes, and to its story.

#include <aprkit/report.hpp>

#include "symbolic/verify/claim.hpp"

namespace aprkit::detail::symbolic {

/// As much of the input as the claim's programs read, when their terms have `values`.
GivenInput input_of(const Claim& claim, const smt::Model& model, const std::vector<Bits>& values);

Input native_input(const GivenInput& given);

struct Story {
  std::vector<VerifyReport::Value> inputs;
  std::vector<VerifyReport::Step> trace;
  /// The same input for a compiler that evaluates the calls on one line from right to left.
  GivenInput mirrored;
};

/// Runs `code` on the input, until `last` happens.
Story story_of(const Specimen& program, const Code& code, const GivenInput& given, Hazard last,
               const Monitor& monitor);

}  // namespace aprkit::detail::symbolic
