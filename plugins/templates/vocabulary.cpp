#include "vocabulary.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <aprkit/nodes.hpp>
#include "arithmetic.hpp"

namespace aprkit::templates {
namespace {

constexpr std::size_t most_term_values = 16;
constexpr std::size_t most_own_constants = 14;
/// A variable with more values than this in the failing tests is singled out by none of them.
constexpr std::size_t most_seen_values = 4;

bool is_watched(const Piece& atom) { return !atom.is_constant() && atom.type < Scalar::pointer; }

}  // namespace

Vocabulary::Vocabulary(Node statement, std::span<const Value> values, const Source& source)
    : source_(source), terms_(statement) {
  std::size_t mentioned = 0;
  for (const Value& value : values) {
    // An array is never null, and is seldom compared.
    if ((mentioned >= most_term_values && !value.is_new) || value.type.kind() == TypeKind::array)
      continue;
    std::optional<Term> term;
    if (value.variable) term = terms_.variable(*value.variable);
    if (value.element)
      term =
          value.is_new ? terms_.member(*value.element, value.member) : terms_.copy(*value.element);
    if (!term) continue;
    mentioned += value.is_new ? 0 : 1;
    atoms_.push_back(value_piece(terms_, *term, value.text, atoms_.size(), value.weight));
    atoms_.back().is_new = value.is_new;
    atoms_.back().chance_of_null = value.chance_of_null;
    atoms_.back().name = last_name_in(value.text);
  }
  add_constant(terms_.integer(0), "0", 1);
  add_constant(terms_.integer(1), "1", 0.6);
  add_constant(terms_.integer(2), "2", 0.2);
  add_constant(terms_.integer(-1), "-1", 0.1);
  const std::size_t limit = atoms_.size() + most_own_constants;
  for (const auto& [node, weight] : source.constants_near(statement)) {
    if (atoms_.size() < limit) add_constant(terms_.copy(node), node.text(), weight);
  }
  std::ranges::stable_sort(atoms_, std::greater(), &Piece::weight);
  simple_ = predicates_.simple(atoms_);
}

void Vocabulary::add_constant(std::optional<Term> term, std::string_view text, double weight) {
  if (!term || !terms_.constant(*term) || terms_.type(*term) == Scalar::pointer) return;
  Piece piece = constant_piece(terms_, *term, weight);
  piece.name = text;
  const auto is_equal = [&](const Piece& other) { return other.form.hash() == piece.form.hash(); };
  if (std::ranges::none_of(atoms_, is_equal)) atoms_.push_back(piece);
}

std::vector<Term> Vocabulary::watched() const {
  std::vector<Term> watched;
  for (const Piece& atom : atoms_) {
    if (is_watched(atom)) watched.push_back(atom.term);
  }
  return watched;
}

void Vocabulary::learn(std::span<const std::vector<long double>> seen) {
  std::size_t index = 0;
  for (const Piece& atom : atoms_) {
    if (!is_watched(atom)) continue;
    const std::vector<long double>& values = seen[index++];
    if (values.size() > most_seen_values) continue;
    for (const long double value : values) {
      // Larger ones are mostly unset memory or hashes.
      if (std::abs(value) > 1e9L) continue;
      const Term term = terms_.integer(static_cast<std::int64_t>(value));
      rare_.emplace_back(atom,
                         constant_piece(terms_, term, 0.01 / static_cast<double>(values.size())));
    }
  }
}

const std::vector<Piece>& Vocabulary::small_arithmetic() {
  if (!small_arithmetic_) small_arithmetic_ = one_operator(terms_, atoms_);
  return *small_arithmetic_;
}

const TermList& Vocabulary::compound_conditions() {
  if (compound_) return *compound_;
  for (const std::int64_t number : source_.test_numbers) {
    const Piece constant = constant_piece(terms_, terms_.integer(number), 0.002);
    for (const Piece& atom : atoms_) {
      if (is_watched(atom)) rare_.emplace_back(atom, constant);
    }
  }
  return compound_.emplace(
      predicates_.compound(simple_, atoms_, small_arithmetic(), std::exchange(rare_, {})));
}

const TermList& Vocabulary::arithmetic(Scalar type) {
  if (arithmetic_) return (*arithmetic_)[type];
  std::map<Scalar, TermList>& lists = arithmetic_.emplace();
  const auto add = [&](std::span<const Piece> pieces, double share) {
    for (const Piece& piece : pieces) {
      lists[piece.type].entries.push_back(
          {piece.term, static_cast<float>(share * piece.weight), halves(piece.form.hash())});
    }
  };
  add(small_arithmetic(), 1);
  add(two_operators(terms_, atoms_, small_arithmetic()), 0.05);
  for (auto& [each, list] : lists) list.close(1);
  return lists[type];
}

Form Vocabulary::form_of(Node expression) const {
  expression = without_parentheses(expression);
  if (const auto value = constant_value(expression);
      value && std::abs(*value) < 1e18L && *value == std::floor(*value))
    return {0, static_cast<std::int64_t>(*value)};
  if (!is_arithmetic(expression)) return Form::named(expression.text());
  const std::vector<Node> sides = expression.children();
  return Form::of(form_of(sides.front()), expression.name(), form_of(sides.back()));
}

std::vector<Form> Vocabulary::atom_forms() const {
  std::vector<Form> forms(atoms_.size());
  std::ranges::transform(atoms_, forms.begin(), &Piece::form);
  return forms;
}

Truth Vocabulary::truth_of(Node condition) const {
  condition = without_parentheses(condition);
  const std::vector<Node> sides = condition.children();
  const auto is_real = [](Node node) { return node.type().kind() == TypeKind::floating; };
  // `p != 0` and `p > 0` are one truth only if the range of `p` is known.
  const auto range_of = [&](Node node) {
    const auto atom = std::ranges::find(atoms_, form_of(node).hash(),
                                        [](const Piece& each) { return each.form.hash(); });
    return atom != atoms_.end() ? atom->range : Span();
  };
  if (is_comparison(condition) && condition.operator_range()) {
    return Truth::of(form_of(sides.front()), condition.name(), form_of(sides.back()),
                     std::ranges::any_of(sides, is_real), range_of(sides.front()));
  }
  const bool is_negated = condition.kind() == NodeKind::unary && condition.name() == "!";
  const Node tested = is_negated ? sides.front() : condition;
  return Truth::of(form_of(tested), is_negated ? "==" : "!=", {}, is_real(tested),
                   range_of(tested));
}

}  // namespace aprkit::templates
