#pragma once

#include <span>
#include <unordered_set>
#include <vector>

#include "ingredients.hpp"
#include "piece.hpp"
#include "term_list.hpp"

namespace aprkit::templates {

/// Writes the conditions of one place, each meaning only once over all its lists.
class Predicates {
public:
  Predicates(Terms& terms, const Ingredients& ingredients)
      : terms_(terms), ingredients_(ingredients) {}

  /// `i < n`, `c == ' '`, `!p`. `atoms` are sorted, the likeliest first.
  TermList simple(std::span<const Piece> atoms);

  /// Pairs of `simple` ones, and comparisons of `arithmetic` with atoms. `rare` has more pairs of
  /// a value and a constant to compare.
  TermList compound(const TermList& simple, std::span<const Piece> atoms,
                    std::span<const Piece> arithmetic,
                    std::span<const std::pair<Piece, Piece>> rare);

  /// By `TermList::Entry::parts`.
  [[nodiscard]] const Truth& truth(std::uint32_t part) const { return comparisons_[part].truth; }

private:
  struct Comparison {
    Truth truth;
    std::uint32_t values;
  };

  void add(TermList& list, std::optional<Term> term, double weight, const Comparison& comparison);
  void compare(TermList& list, const Piece& left, const Piece& right, double weight);
  void compare_atoms(TermList& list, const Piece& left, const Piece& right, bool only_if_related);
  void join(TermList& list, const TermList::Entry& left, const TermList::Entry& right);

  Terms& terms_;
  const Ingredients& ingredients_;
  std::vector<Comparison> comparisons_;
  std::unordered_set<std::uint64_t> seen_;
};

}  // namespace aprkit::templates
