#pragma once

#include <optional>
#include <string_view>

#include "source/terms/terms_record.hpp"

namespace aprkit::detail {

/// Adds terms by C's typing rules, with each implicit conversion as a step of its own. An empty
/// operand gives an empty result, so calls nest without checks.
class TermBuilder {
public:
  using Maybe = std::optional<Term>;

  explicit TermBuilder(TermsRecord& record) : record_(record) {}

  Term constant(Scalar type, long double value);
  /// A scalar's value, or the address of an array or record.
  Maybe argument(const SymbolRecord& symbol);
  /// A value of `type` in memory; with a `width`, a bit-field that begins at bit `shift`.
  Maybe load(Maybe address, const TypeRecord& type, unsigned shift = 0, unsigned width = 0);
  /// `address`, as a pointer to `pointee` that is `bytes` further on.
  Maybe offset(Maybe address, std::int64_t bytes, const TypeRecord* pointee);
  /// Undefined unless it is at least 0 and below `count`.
  Maybe checked_index(Maybe index, std::size_t count);

  /// A term of exactly that type, unlike `convert`, which only gives it the right bits.
  Maybe cast(Maybe term, const TypeRecord& type);
  Maybe convert(Maybe term, Scalar type);
  Maybe unary(std::string_view name, Maybe operand);
  Maybe binary(Maybe left, std::string_view name, Maybe right);
  Maybe conditional(Maybe condition, Maybe if_true, Maybe if_false);

  /// The same value under another spelling.
  Maybe spelled(Maybe term, Phrase phrase);

private:
  [[nodiscard]] Scalar type_of(Term term) const { return record_.at(term).type; }
  [[nodiscard]] const TypeRecord* pointee_of(Term term) const;
  [[nodiscard]] bool are_comparable_pointers(Term left, Term right) const;

  Maybe add(int operation, Scalar type, Maybe a, Maybe b = Term{}, Maybe c = Term{});
  /// The same, except that it wraps around where the compiler's flags define an overflow so.
  Maybe arithmetic(int operation, Scalar type, Maybe left, Maybe right);
  Maybe add_operand(aprkit_step step, Scalar type, std::uint16_t size);
  Term append(TermRecord term);
  Term duplicate(Term term);
  Maybe truth(Maybe term);
  Maybe pointing_to(Maybe term, const TypeRecord* pointee);
  Maybe pointer_operation(Term left, int operation, Term right);

  TermsRecord& record_;
};

/// Whether converting between the types leaves every value's bits as they are.
bool keeps_bits(Scalar from, Scalar to);

/// The operator that a step stands for: "+" for `aprkit_add`.
std::string_view operator_name(int operation);

}  // namespace aprkit::detail
