#pragma once

// The plain data behind `Terms`.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>

#include <aprkit/terms.hpp>

#include "runtime/step.h"
#include "source/syntax/records.hpp"

namespace aprkit::detail {

/// A bit for each operand: a variable, or a value that is read from memory.
using OperandSet = std::uint64_t;

struct TermRecord {
  /// Its `a`, `b` and `c` count terms, where they stand for steps.
  aprkit_step step;
  /// Those that its value follows. An operand has its own bit alone, whatever its address reads.
  OperandSet operands = 0;
  /// As C sees it. That may be narrower than `step` works in, where the bits are the same.
  Scalar type = Scalar::int32;
  /// It is always 0 or 1.
  bool is_truth = false;
  /// At least the number of steps that evaluate it.
  std::uint16_t size = 1;
};

struct TermsRecord {
  explicit TermsRecord(Node where) : place(where) {}

  Node place;
  /// Whether signed arithmetic does so at the place, once that has been asked.
  std::optional<bool> wraps_around;
  std::vector<TermRecord> terms;
  std::vector<aprkit_value> constants;
  /// By bit, a term that reads each.
  std::vector<Term> operands;

  struct Argument {
    /// `n`, or `&point` for a record.
    std::string text;
    Term term;
  };
  std::vector<Argument> arguments;

  /// For terms that are not written from their parts.
  std::unordered_map<Term, Phrase> spellings;
  /// The two sides and the operation of pointer arithmetic, whose steps also scale.
  std::unordered_map<Term, std::tuple<Term, int, Term>> written_as;
  /// What each pointer points to.
  std::unordered_map<Term, const TypeRecord*> pointees;
  /// Loads and conversions, so that each is made once.
  std::map<std::tuple<int, int, unsigned, unsigned, unsigned>, Term> known;

  [[nodiscard]] const TermRecord& at(Term term) const {
    return terms[static_cast<std::size_t>(term)];
  }
};

}  // namespace aprkit::detail
