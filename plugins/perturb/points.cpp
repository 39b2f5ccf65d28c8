#include "points.hpp"

#include <algorithm>

#include <aprkit/nodes.hpp>

namespace aprkit::perturb {
namespace {

bool is_truth(Node node) {
  constexpr std::array operators{"<", "<=", ">", ">=", "==", "!=", "&&", "||", "!"};
  const bool is_operator = node.kind() == NodeKind::binary || node.kind() == NodeKind::unary;
  return node.type().scalar() == Scalar::boolean ||
         (is_operator && std::ranges::count(operators, node.name()) > 0);
}

/// A 0 that may stand for a null pointer has to stay a constant.
bool may_be_null(Node node) {
  if (node.constant() != 0) return false;
  auto user = node.parent();
  while (user && user->kind() == NodeKind::parentheses) user = user->parent();
  if (!user || user->kind() == NodeKind::subscript) return false;
  const auto is_pointer = [](auto typed) { return typed.type().kind() == TypeKind::pointer; };
  if (user->kind() == NodeKind::return_statement)
    return node.function().result_type().kind() == TypeKind::pointer;
  return user->kind() != NodeKind::call &&
         (is_pointer(*user) || std::ranges::any_of(user->children(), is_pointer) ||
          std::ranges::any_of(user->declared_symbols(), is_pointer));
}

/// Whether the expressions within it are evaluated when the program runs, and may be any.
bool is_open(Node node) {
  const auto parent = node.parent();
  if (!parent) return true;
  if (node.kind() == NodeKind::other_statement || parent->constant()) return false;
  if (parent->kind() == NodeKind::case_label) return node.is_statement();
  if (parent->kind() == NodeKind::call) return !parent->text().starts_with("__builtin_");
  if (parent->kind() != NodeKind::declaration) return true;
  return std::ranges::any_of(parent->declared_symbols(), [&](Symbol symbol) {
    return symbol.initializer() == node && !symbol.is_static();
  });
}

bool is_point(Node node, Model model) {
  const auto type = node.type().scalar();
  if (node.is_statement() || node.spelling() != Spelling::direct || !type || is_written(node) ||
      node.kind() == NodeKind::parentheses)
    return false;
  if (model == Model::pbool) return is_tested(node) || (is_truth(node) && !is_unused(node));
  return *type < Scalar::pointer && !is_truth(node) && node.kind() != NodeKind::assignment &&
         node.name() != "," && !may_be_null(node);
}

void collect(Node node, Model model, std::vector<Point>& points) {
  if (!is_open(node)) return;
  // All that a macro expands to has its use's bytes, so only the whole is a point.
  for (const Node child : node.children()) {
    if (node.is_statement() || child.range() != node.range()) collect(child, model, points);
  }
  if (is_point(node, model)) points.push_back({node, model});
}

}  // namespace

std::vector<Point> points_in(Function function, Model model) {
  std::vector<Point> points;
  collect(function.body(), model, points);
  return points;
}

bool is_unused(Node expression) {
  // The last statement of `({ ... })` is its value.
  const auto statement = expression.parent();
  return is_discarded(expression) && statement && statement->is_site();
}

}  // namespace aprkit::perturb
