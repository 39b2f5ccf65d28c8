#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <aprkit/terms.hpp>

#include "predicates.hpp"
#include "source.hpp"

namespace aprkit::templates {

/// A variable or element that new code can read.
struct Value {
  std::string text;
  Type type;
  /// Higher for what the code nearby already uses.
  double weight;
  /// One of the two is set.
  std::optional<Symbol> variable;
  std::optional<Node> element;
  /// The function does not mention it. It is then this member of `element`, as in `Terms::member`.
  bool is_new = false;
  std::string_view member = {};
  /// Up to 1: how likely it is that a fix tests this pointer for null.
  double chance_of_null = 1;
};

/// The new expressions that can stand at one statement. The long lists are written when they are
/// first asked for.
class Vocabulary {
public:
  /// `values` are sorted, the likeliest first.
  Vocabulary(Node statement, std::span<const Value> values, const Source& source);
  Vocabulary(const Vocabulary&) = delete;
  Vocabulary& operator=(const Vocabulary&) = delete;

  [[nodiscard]] const Terms& terms() const { return terms_; }
  [[nodiscard]] const TermList& simple_conditions() const { return simple_; }
  /// The weights of each of these add up to 1.
  const TermList& compound_conditions();
  const TermList& arithmetic(Scalar type);

  [[nodiscard]] Term zero() const { return zero_; }
  /// The integers whose values in failing tests are worth comparing them with.
  [[nodiscard]] std::vector<Term> watched() const;
  /// Takes those values, before `compound_conditions` is first called.
  void learn(std::span<const std::vector<long double>> seen);

  [[nodiscard]] const Truth& truth(std::uint32_t part) const { return predicates_.truth(part); }
  /// Of the program's own expressions, on the same footing as the new ones.
  [[nodiscard]] Form form_of(Node expression) const;
  [[nodiscard]] std::vector<Form> atom_forms() const;
  [[nodiscard]] Truth truth_of(Node condition) const;

private:
  void add_constant(std::optional<Term> term, std::string_view text, double weight);
  const std::vector<Piece>& small_arithmetic();

  const Source& source_;
  Terms terms_;
  Term zero_ = terms_.integer(0);
  /// Values and constants, the likeliest first.
  std::vector<Piece> atoms_;
  Predicates predicates_{terms_, source_.ingredients};
  TermList simple_;
  std::vector<std::pair<Piece, Piece>> rare_;
  std::optional<TermList> compound_;
  std::optional<std::vector<Piece>> small_arithmetic_;
  std::optional<std::map<Scalar, TermList>> arithmetic_;
};

/// How `TermList::Entry::parts` holds a form's hash.
inline std::array<std::uint32_t, 2> halves(std::uint64_t hash) {
  return {static_cast<std::uint32_t>(hash >> 32U), static_cast<std::uint32_t>(hash)};
}

}  // namespace aprkit::templates
