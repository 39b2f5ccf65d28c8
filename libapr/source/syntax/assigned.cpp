#include <algorithm>

#include <aprkit/nodes.hpp>

namespace aprkit {

bool surely_uses(Node node, Symbol variable) {
  const std::vector<Node> children = node.children();
  const auto uses = [&](Node child) { return surely_uses(child, variable); };
  const auto part_uses = [&](Role role) {
    const auto part = child_with(node, role);
    return part && uses(*part);
  };
  switch (node.kind()) {
    case NodeKind::reference: return node.symbol() == variable;
    case NodeKind::return_statement: return true;
    case NodeKind::if_statement:
      return part_uses(Role::condition) || (part_uses(Role::body) && part_uses(Role::else_branch));
    case NodeKind::for_loop: return part_uses(Role::initializer) || part_uses(Role::condition);
    case NodeKind::while_loop:
    case NodeKind::switch_statement:
    case NodeKind::conditional: return part_uses(Role::condition);
    default: break;
  }
  if (is_logical(node)) return !children.empty() && uses(children.front());
  return std::ranges::any_of(children, uses);
}

bool is_set_before(Symbol variable, Node statement) {
  if (!variable.missing_initializer_at()) return true;
  for (auto parent = statement.parent(); parent; parent = statement.parent()) {
    // A label can be reached without passing what stands before it.
    if (parent->kind() == NodeKind::label) return false;
    bool is_set = false;
    for (const Node earlier : parent->children()) {
      if (earlier.kind() == NodeKind::case_label || earlier.kind() == NodeKind::label)
        is_set = false;
      if (earlier == statement) break;
      const bool runs_before = parent->kind() == NodeKind::block ||
                               earlier.role() == Role::condition ||
                               earlier.role() == Role::initializer;
      is_set = is_set || (runs_before && surely_uses(earlier, variable));
    }
    if (is_set) return true;
    statement = *parent;
  }
  return false;
}

}  // namespace aprkit
