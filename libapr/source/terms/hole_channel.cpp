#include "source/terms/hole_channel.hpp"

#include <algorithm>
#include <bit>

#include <fmt/format.h>

#include "runtime/arithmetic.h"
#include "source/terms/program_writer.hpp"

namespace aprkit::detail {
namespace {

/// Each sibling may be evaluated on every row, so a longer log would cost more than it saves.
constexpr std::size_t most_rows = 1U << 14U;

std::size_t row_limit(std::size_t row_words) {
  return std::min(most_rows, aprkit_log_words / row_words);
}

}  // namespace

Phrase hole_call(const TermsRecord& terms, Scalar type) {
  const auto number = static_cast<int>(type);
  return {fmt::format("((aprkit_scalar_{0})aprkit_hole_{1}({0}{2}))", number,
                      type > Scalar::pointer ? "real" : "integer", argument_list(terms))};
}

OperandSet HoleLog::read(std::size_t index, Row& row) const {
  const std::uint64_t* word = &words_[index * row_words_];
  std::uint64_t undefined = *word++;
  OperandSet changed = 0;
  for (OperandSet rest = operands_; rest != 0; rest &= rest - 1, undefined >>= 1U) {
    const auto bit = static_cast<unsigned>(std::countr_zero(rest));
    aprkit_value value{*word++, 0, undefined & 1U};
    if (((wide_operands_ >> bit) & 1U) != 0) value.aprkit_high = *word++;
    if (!same(row[bit], value)) changed |= OperandSet{1} << bit;
    row[bit] = value;
  }
  return changed;
}

void HoleChannel::choose(Term term, Scalar type, std::optional<OperandSet> operands,
                         std::int64_t evaluations) {
  shared_.aprkit_evaluations_left = evaluations;
  shared_.aprkit_was_undefined = 0;
  shared_.aprkit_is_logging = 0;
  shared_.aprkit_argument_count = write_argument_types(terms_, shared_.aprkit_argument_types);
  ProgramWriter(terms_, shared_.aprkit_chosen).write_as(term, type);

  log_.operands_ = operands.value_or(0);
  log_.wide_operands_ = 0;
  log_.row_words_ = operands ? 1 : 0;
  ProgramWriter logged(terms_, shared_.aprkit_operands);
  unsigned count = 0;
  for (OperandSet rest = log_.operands_; rest != 0; rest &= rest - 1) {
    const Term operand = terms_.operands[static_cast<std::size_t>(std::countr_zero(rest))];
    shared_.aprkit_operand_steps[count++] = logged.write(operand);
    const bool is_wide = terms_.at(operand).step.aprkit_type == aprkit_extended;
    if (is_wide) log_.wide_operands_ |= terms_.at(operand).operands;
    log_.row_words_ += is_wide ? 2 : 1;
  }
  shared_.aprkit_operand_count = count;
  shared_.aprkit_row_words = static_cast<unsigned>(log_.row_words_);
  shared_.aprkit_row_limit = operands ? static_cast<unsigned>(row_limit(log_.row_words_)) : 0;
  shared_.aprkit_rows = 0;
}

bool HoleChannel::was_undefined() const { return shared_.aprkit_was_undefined != 0; }
bool HoleChannel::ended_while_logging() const { return shared_.aprkit_is_logging != 0; }

const HoleLog& HoleChannel::log() {
  const std::size_t rows = shared_.aprkit_rows;
  const std::size_t limit = log_.row_words_ == 0 ? 0 : row_limit(log_.row_words_);
  log_.is_complete_ = log_.row_words_ != 0 && rows <= limit;
  const auto* first = std::begin(shared_.aprkit_log);
  log_.words_.assign(first, first + (std::min(rows, limit) * log_.row_words_));
  return log_;
}

}  // namespace aprkit::detail
