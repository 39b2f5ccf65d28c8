#pragma once

// From a model to an input that the real program takes, and to its trace.

#include <aprkit/report.hpp>

#include "symbolic/verify/verification_condition.hpp"

namespace aprkit::detail::symbolic {

/// As much of the input as the condition's programs read, when their terms have `values`.
GivenInput input_of(const VerificationCondition& condition, const smt::Model& model,
                    const std::vector<Bits>& values);

Input native_input(const GivenInput& given);

struct CounterexampleTrace {
  std::vector<VerifyReport::Value> inputs;
  std::vector<VerifyReport::Step> trace;
  /// The same input for a compiler that evaluates the calls on one line from right to left.
  GivenInput mirrored;
};

/// Runs `code` on the input, until `last` happens. With a `heap`, the parameters are its
/// `heap_values`, and are not among the inputs that it names.
CounterexampleTrace trace_of(const HarnessedProgram& program, const Code& code,
                             const GivenInput& given, Hazard last, const RunControl& run_control,
                             const InputHeap* heap = nullptr, const HeapValues& heap_values = {});

/// A model of `goal` like this one, in which as many of the heap's unknowns are 0 as is easy to
/// find.
smt::Model with_small_heap(const VerificationCondition& condition, Term goal, smt::Model model);

}  // namespace aprkit::detail::symbolic
