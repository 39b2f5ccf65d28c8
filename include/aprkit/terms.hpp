#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include <aprkit/export.hpp>
#include <aprkit/program.hpp>

namespace aprkit {

namespace detail {
struct TermsRecord;
}

/// Expression text, and how tightly its outermost operator binds: higher is tighter.
struct Phrase {
  static constexpr int assignment = 2;
  static constexpr int conditional = 3;
  static constexpr int unary = 14;
  static constexpr int primary = 15;

  std::string text;
  int precedence = primary;

  /// The text, in parentheses if it binds less tightly than `needed`.
  [[nodiscard]] std::string at_least(int needed) const {
    return precedence < needed ? "(" + text + ")" : text;
  }
};

/// Of a binary operator; 0 for any other text.
APRKIT_API int precedence_of(std::string_view binary_operator);

/// `left + right`, with the parentheses that its meaning or a compiler's warning calls for.
/// `written` is the operator with the spaces that it should have.
APRKIT_API Phrase join(const Phrase& left, std::string_view written, const Phrase& right);

/// One expression among some `Terms`.
enum class Term : std::uint32_t {};

/// Expressions without side effects, held as data, over what is in scope at one place. They have
/// C's types, conversions and values, and share their parts, so each costs a few dozen bytes.
/// `Evaluator::sift` decides them in bulk, and compiles none of them.
///
/// A function that makes a term returns nothing if C would reject it, or past a limit: 64 variables
/// and places in memory for all terms together, and about 200 operations for one. Volatile,
/// atomic, complex and 128-bit values are not supported.
class APRKIT_API Terms {
public:
  explicit Terms(Node place);
  Terms(Terms&& other) noexcept;
  Terms& operator=(Terms&& other) noexcept;
  ~Terms();

  /// A scalar, or an array as the pointer that it decays to.
  std::optional<Term> variable(Symbol symbol);
  /// An expression of the program, with its own spelling: `p->next->size`, `a[i + 1]`, `EOF`.
  /// Its names must be in scope at the place, with the same types.
  std::optional<Term> copy(Node expression);
  /// `whole.name` or `whole->name`, for an expression that `copy` could take or that is a
  /// structure. With an empty name it is `*whole`.
  std::optional<Term> member(Node whole, std::string_view name);
  /// Written in decimal, and so an `int` if it fits and else a `long`.
  Term integer(std::int64_t value);

  /// `-`, `~` or `!`.
  std::optional<Term> unary(std::string_view name, Term operand);
  /// Any arithmetic, bitwise, comparing or logical operator.
  std::optional<Term> binary(Term left, std::string_view name, Term right);
  std::optional<Term> conditional(Term condition, Term if_true, Term if_false);

  [[nodiscard]] Scalar type(Term term) const;
  /// The value of a term that reads nothing, unless it is undefined.
  [[nodiscard]] std::optional<long double> constant(Term term) const;

  /// Gives a binary operator its spaces. Without one, each gets a space on both sides.
  using Spacing = std::function<std::string(std::string_view)>;
  [[nodiscard]] Phrase phrase(Term term, const Spacing& spacing = {}) const;

  /// For the library's own use.
  [[nodiscard]] const detail::TermsRecord& record() const { return *record_; }

private:
  std::unique_ptr<detail::TermsRecord> record_;
};

}  // namespace aprkit
