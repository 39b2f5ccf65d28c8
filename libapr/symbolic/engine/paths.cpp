#include "symbolic/engine/paths.hpp"

#include <algorithm>

namespace aprkit::detail::symbolic {

Term Paths::narrowed(Term before, std::uint32_t side) {
  const Term condition = forks_[side / 2].condition;
  return side % 2 == 1 ? graph_.both(before, condition) : graph_.unless(before, condition);
}

Path Paths::split(Path& path, Term condition) {
  const auto side = static_cast<std::uint32_t>(2 * forks_.size());
  const Term before = path.condition;
  forks_.push_back({std::move(path), condition});
  path = {{side}, narrowed(before, side)};
  return {{side + 1}, narrowed(before, side + 1)};
}

void Paths::end(const Path& path) {
  for (const std::uint32_t side : path.sides) {
    Fork& fork = forks_[side / 2];
    fork.has_ended.at(side % 2) = true;
    if (fork.has_ended[0] && fork.has_ended[1]) end(fork.before);
  }
}

Path Paths::join(std::vector<std::uint32_t> sides) {
  // A fork is younger than those before it, so the youngest are dealt with first.
  std::ranges::make_heap(sides);
  const auto take = [&] {
    std::ranges::pop_heap(sides);
    const std::uint32_t side = sides.back();
    sides.pop_back();
    return side;
  };
  Path joined{{}, smt::never};
  while (!sides.empty()) {
    const std::uint32_t side = take();
    const Fork& fork = forks_[side / 2];
    const bool has_other = !sides.empty() && sides.front() == (side ^ 1U);
    if (!has_other && !fork.has_ended.at((side ^ 1U) % 2)) {
      joined.sides.push_back(side);
      continue;
    }
    if (has_other) take();
    for (const std::uint32_t earlier : fork.before.sides) {
      sides.push_back(earlier);
      std::ranges::push_heap(sides);
    }
  }
  std::ranges::reverse(joined.sides);
  for (const std::uint32_t side : joined.sides)
    joined.condition =
        graph_.either(joined.condition, narrowed(forks_[side / 2].before.condition, side));
  return joined;
}

Term Paths::within(const Path& part, const Path& whole,
                   std::unordered_map<std::uint32_t, Term>& known) {
  if (part.sides == whole.sides) return smt::always;
  if (part.sides.back() < whole.sides.back()) return part.condition;
  Term condition = smt::never;
  for (const std::uint32_t side : part.sides) {
    // Nothing comes before the first fork.
    if (side < 2) return smt::always;
    if (!known.contains(side / 2)) {
      const Term before = within(forks_[side / 2].before, whole, known);
      known[side / 2] = before;
    }
    condition = graph_.either(condition, narrowed(known[side / 2], side));
  }
  return condition;
}

Term Paths::within(const Path& part, const Path& whole) {
  std::unordered_map<std::uint32_t, Term> known;
  return within(part, whole, known);
}

}  // namespace aprkit::detail::symbolic
