#include "dereferences.hpp"

#include <span>
#include <vector>

#include <aprkit/nodes.hpp>

namespace aprkit::templates {
namespace {

/// In each block, so that a long function does not take quadratic time.
constexpr int most_earlier_statements = 30;

/// Where a macro's body names a variable, the node's text is that of the macro's use.
std::string_view text_of(Node node) {
  const auto symbol = node.symbol();
  return symbol ? std::string_view(symbol->name()) : node.text();
}

/// Is given the code on the way to a statement, from the nearest to the furthest.
class BackwardWalk {
public:
  void note_changes(Node code) {
    for (const Node node : code.subtree()) {
      const auto user = node.parent();
      if (node.type().kind() == TypeKind::pointer && is_written(node) && user && !is_step(*user))
        changed_.insert(text_of(node));
    }
  }

  /// Of the parts that are always evaluated.
  void note_dereferences(Node code) {
    std::vector<Node> parts = code.children();
    if (parts.empty() || (code.name() == "&" && parts.size() == 1) ||
        code.text().starts_with("sizeof"))
      return;
    if (is_element(code)) {
      const std::string_view pointer = text_of(without_parentheses(parts.front()));
      if (!changed_.contains(pointer)) found.insert(pointer);
    }
    const bool may_skip =
        code.name() == "&&" || code.name() == "||" || code.kind() == NodeKind::conditional;
    for (const Node part : std::span(parts).first(may_skip ? 1 : parts.size())) {
      if (!part.is_statement() && part.role() != Role::increment) note_dereferences(part);
    }
  }

  std::set<std::string_view> found;

private:
  std::set<std::string_view> changed_;
};

}  // namespace

std::set<std::string_view> dereferenced_before(Node statement) {
  BackwardWalk walk;
  if (is_loop(statement)) walk.note_changes(statement);
  Node inner = statement;
  for (auto outer = inner.parent(); outer; inner = *outer, outer = inner.parent()) {
    auto earlier = inner.kind() == NodeKind::case_label ? std::nullopt : sibling(inner, -1);
    for (int count = 0; earlier; ++count, earlier = sibling(*earlier, -1)) {
      if (count == most_earlier_statements || earlier->kind() == NodeKind::label) return walk.found;
      walk.note_changes(*earlier);
      if (earlier->kind() == NodeKind::case_label) break;
      walk.note_dereferences(*earlier);
    }
    if (outer->kind() == NodeKind::label) break;
    if (outer->kind() != NodeKind::do_loop) walk.note_dereferences(*outer);
    if (is_loop(*outer)) walk.note_changes(*outer);
  }
  return walk.found;
}

}  // namespace aprkit::templates
