#pragma once

// One run decides many. A changed operand often leaves its comparison as it was, and the run is
// then the unperturbed one. Or it changes a sum just as the other operand would.

#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "points.hpp"

namespace aprkit::perturb {

/// The values of each point in one unperturbed run, in order.
using History = std::vector<std::vector<std::uint64_t>>;

/// All that a perturbation comes to: at this evaluation, this expression has this value.
struct Effect {
  const void* expression;
  std::size_t evaluation;
  std::uint64_t value;

  friend auto operator<=>(const Effect&, const Effect&) = default;
};

class Sharing {
public:
  /// All have one model, which is not `pbool`.
  explicit Sharing(std::span<const Point> points);

  /// Empty if it has none.
  [[nodiscard]] std::optional<Effect> effect_of(std::size_t point, std::size_t evaluation,
                                                const History& history) const;

private:
  /// An operator whose operands are both points, and are evaluated just as often as it is.
  struct User {
    Node node;
    std::size_t left;
    std::size_t right;
    /// Unless it is a comparison.
    std::optional<std::size_t> point;
  };

  std::span<const Point> points_;
  /// By point.
  std::vector<std::optional<User>> users_;
};

}  // namespace aprkit::perturb
