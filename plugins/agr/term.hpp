#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace aprkit::agr {

/// An expression over unbounded integers, with C's operators.
struct Term {
  /// A number in decimal, a variable, or an operator; `?` has three operands.
  std::string head;
  std::vector<Term> parts = {};

  [[nodiscard]] bool is_number() const {
    return parts.empty() && !head.empty() && head[0] >= '0' && head[0] <= '9';
  }
  [[nodiscard]] bool is_variable() const { return parts.empty() && !is_number(); }
  [[nodiscard]] bool is_condition() const;
  void collect_variables(std::set<std::string>& names) const;
};

using Renamer = std::function<std::string(const std::string&)>;

/// Beside C's operators, `2^64` is a power of numbers. Throws `std::invalid_argument`, whose
/// message says what is wrong.
Term parse_term(std::string_view text);

std::string to_c(const Term& term);
/// Each gives SMT-LIB of that sort, whichever the term has.
std::string to_integer(const Term& term, const Renamer& rename);
std::string to_formula(const Term& term, const Renamer& rename);

/// With the `!` moved into comparisons.
Term negation_of(const Term& term);

}  // namespace aprkit::agr
