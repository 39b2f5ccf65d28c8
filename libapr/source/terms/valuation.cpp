#include "source/terms/valuation.hpp"

#include <bit>

#include "runtime/arithmetic.h"

namespace aprkit::detail {
namespace {

std::size_t bit_of(const TermRecord& operand) {
  return static_cast<std::size_t>(std::countr_zero(operand.operands));
}

}  // namespace

aprkit_value evaluate(const TermsRecord& terms, Term term, std::span<const aprkit_value> operands) {
  const TermRecord& record = terms.at(term);
  const aprkit_step& step = record.step;
  if (step.aprkit_operation == aprkit_constant) return terms.constants[step.aprkit_a];
  if (step.aprkit_operation <= aprkit_load) return operands[bit_of(record)];
  const int arity = aprkit_arity(step.aprkit_operation);
  const aprkit_value a = evaluate(terms, static_cast<Term>(step.aprkit_a), operands);
  const aprkit_value b =
      arity > 1 ? evaluate(terms, static_cast<Term>(step.aprkit_b), operands) : a;
  const aprkit_value c =
      arity > 2 ? evaluate(terms, static_cast<Term>(step.aprkit_c), operands) : a;
  return aprkit_apply(&step, &a, &b, &c);
}

void Valuation::start_row(const TermsRecord& terms, const Row& row) {
  terms_ = &terms;
  row_ = &row;
  ++row_number_;
  if (slots_.size() < terms.terms.size()) slots_.resize(terms.terms.size());
}

inline const aprkit_value& Valuation::shared(unsigned index) {
  Slot& slot = slots_[index];
  if (slot.row != row_number_) slot = {compute(terms_->terms[index]), row_number_};
  return slot.value;
}

aprkit_value Valuation::compute(const TermRecord& term) {
  const aprkit_step& step = term.step;
  if (step.aprkit_operation == aprkit_constant) return terms_->constants[step.aprkit_a];
  if (step.aprkit_operation <= aprkit_load) return (*row_)[bit_of(term)];
  const int arity = aprkit_arity(step.aprkit_operation);
  const aprkit_value* a = &shared(step.aprkit_a);
  return aprkit_apply(&step, a, arity > 1 ? &shared(step.aprkit_b) : a,
                      arity > 2 ? &shared(step.aprkit_c) : a);
}

aprkit_value Valuation::value(Term term, Scalar type) {
  const TermRecord& record = terms_->at(term);
  const aprkit_value own = compute(record);
  if (own.aprkit_undefined != 0 || record.type == type ||
      (record.is_truth && type < Scalar::pointer))
    return own;
  aprkit_value converted{};
  aprkit_apply_conversion(static_cast<unsigned>(type), static_cast<unsigned>(record.type), &own,
                          &converted);
  return converted;
}

}  // namespace aprkit::detail
