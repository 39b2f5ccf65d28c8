#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "source/terms/valuation.hpp"

struct aprkit_hole;

namespace aprkit::detail {

/// The C that stands in a woven program for whichever of `terms` is chosen, as a `type`.
Phrase hole_call(const TermsRecord& terms, Scalar type);

/// What the hole's operands were during one run, in order of first sight. A copy, since the
/// program's processes are not to be trusted with memory that the host is reading.
class HoleLog {
public:
  [[nodiscard]] std::size_t size() const {
    return row_words_ == 0 ? 0 : words_.size() / row_words_;
  }
  /// False if rows were lost, so that agreeing on all of these proves nothing.
  [[nodiscard]] bool is_complete() const { return is_complete_; }
  /// Puts a row's values into `row`, and returns the operands that this changes.
  OperandSet read(std::size_t index, Row& row) const;

private:
  friend class HoleChannel;

  std::vector<std::uint64_t> words_;
  std::size_t row_words_ = 0;
  OperandSet operands_ = 0;
  OperandSet wide_operands_ = 0;
  bool is_complete_ = false;
};

/// The host's end of runtime/hole.h, for one run after another.
class HoleChannel {
public:
  HoleChannel(aprkit_hole& shared, const TermsRecord& terms) : shared_(shared), terms_(terms) {}

  /// Sets up the next run. It logs `operands`, if they are given.
  void choose(Term term, Scalar type, std::optional<OperandSet> operands, std::int64_t evaluations);

  /// These tell of the run that has just ended.
  [[nodiscard]] bool was_undefined() const;
  [[nodiscard]] bool ended_while_logging() const;
  const HoleLog& log();

private:
  aprkit_hole& shared_;
  const TermsRecord& terms_;
  HoleLog log_;
};

}  // namespace aprkit::detail
