#include "review/behaviours.hpp"

#include <algorithm>
#include <set>

#include <aprkit/nodes.hpp>

namespace aprkit::detail {
namespace {

std::string tokens_of(Node node) {
  std::string text;
  for (const Token& token : tokenize(node.text()).list) text.append(token.text).append(1, ' ');
  return text;
}

bool can_go_round(Node loop) {
  const auto body = child_with(loop, Role::body);
  if (!body) return true;
  const std::vector<Node> statements =
      body->kind() == NodeKind::block ? body->children() : std::vector{*body};
  const bool always_leaves = std::ranges::any_of(statements, [](Node each) {
    return each.kind() == NodeKind::break_statement || each.kind() == NodeKind::return_statement;
  });
  const auto condition = child_with(loop, Role::condition);
  return !(condition && condition->constant() == 0) &&
         (!always_leaves || std::ranges::any_of(body->subtree(), [](Node part) {
           return part.kind() == NodeKind::continue_statement || part.kind() == NodeKind::label;
         }));
}

/// Whether it is the use of a macro, whose inside has no text of its own.
bool is_macro_use(Node statement) {
  const std::vector<Node> parts = statement.children();
  return !parts.empty() && statement.kind() != NodeKind::expression_statement &&
         !is_jump(statement) && std::ranges::any_of(parts, [](Node part) {
           return part.is_statement() && part.spelling() != Spelling::direct;
         });
}

void add_conditions(Node condition, Node statement, std::vector<Behaviour>& all) {
  condition = condition.spelling() == Spelling::direct && condition.text().starts_with('(')
                  ? without_parentheses(condition)
                  : condition;
  if (is_logical(condition) && condition.operator_range()) {
    for (const Node part : condition.children()) add_conditions(part, statement, all);
    return;
  }

  all.push_back(
      {Behaviour::Kind::condition, tokens_of(condition), &statement.record(), &condition.record()});
}

void add_behaviours(Node statement, Effects& effects, std::vector<Behaviour>& all) {
  using Kind = Behaviour::Kind;
  const auto add = [&](Kind kind, Node node) {
    all.push_back({kind, tokens_of(node), &statement.record()});
  };
  if (is_jump(statement)) {
    add(Kind::jump, statement);
    return;
  }
  if (statement.kind() == NodeKind::declaration) {
    add(effects.has_effect(statement) ? Kind::effect : Kind::declaration, statement);
    return;
  }
  if (statement.kind() == NodeKind::expression_statement ||
      statement.kind() == NodeKind::other_statement) {
    add(effects.has_effect(statement) ? Kind::effect : Kind::idle, statement);
    return;
  }
  if (statement.parent() && is_macro_use(statement)) {
    add(Kind::effect, statement);
    return;
  }
  if (is_loop(statement) && can_go_round(statement))
    all.push_back({Kind::loop, "loop", &statement.record()});
  for (const Node part : statement.children()) {
    if (part.is_statement()) {
      add_behaviours(part, effects, all);
    } else {
      add_conditions(part, statement, all);
    }
  }
}

}  // namespace

std::vector<Behaviour> behaviours_of(const FunctionRecord& function, Effects& effects) {
  std::vector<Behaviour> all;
  add_behaviours(Node(function.body()), effects, all);
  return all;
}

std::set<std::string> callees_of(std::span<const Behaviour> behaviours) {
  std::set<std::string> names;
  for (const Behaviour& each : behaviours) {
    if (each.kind == Behaviour::Kind::loop) continue;
    for (const Node part :
         Node(each.expression != nullptr ? *each.expression : *each.node).subtree()) {
      const auto callee = part.kind() == NodeKind::reference ? part.symbol() : std::nullopt;
      if (callee && callee->kind() == SymbolKind::function) names.insert(callee->name());
    }
  }
  return names;
}

std::vector<Behaviour> without(std::vector<Behaviour> all, const std::vector<Behaviour>& taken) {
  std::multiset<std::pair<Behaviour::Kind, std::string_view>> left;
  for (const Behaviour& each : taken) left.emplace(each.kind, each.text);
  std::erase_if(all, [&](const Behaviour& each) {
    const auto alike = left.find({each.kind, each.text});
    if (alike == left.end()) return false;
    left.erase(alike);
    return true;
  });
  return all;
}

}  // namespace aprkit::detail
