#include "sharing.hpp"

#include <algorithm>
#include <map>

#include <aprkit/nodes.hpp>

namespace aprkit::perturb {
namespace {

using Wide = __int128_t;

Scalar type_of(Node node) { return node.type().scalar().value_or(Scalar::int32); }

/// The number that the low bits stand for in the type.
Wide as_type(Wide bits, Scalar type) {
  const unsigned width = 8U << ((static_cast<unsigned>(type) - 1) / 2);
  const Wide period = Wide{1} << width;
  const Wide low = bits & (period - 1);
  return static_cast<int>(type) % 2 == 1 && 2 * low >= period ? low - period : low;
}

/// Empty where it overflows, or is no operator that is worked out here.
std::optional<Wide> apply(const std::string& name, Wide left, Wide right, Scalar type) {
  left = as_type(left, type);
  right = as_type(right, type);
  const std::map<std::string_view, bool> truths{{"<", left < right},   {"<=", left <= right},
                                                {">", left > right},   {">=", left >= right},
                                                {"==", left == right}, {"!=", left != right}};
  if (const auto truth = truths.find(name); truth != truths.end()) return truth->second;
  std::optional<Wide> result;
  if (name == "+") result = left + right;
  if (name == "-") result = left - right;
  if (name == "&") result = left & right;
  if (name == "/" && right > 0) result = left / right;
  if (name == "%" && right > 0) result = left % right;
  return result && as_type(*result, type) == *result ? result : std::nullopt;
}

}  // namespace

Sharing::Sharing(std::span<const Point> points) : points_(points), users_(points.size()) {
  std::map<const void*, std::size_t> positions;
  for (std::size_t i = 0; i < points.size(); ++i) positions[&points[i].node.record()] = i;
  const auto position_of = [&](Node node) {
    const auto found = positions.find(&without_parentheses(node).record());
    return found != positions.end() ? std::optional(found->second) : std::nullopt;
  };
  for (std::size_t i = 0; i < points.size(); ++i) {
    auto user = points[i].node.parent();
    while (user && user->kind() == NodeKind::parentheses) user = user->parent();
    // A call may recurse, or never return.
    if (!user || user->kind() != NodeKind::binary || is_logical(*user) || makes_call(*user))
      continue;
    const auto left = position_of(user->children().front());
    const auto right = position_of(user->children().back());
    if (left && right) users_[i] = User{*user, *left, *right, position_of(*user)};
  }
}

std::optional<Effect> Sharing::effect_of(std::size_t point, std::size_t evaluation,
                                         const History& history) const {
  const auto usual = [&](std::size_t own) {
    return as_type(history[own][evaluation], type_of(points_[own].node));
  };
  const Model model = points_[point].model;
  const Wide step = model == Model::pone ? 1 : -1;
  Wide value =
      model == Model::pzero ? 0 : as_type(usual(point) + step, type_of(points_[point].node));
  Node expression = points_[point].node;
  for (std::optional<std::size_t> at = point; at && value != usual(*at);) {
    const Effect so_far{&expression.record(), evaluation, static_cast<std::uint64_t>(value)};
    const std::optional<User>& user = users_[*at];
    if (!user || history[user->left].size() != history[user->right].size()) return so_far;
    const Scalar type = std::max(
        {type_of(points_[user->left].node), type_of(points_[user->right].node), Scalar::int32});
    const std::string& name = user->node.name();
    const auto before = apply(name, usual(user->left), usual(user->right), type);
    const auto after = apply(name, *at == user->left ? value : usual(user->left),
                             *at == user->right ? value : usual(user->right), type);
    if (!before || !after) return so_far;
    if (*before == *after) break;
    expression = user->node;
    value = *after;
    at = user->point;
    if (!at || history[*at].size() != history[user->left].size())
      return Effect{&expression.record(), evaluation, static_cast<std::uint64_t>(value)};
  }
  return std::nullopt;
}

}  // namespace aprkit::perturb
