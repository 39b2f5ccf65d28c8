#include <algorithm>

#include <fmt/format.h>

#include <aprkit/nodes.hpp>

#include "points.hpp"

namespace aprkit::allrepair {
namespace {

using Operators = std::vector<std::string>;

std::vector<Operators> sets_at(int level) {
  std::vector<Operators> sets{{"&&", "||"}, {"<<", ">>"}, {"&", "|", "^"}};
  if (level == 1) sets.insert(sets.end(), {{"+", "-"}, {"/", "%"}, {">", ">="}, {"<", "<="}});
  if (level == 2)
    sets.insert(sets.end(), {{"+", "-", "*"}, {"/", "%"}, {">", ">=", "<", "<="}, {"==", "!="}});
  if (level == 3)
    sets.insert(sets.end(),
                {{"+", "-", "*", "/", "%"}, {">", ">=", "<", "<=", "==", "!="}, {"++", "--"}});
  return sets;
}

bool compares(std::string_view name) {
  return name == "<" || name == ">" || name == "<=" || name == ">=" || name == "==" || name == "!=";
}

bool gives_truth(Node node) {
  return (node.kind() == NodeKind::binary && (node.name() == "&&" || node.name() == "||")) ||
         (node.kind() == NodeKind::unary && node.name() == "!");
}

bool is_address(Node node) {
  const TypeKind kind = node.type().kind();
  return kind == TypeKind::pointer || kind == TypeKind::array || kind == TypeKind::function;
}

bool takes(std::string_view name, const std::vector<Node>& operands) {
  if (compares(name) || name.size() == 2) return true;
  if (std::ranges::any_of(operands, is_address))
    return (name == "+" || name == "-") && !is_address(operands.back());
  return name != "%" || std::ranges::none_of(operands, [](Node each) {
           return each.type().kind() == TypeKind::floating;
         });
}

/// Starts the declaration of a variable that holds the operand, which may be a bit-field or an
/// array.
std::string holding(std::string_view variable, Node operand) {
  return fmt::format("__auto_type {} = {}", variable, is_address(operand) ? "(0, " : "+(");
}

Weave weave_of(Node node, const Point& point, const std::string& choice) {
  const std::vector<Node> operands = node.children();
  Weave weave{point.file, node.range(), "({ ", "); ", point.range, "); "};
  if (gives_truth(node)) {
    weave.before += "int __left = !!(";
    weave.inner_text += fmt::format("__left == ({} {} 0) ? __left : !!(", choice,
                                    node.name() == "&&" ? "!=" : "==");
    weave.after += "})";
    return weave;
  }
  const bool writes = node.kind() != NodeKind::binary;
  weave.before += writes ? "__auto_type __left = &(" : holding("__left", operands.front());
  weave.inner_text =
      operands.size() == 2 ? weave.inner_text + holding("__right", operands.back()) : " ";
  const auto applied = [&](const std::string& name) {
    const char* left = writes ? "(*__left)" : "__left";
    if (operands.size() == 2) return fmt::format("({} {} __right)", left, name);
    return point.range.begin == node.range().begin ? name + left : left + name;
  };
  for (std::size_t i = 0; i < point.operators.size(); ++i)
    weave.after += fmt::format("{} == {} ? {} : ", choice, i + 1, applied(point.operators[i]));
  weave.after += applied(node.name()) + "; })";
  return weave;
}

}  // namespace

void add_operation(Node node, int level, Space& space) {
  const auto range = node.operator_range();
  const std::vector<Node> operands = node.children();
  if (!range || std::ranges::count(operands, Spelling::macro_body, &Node::spelling) > 0) return;
  const bool is_compound = node.kind() == NodeKind::assignment;
  const std::string own = node.name().substr(0, node.name().size() - (is_compound ? 1 : 0));
  if (node.kind() == NodeKind::unary && own.size() != 2) return;
  Point point{Point::Kind::operation, node.file(), *range, node};
  for (const Operators& set : sets_at(level)) {
    if (std::ranges::count(set, own) == 0) continue;
    for (const std::string& other : set) {
      if (other != own && takes(other, operands))
        point.operators.push_back(is_compound ? other + "=" : other);
    }
  }
  if (point.operators.empty()) return;
  space.variants.weaves.push_back(weave_of(node, point, space.next_choice()));
  space.points.push_back(std::move(point));
}

void add_truth(Node node, Space& space) {
  if (!is_tested(node) || gives_truth(node) ||
      (node.kind() == NodeKind::binary && compares(node.name())))
    return;
  if (node.kind() == NodeKind::parentheses &&
      node.children().front().spelling() != Spelling::macro_body)
    return;
  space.variants.weaves.push_back(
      {node.file(), node.range(), "(!(", fmt::format(") != !{})", space.next_choice())});
  space.points.push_back({Point::Kind::truth, node.file(), node.range(), node});
}

}  // namespace aprkit::allrepair
