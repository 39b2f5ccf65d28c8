#include "relations.hpp"

#include <algorithm>
#include <vector>

#include <aprkit/nodes.hpp>

#include "words.hpp"

namespace aprkit::templates {
namespace {

/// A longer sum is a formula, in which few terms have to do with each other.
constexpr std::size_t most_terms = 4;

bool is_sum(Node node) { return is_arithmetic(node) && (node.name() == "+" || node.name() == "-"); }

void add_terms(Node node, std::vector<std::string_view>& names) {
  node = without_parentheses(node);
  if (names.size() == most_terms) return;
  if (is_sum(node)) {
    for (const Node side : node.children()) add_terms(side, names);
  } else if (!constant_value(node)) {
    names.push_back(last_name_in(node.text()));
  }
}

/// The names of the terms of a sum, or the text of a constant.
std::vector<std::string_view> terms_of(Node node) {
  std::vector<std::string_view> names;
  if (constant_value(node)) names.push_back(node.text());
  add_terms(node, names);
  std::erase(names, std::string_view());
  return names;
}

bool is_null(Node value) { return value.text() == "NULL" || value.text() == "0"; }

}  // namespace

void Relations::relate(std::string_view name, Node value) {
  if (value.type().kind() == TypeKind::pointer && (is_null(value) || makes_call(value)))
    nullable_.insert(name);
  for (const std::string_view other : terms_of(value)) ++counts_[std::minmax(name, other)];
}

void Relations::read(Node node) {
  if (node.kind() == NodeKind::declaration) {
    for (const Symbol symbol : node.declared_symbols()) {
      if (const auto value = symbol.initializer()) relate(symbol.name(), *value);
    }
  }
  if (node.is_statement() || node.spelling() == Spelling::macro_body) return;
  if (node.type().kind() == TypeKind::pointer && is_tested(node))
    nullable_.insert(last_name_in(node.text()));
  if (!is_comparison(node) && !is_sum(node) && node.kind() != NodeKind::assignment) return;
  const std::vector<Node> sides = node.children();
  // `n + 1` says nothing of what `n` is compared with.
  if (sides.size() != 2 || (is_sum(node) && constant_value(sides.back()))) return;
  for (const std::string_view name : terms_of(sides.front())) relate(name, sides.back());
}

double Relations::between(std::string_view left, std::string_view right) const {
  const auto known = counts_.find(std::minmax(left, right));
  const double seen = known != counts_.end() ? known->second / (known->second + 2) : 0;
  // As for `a->size` and `b->size`, or for `old_size` and `new_size`.
  constexpr double alike = 0.6;
  return std::max(seen, likeness_of_names(left, right) >= alike ? 0.5 : 0);
}

}  // namespace aprkit::templates
