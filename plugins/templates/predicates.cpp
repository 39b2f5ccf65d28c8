#include "predicates.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace aprkit::templates {
namespace {

constexpr std::size_t most_compared = 12;
constexpr std::size_t most_paired = 200;
constexpr std::size_t most_arithmetic = 150;

struct Relation {
  std::string_view name;
  double weight;
};
/// Of two spellings with one meaning the first is kept, so `n > 0` wins over `n >= 1`.
constexpr std::array relations{Relation{"==", 1},  Relation{"!=", 0.9}, Relation{">", 0.8},
                               Relation{"<", 0.7}, Relation{">=", 0.4}, Relation{"<=", 0.4}};

bool is_unsigned(const Piece& piece) {
  return piece.type == Scalar::uint32 || piece.type == Scalar::uint64;
}

/// How well the two go together; 0 if they do not.
double affinity(const Piece& left, const Piece& right) {
  if (left.is_number() != right.is_number() || (left.values & right.values) != 0) return 0;
  if (!right.is_constant()) return left.is_character == right.is_character ? 0.6 : 0.1;
  if (is_unsigned(left) && right.form.constant < 0) return 0;
  if (right.is_real() && !left.is_real()) return 0;
  if (right.is_character) return left.is_character ? 1 : 0.05;
  return left.is_character && right.form.constant != 0 ? 0.2 : 1;
}

/// `n + 1 > 6` and `n / 2 > 1` are comparisons of `n`, and `a * b == 0` is a pair.
bool says_something_new(const Piece& sum, const Piece& other) {
  if (!other.is_constant() || sum.operation == '%') return true;
  return std::popcount(sum.values) == 2 && (sum.operation != '*' || other.form.constant != 0);
}

}  // namespace

void Predicates::add(TermList& list, std::optional<Term> term, double weight,
                     const Comparison& comparison) {
  if (!term) return;
  const auto part = static_cast<std::uint32_t>(comparisons_.size());
  comparisons_.push_back(comparison);
  list.entries.push_back({*term, static_cast<float>(weight), {part, part}});
}

void Predicates::compare(TermList& list, const Piece& left, const Piece& right, double weight) {
  weight *= left.weight * right.weight * affinity(left, right);
  if (weight == 0) return;
  for (const auto& [name, share] : relations) {
    const bool orders = name != "==" && name != "!=";
    const Truth truth =
        Truth::of(left.form, name, right.form, left.is_real() || right.is_real(), left.range);
    if (truth.is_trivial() || !seen_.insert(truth.hash()).second) continue;
    const double rarity = orders && (left.operation == '%' || !left.is_number()) ? 0.2 : 1;
    add(list, terms_.binary(left.term, name, right.term), weight * share * rarity,
        {truth, left.values | right.values});
  }
}

/// In a project, what the program relates elsewhere is far likelier to be compared than the rest.
void Predicates::compare_atoms(TermList& list, const Piece& left, const Piece& right,
                               bool only_if_related) {
  const double share = ingredients_.project_share();
  const double relation = share * ingredients_.relations().between(left.name, right.name);
  if ((only_if_related && relation == 0) || (left.is_new && right.is_new)) return;
  const double factor = right.is_constant() ? 0.4 + (2 * relation) : 0.3 + (12 * relation);
  compare(list, left, right, std::pow(factor, share));
}

TermList Predicates::simple(std::span<const Piece> atoms) {
  TermList list;
  std::vector<Piece> values;
  std::ranges::copy_if(atoms, std::back_inserter(values),
                       [](const Piece& atom) { return !atom.is_constant(); });
  const std::size_t paired = std::min(values.size(), most_compared);
  for (std::size_t i = 0; i < values.size(); ++i) {
    const Piece& value = values[i];
    for (std::size_t other = i + 1; other < values.size(); ++other)
      compare_atoms(list, value, values[other], other >= paired);
    if (i >= paired && !value.is_new) continue;
    if (value.type == Scalar::pointer || value.type == Scalar::boolean) {
      for (const std::string_view relation : {"!=", "=="}) {
        const Truth truth = Truth::of(value.form, relation, {}, false, value.range);
        seen_.insert(truth.hash());
        add(list, relation == "!=" ? value.term : terms_.unary("!", value.term),
            3 * value.weight * value.chance_of_null, {truth, value.values});
      }
    }
    for (const Piece& atom : atoms) {
      if (atom.is_constant()) compare_atoms(list, value, atom, false);
    }
  }
  list.close();
  return list;
}

void Predicates::join(TermList& list, const TermList::Entry& left, const TermList::Entry& right) {
  const Comparison& one = comparisons_[left.parts[0]];
  const Comparison& other = comparisons_[right.parts[0]];
  for (const bool is_conjunction : {true, false}) {
    double weight = 0.1 * left.weight * right.weight;
    if (one.truth.subject() == other.truth.subject()) {
      const Truth both = Truth::joined(one.truth, is_conjunction, other.truth);
      if (both.is_simple() || !seen_.insert(both.hash()).second) continue;
      weight *= 3;
    } else if ((one.values & other.values) != 0 &&
               (one.truth.singles_out(is_conjunction) || other.truth.singles_out(is_conjunction))) {
      // Where `a == 0` is known, `a < b` is just `0 < b`.
      continue;
    }
    if (const auto term = terms_.binary(left.term, is_conjunction ? "&&" : "||", right.term))
      list.entries.push_back({*term, static_cast<float>(weight), {left.parts[0], right.parts[0]}});
  }
}

TermList Predicates::compound(const TermList& simple, std::span<const Piece> atoms,
                              std::span<const Piece> arithmetic,
                              std::span<const std::pair<Piece, Piece>> rare) {
  TermList list;
  for (const auto& [value, constant] : rare) compare(list, value, constant, 1);
  for (const Piece& sum : arithmetic.first(std::min(arithmetic.size(), most_arithmetic))) {
    for (const Piece& atom : atoms.first(std::min(atoms.size(), most_compared))) {
      const bool tests_remainder = sum.operation == '%' && atom.is_constant();
      if (says_something_new(sum, atom)) compare(list, sum, atom, tests_remainder ? 5 : 0.5);
    }
  }
  const auto paired = std::span(simple.entries).first(std::min(simple.entries.size(), most_paired));
  for (std::size_t i = 0; i < paired.size(); ++i) {
    for (const TermList::Entry& later : paired.subspan(i + 1)) join(list, paired[i], later);
  }
  list.close(1);
  seen_ = {};
  return list;
}

}  // namespace aprkit::templates
