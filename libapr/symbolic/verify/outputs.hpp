#pragma once

#include <cstdint>
#include <string_view>

#include "symbolic/verify/runs.hpp"

namespace aprkit::detail::symbolic {

/// How much of the white space in an output matters.
enum class Spacing : std::uint8_t { exact, trim, tokens };

/// For a mode of `--compare`: outputs that agree under the result also agree under that mode.
Spacing spacing_for(std::string_view compare);

struct Difference {
  Term exists = smt::never;
  /// Terms that tell one difference from another.
  std::vector<Term> witnesses = {};
};

/// Where it does not exist, for any value of its probe, the two print the same and exit alike. The
/// converse can fail, since a number is not taken apart: 12 differs from 1 followed by 2.
Difference difference_between(const Runs& left, const Runs& right, Spacing spacing,
                              smt::TermGraph& graph, Symbols& symbols);

/// For a run on given input: that it still prints what it usually does, as far as is needed to
/// differ from `expected` in more than white space; or else all of it, with its exit status.
Term repeats_wrong_output(const Runs& runs, std::string_view expected, smt::TermGraph& graph);

}  // namespace aprkit::detail::symbolic
