#include <limits>

#include <aprkit/terms.hpp>

#include "runtime/arithmetic.h"
#include "source/terms/builder.hpp"
#include "source/terms/copy.hpp"
#include "source/terms/valuation.hpp"

namespace aprkit {

using detail::TermBuilder;

Terms::Terms(Node place) : record_(std::make_unique<detail::TermsRecord>(place)) {}
Terms::Terms(Terms&& other) noexcept = default;
Terms& Terms::operator=(Terms&& other) noexcept = default;
Terms::~Terms() = default;

std::optional<Term> Terms::variable(Symbol symbol) {
  return detail::copy_variable(*record_, symbol.record());
}

std::optional<Term> Terms::copy(Node expression) {
  return detail::copy_expression(*record_, expression.record());
}

std::optional<Term> Terms::member(Node whole, std::string_view name) {
  return detail::copy_member(*record_, whole.record(), name);
}

Term Terms::integer(std::int64_t value) {
  // C has no negative literals: `-2147483648` negates a long.
  constexpr std::int64_t most = std::numeric_limits<std::int32_t>::max();
  const Scalar type = value >= -most && value <= most ? Scalar::int32 : Scalar::int64;
  const Term term = TermBuilder(*record_).constant(type, static_cast<long double>(value));
  record_->spellings[term] =
      value == std::numeric_limits<std::int64_t>::min()
          ? Phrase{"-9223372036854775807 - 1", precedence_of("-")}
          : Phrase{std::to_string(value), value < 0 ? Phrase::unary : Phrase::primary};
  return term;
}

std::optional<Term> Terms::unary(std::string_view name, Term operand) {
  return TermBuilder(*record_).unary(name, operand);
}

std::optional<Term> Terms::binary(Term left, std::string_view name, Term right) {
  return TermBuilder(*record_).binary(left, name, right);
}

std::optional<Term> Terms::conditional(Term condition, Term if_true, Term if_false) {
  return TermBuilder(*record_).conditional(condition, if_true, if_false);
}

Scalar Terms::type(Term term) const { return record_->at(term).type; }

std::optional<long double> Terms::constant(Term term) const {
  if (record_->at(term).operands != 0) return std::nullopt;
  const aprkit_value value = detail::evaluate(*record_, term, {});
  if (value.aprkit_undefined != 0) return std::nullopt;
  return aprkit_as_number(&value, static_cast<unsigned>(type(term)));
}

Phrase Terms::phrase(Term term, const Spacing& spacing) const {
  if (const auto own = record_->spellings.find(term); own != record_->spellings.end())
    return own->second;
  const auto spaced = [&](std::string_view name) {
    return spacing ? spacing(name) : " " + std::string(name) + " ";
  };
  if (const auto own = record_->written_as.find(term); own != record_->written_as.end()) {
    const auto& [left, operation, right] = own->second;
    return join(phrase(left, spacing), spaced(detail::operator_name(operation)),
                phrase(right, spacing));
  }
  const aprkit_step& step = record_->at(term).step;
  const auto part = [&](unsigned index) { return phrase(static_cast<Term>(index), spacing); };
  const std::string_view name = detail::operator_name(step.aprkit_operation);
  Phrase first = part(step.aprkit_a);
  if (step.aprkit_operation == aprkit_convert) return first;
  if (step.aprkit_operation == aprkit_choose) {
    const int needed = Phrase::conditional + 1;
    return {first.at_least(needed) + spaced("?") + part(step.aprkit_b).at_least(needed) +
                spaced(":") + part(step.aprkit_c).at_least(needed),
            Phrase::conditional};
  }
  if (aprkit_arity(step.aprkit_operation) == 2)
    return join(first, spaced(name), part(step.aprkit_b));
  const int needed = first.text.starts_with(name) ? Phrase::primary : Phrase::unary;
  return {std::string(name) + first.at_least(needed), Phrase::unary};
}

}  // namespace aprkit
