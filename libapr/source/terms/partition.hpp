#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "source/terms/hole_channel.hpp"
#include "source/terms/valuation.hpp"

namespace aprkit::detail {

/// Positions among a hole's choices, rising.
using Siblings = std::vector<std::uint32_t>;

/// What one sibling's run says of the others.
struct Partition {
  /// They have its value on every row, so their runs would be the same. It is the first of them.
  Siblings alike;
  /// They follow it up to a row on which they are undefined and it is not.
  Siblings undefined;
  /// The rest, grouped by the row on which they part from it and by their value there.
  std::vector<Siblings> others;
};

/// Splits `siblings` by the log of the first one's run. Each is evaluated only until it parts,
/// and only on rows that change something that it reads.
Partition partition(const TermsRecord& terms, std::span<const Term> choices, Scalar type,
                    const Siblings& siblings, const HoleLog& log, Valuation& valuation);

}  // namespace aprkit::detail
