#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "source/terms/terms_record.hpp"

namespace aprkit::detail {

/// The operands' values at one evaluation of a hole, by bit.
using Row = std::array<aprkit_value, 64>;

inline bool same(const aprkit_value& left, const aprkit_value& right) {
  return left.aprkit_low == right.aprkit_low && left.aprkit_high == right.aprkit_high &&
         left.aprkit_undefined == right.aprkit_undefined;
}

/// One term by itself: the slow reference for `Valuation`.
aprkit_value evaluate(const TermsRecord& terms, Term term, std::span<const aprkit_value> operands);

/// Evaluates many terms on one row after another, each shared part once a row.
class Valuation {
public:
  /// `row` must stay as it is until the next call.
  void start_row(const TermsRecord& terms, const Row& row);
  /// Converted to `type`.
  aprkit_value value(Term term, Scalar type);

private:
  struct Slot {
    aprkit_value value;
    std::uint64_t row;
  };

  aprkit_value compute(const TermRecord& term);
  const aprkit_value& shared(unsigned index);

  const TermsRecord* terms_ = nullptr;
  const Row* row_ = nullptr;
  std::uint64_t row_number_ = 0;
  std::vector<Slot> slots_;
};

}  // namespace aprkit::detail
