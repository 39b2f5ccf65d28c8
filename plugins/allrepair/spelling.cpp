#include <algorithm>
#include <array>
#include <cctype>

#include <fmt/format.h>

#include <aprkit/nodes.hpp>

#include "points.hpp"

namespace aprkit::allrepair {
namespace {

/// Of a binary operator; higher binds tighter.
std::size_t precedence_of(const std::string& name) {
  constexpr std::array<std::string_view, 10> levels{
      " || ", " && ", " | ", " ^ ", " & ", " == != ", " < <= > >= ", " << >> ", " + - ", " * / % "};
  const auto* const level = std::ranges::find_if(levels, [&](std::string_view each) {
    return each.find(" " + name + " ") != std::string::npos;
  });
  return level != levels.end() ? 1 + (level - levels.begin()) : 0;
}

bool needs_parentheses(const std::string& outer, const std::string& inner, bool is_right) {
  const auto is_bitwise = [](const std::string& name) {
    return name == "&" || name == "|" || name == "^";
  };
  if (outer == inner && (is_bitwise(outer) || outer == "&&" || outer == "||")) return false;
  // Compilers warn of these mixtures.
  if ((outer == "||" && inner == "&&") || (is_bitwise(outer) && is_bitwise(inner))) return true;
  return precedence_of(inner) < precedence_of(outer) + (is_right ? 1 : 0);
}

/// Keeps `-` and `-1`, or `/` and `*p`, from becoming one token.
std::string set_apart(const Point& point, std::string text) {
  const auto is_sign = [](char letter) {
    return std::string_view("+-*/&|").find(letter) != std::string::npos;
  };
  const std::string_view source = point.file.text();
  if (is_sign(text.front()) && is_sign(source[point.range.begin - 1])) text.insert(0, " ");
  if (is_sign(text.back()) && is_sign(source[point.range.end])) text += ' ';
  return text;
}

std::string spell_named(const Point& point, std::string_view name, std::int64_t value) {
  const std::int64_t own = point.constant.value;
  if (value == 0) return "0";
  if (value == -own) return fmt::format("-{}", name);
  const auto parent = point.node ? point.node->parent() : std::nullopt;
  const bool binds_tighter =
      parent && (parent->kind() == NodeKind::unary || parent->kind() == NodeKind::cast ||
                 (parent->kind() == NodeKind::binary &&
                  precedence_of(parent->name()) >= precedence_of("<<")));
  const std::string sum = fmt::format("{} {} 1", name, value > own ? '+' : '-');
  return binds_tighter ? "(" + sum + ")" : sum;
}

/// In the old one's base, and with its suffix.
std::string spell_constant(const Point& point, std::int64_t choice) {
  const Constant& constant = point.constant;
  const std::string_view old = point.file.text().substr(point.range.begin, point.range.size());
  if (!point.is_solved_for() && constant.is_named)
    return spell_named(point, old, point.values[choice - 1]);
  auto value = point.is_solved_for()
                   ? static_cast<std::int64_t>(static_cast<std::uint64_t>(constant.value) + choice)
                   : point.values[choice - 1];
  if (!constant.is_long)
    value = constant.is_unsigned ? std::int64_t{static_cast<std::uint32_t>(value)}
                                 : static_cast<std::int32_t>(value);
  if (old.starts_with('\'') && value >= ' ' && value <= '~')
    return fmt::format("'{}{}'", value == '\'' || value == '\\' ? "\\" : "",
                       static_cast<char>(value));
  const std::string suffix =
      constant.is_named
          ? fmt::format("{}{}", constant.is_unsigned ? "U" : "", constant.is_long ? "L" : "")
          : std::string(old.substr(old.find_last_not_of("uUlL") + 1));
  if (old.starts_with("0x") && value >= 0 && value <= INT32_MAX)
    return fmt::format("0x{:X}{}", value, suffix);
  if (constant.is_unsigned)
    return fmt::format("{}{}", static_cast<std::uint64_t>(value), suffix.empty() ? "U" : suffix);
  const std::string text = fmt::format("{}{}", value, suffix);
  return value < 0 && point.kind == Point::Kind::definition &&
                 point.file.text()[point.range.begin - 1] == '-'
             ? "(" + text + ")"
             : text;
}

class Speller {
public:
  void add(const Point& point, std::int64_t choice) {
    if (point.kind == Point::Kind::truth && point.node) {
      negate(*point.node);
    } else if (point.kind == Point::Kind::operation && point.node) {
      const std::string& name = point.operators[choice - 1];
      operators_.emplace_back(*point.node, name);
      edits_.push_back(
          Edit::splice(point.file, point.range, name.size() == 1 ? set_apart(point, name) : name));
    } else {
      edits_.push_back(
          Edit::splice(point.file, point.range, set_apart(point, spell_constant(point, choice))));
    }
  }

  Candidate finish() {
    for (const auto& [node, name] : operators_) {
      keep_whole(node);
      for (const Node child : node.children()) keep_whole(child);
    }
    std::ranges::stable_sort(wrappers_, std::greater(),
                             [](const auto& each) { return each.first.range().size(); });
    for (const auto& [node, opening] : wrappers_) {
      const auto [begin, end] = node.range();
      edits_.push_back(Edit::splice(node.file(), {begin, begin}, opening));
      if (opening.ends_with('(')) edits_.push_back(Edit::splice(node.file(), {end, end}, ")"));
    }
    return std::move(edits_);
  }

private:
  [[nodiscard]] const std::string& operator_of(Node node) const {
    const auto changed = std::ranges::find(operators_, node, &NodeText::first);
    return changed != operators_.end() ? changed->second : node.name();
  }

  void negate(Node node) {
    const auto parent = node.parent();
    const auto negation = parent && parent->name() == "!" && is_tested(*parent)
                              ? parent->operator_range()
                              : std::nullopt;
    if (negation) {
      edits_.push_back(Edit::splice(node.file(), *negation, ""));
      return;
    }
    const NodeKind kind = node.kind();
    const bool is_loose =
        kind == NodeKind::binary || kind == NodeKind::assignment || kind == NodeKind::conditional;
    wrappers_.emplace_back(node, is_loose ? "!(" : "!");
  }

  void keep_whole(Node node) {
    const auto parent = node.parent();
    if (!parent || parent->kind() != NodeKind::binary || node.kind() != NodeKind::binary ||
        std::ranges::count(wrappers_, node, &NodeText::first) > 0)
      return;
    if (needs_parentheses(operator_of(*parent), operator_of(node),
                          parent->children().back() == node))
      wrappers_.emplace_back(node, "(");
  }

  using NodeText = std::pair<Node, std::string>;

  Candidate edits_;
  std::vector<NodeText> operators_;
  /// What goes before each.
  std::vector<NodeText> wrappers_;
};

}  // namespace

Candidate edits_for(const std::vector<Point>& points, std::span<const std::int64_t> choices) {
  Speller speller;
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (choices[i] != 0) speller.add(points[i], choices[i]);
  }
  return speller.finish();
}

}  // namespace aprkit::allrepair
