#include <algorithm>
#include <set>
#include <utility>

#include <aprkit/nodes.hpp>
#include <aprkit/terms.hpp>

namespace aprkit {

bool is_loop(Node node) {
  return node.kind() == NodeKind::while_loop || node.kind() == NodeKind::do_loop ||
         node.kind() == NodeKind::for_loop;
}

bool is_jump(Node statement) {
  const NodeKind kind = statement.kind();
  return kind == NodeKind::return_statement || kind == NodeKind::break_statement ||
         kind == NodeKind::continue_statement || kind == NodeKind::goto_statement;
}

bool is_number(Type type) {
  return type.kind() == TypeKind::integer || type.kind() == TypeKind::floating;
}

bool is_element(Node node) {
  return node.kind() == NodeKind::subscript || node.kind() == NodeKind::member ||
         (node.kind() == NodeKind::unary && node.name() == "*");
}

bool is_arithmetic(Node node) {
  return node.kind() == NodeKind::binary && node.operator_range() &&
         precedence_of(node.name()) >= precedence_of("<<");
}

std::optional<long double> constant_value(Node node) {
  if (!is_number(node.type()) || node.symbol() || node.operator_range() || is_element(node))
    return std::nullopt;
  Terms terms(node);
  const auto term = terms.copy(node);
  return term ? terms.constant(*term) : std::nullopt;
}

bool is_comparison(Node node) {
  const std::string& name = node.name();
  return node.kind() == NodeKind::binary && (name == "<" || name == ">" || name.ends_with('='));
}

bool is_logical(Node node) {
  return node.kind() == NodeKind::binary && (node.name() == "&&" || node.name() == "||");
}

bool is_step(Node node) {
  return node.kind() == NodeKind::unary && (node.name() == "++" || node.name() == "--");
}

bool has_side_effects(Node node) {
  return std::ranges::any_of(node.subtree(), [](Node part) {
    return part.kind() == NodeKind::assignment || part.kind() == NodeKind::call || is_step(part);
  });
}

bool makes_call(Node node) {
  return std::ranges::count(node.subtree(), NodeKind::call, &Node::kind) > 0;
}

bool is_written(Node node) {
  const auto parent = node.parent();
  if (!parent) return false;
  if (parent->kind() == NodeKind::parentheses) return is_written(*parent);
  if (parent->kind() == NodeKind::assignment) return parent->children().front() == node;
  return is_step(*parent) || (parent->kind() == NodeKind::unary && parent->name() == "&");
}

bool is_tested(Node node) {
  const auto parent = node.parent();
  if (!parent) return false;
  if (parent->kind() == NodeKind::parentheses) return is_tested(*parent);
  if (node.role() == Role::condition) return parent->kind() != NodeKind::switch_statement;
  return is_logical(*parent) || (parent->kind() == NodeKind::unary && parent->name() == "!");
}

bool must_be_constant(Node node) {
  const auto parent = node.parent();
  if (!parent) return false;
  if (parent->kind() == NodeKind::case_label) return true;
  if (parent->kind() != NodeKind::declaration)
    return !parent->is_statement() && must_be_constant(*parent);
  return parent->text().starts_with("static") ||
         std::ranges::any_of(parent->declared_symbols(),
                             [](Symbol symbol) { return symbol.type().kind() == TypeKind::array; });
}

bool is_discarded(Node node) {
  const auto parent = node.parent();
  if (!parent) return false;
  if (parent->kind() == NodeKind::binary && parent->name() == ",") {
    return parent->children().front() == node || is_discarded(*parent);
  }
  return parent->kind() == NodeKind::expression_statement ||
         (parent->kind() == NodeKind::for_loop && node.role() != Role::condition);
}

Node without_parentheses(Node node) {
  while (node.kind() == NodeKind::parentheses && !node.children().empty())
    node = node.children().front();
  return node;
}

std::vector<Node> own_expressions(Node statement) {
  std::vector<Node> found;
  std::set<std::pair<std::size_t, std::size_t>> seen;
  for (std::vector<Node> pending = statement.children(); !pending.empty();) {
    const Node node = pending.back();
    pending.pop_back();
    if (node.is_site()) continue;
    if (!node.is_statement() && node.spelling() != Spelling::macro_body &&
        seen.emplace(node.range().begin, node.range().end).second) {
      found.push_back(node);
    }
    std::ranges::copy(node.children(), std::back_inserter(pending));
  }
  std::ranges::stable_sort(found, {}, [](Node node) { return node.range().begin; });
  return found;
}

std::optional<Node> child_with(Node parent, Role role) {
  const std::vector<Node> children = parent.children();
  const auto found = std::ranges::find(children, role, &Node::role);
  return found == children.end() ? std::nullopt : std::optional(*found);
}

std::optional<Node> sibling(Node statement, int offset) {
  const auto parent = statement.parent();
  if (!parent || parent->kind() != NodeKind::block) return std::nullopt;
  const std::vector<Node> all = parent->children();
  const auto index = (std::ranges::find(all, statement) - all.begin()) + offset;
  if (index < 0 || index >= std::ssize(all)) return std::nullopt;
  return all[static_cast<std::size_t>(index)];
}

}  // namespace aprkit
