#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <vector>

#include "symbolic/smt/formula.hpp"
#include "symbolic/smt/range.hpp"

namespace aprkit::detail::smt {

/// A problem has outgrown one of the engine's limits, which the message names.
struct TooLarge : std::runtime_error {
  using std::runtime_error::runtime_error;
};

inline constexpr Term never = 0;
inline constexpr Term always = 1;

/// Makes terms. Equal ones are made once, and what can be decided on the way is, so code that no
/// input affects just runs.
class TermGraph {
public:
  TermGraph();

  [[nodiscard]] std::span<const Node> nodes() const { return nodes_; }
  /// A copy, since making terms moves the nodes.
  [[nodiscard]] Node node(Term term) const { return nodes_[term]; }
  [[nodiscard]] unsigned width(Term term) const { return nodes_[term].width; }
  [[nodiscard]] Range range(Term term) const { return ranges_[term]; }
  [[nodiscard]] bool is_constant(Term term) const { return nodes_[term].op == Op::constant; }
  /// How many terms are not constants.
  [[nodiscard]] std::size_t open_terms() const { return open_terms_; }
  [[nodiscard]] Formula formula(Term root) const { return cone_of(nodes_, root); }

  /// Its value when all symbols are 0.
  [[nodiscard]] Bits usual(Term term) const { return usual_[term]; }
  /// Whether it has that value as long as the settled symbols are 0, whatever the others are.
  [[nodiscard]] bool is_settled(Term term) const { return is_settled_[term]; }

  Term constant(Bits value, unsigned width);
  Term symbol(std::size_t number, unsigned width, bool is_settled = false);
  /// Any operation. Throws `TooLarge` when the graph is full.
  Term make(Node node);
  /// One with two operands.
  Term apply(Op op, Term left, Term right);
  /// The same, with a constant of the left one's width.
  Term apply_to(Op op, Term left, Bits right) {
    return apply(op, left, constant(right, width(left)));
  }
  Term unary(Op op, Term operand, unsigned width, unsigned detail = 0);
  Term ite(Term condition, Term then, Term otherwise);

  Term negation(Term term) { return unary(Op::bit_not, term, width(term)); }
  Term both(Term left, Term right) { return apply(Op::bit_and, left, right); }
  Term either(Term left, Term right) { return apply(Op::bit_or, left, right); }
  Term unless(Term left, Term right) { return both(left, negation(right)); }
  Term equals(Term term, Bits value) { return apply_to(Op::equal, term, value); }
  Term differ(Term left, Term right) { return negation(apply(Op::equal, left, right)); }
  Term extract(Term term, unsigned from, unsigned width) {
    return unary(Op::extract, term, width, from);
  }
  /// Cuts it, or extends it.
  Term resize(Term term, unsigned width, bool is_signed = false);

  /// Copies a formula in, with what `replace` gives for each symbol.
  Term import(const Formula& formula, const std::function<Term(const Node&)>& replace);

private:
  // In rewrites.cpp. Each gives a simpler term for the node, if it knows one.
  std::optional<Term> rewrite(const Node& node);
  std::optional<Term> rewrite_logic(const Node& node);
  std::optional<Term> rewrite_arithmetic(const Node& node);
  std::optional<Term> rewrite_division(const Node& node);
  std::optional<Term> rewrite_equal(Term left, Term right);
  std::optional<Term> rewrite_ite(Term condition, Term then, Term otherwise);
  std::optional<Term> rewrite_extract(const Node& node);
  std::optional<Term> rewrite_concat(Term high, Term low);

  [[nodiscard]] std::size_t slot_of(const Node& node) const;
  [[nodiscard]] bool settles(const Node& node) const;
  Term intern(const Node& node, bool is_settled);

  std::vector<Node> nodes_;
  std::vector<Range> ranges_;
  std::vector<Bits> usual_;
  std::vector<bool> is_settled_;
  /// Open addressing; a slot holds a term plus one.
  std::vector<Term> slots_;
  std::size_t open_terms_ = 0;
};

/// The formula with some symbols replaced by terms of `graph`, and simplified anew.
Formula specialise(const Formula& formula,
                   const std::function<std::optional<Term>(const Node&, TermGraph&)>& replace);

}  // namespace aprkit::detail::smt
