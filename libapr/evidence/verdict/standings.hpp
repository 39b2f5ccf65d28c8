#pragma once

#include <optional>
#include <span>
#include <vector>

#include "evidence/verdict/contender.hpp"

namespace aprkit::detail {

/// Contenders that behave alike.
struct Group {
  /// The best first.
  std::vector<Contender*> members;
  /// The sum of their scores' exponentials.
  double weight = 0;
};

/// The groups of the contenders that are not out, the heaviest first. One that has not been
/// compared is a group by itself.
std::vector<Group> standings_of(std::span<Contender* const> contenders);

/// The chance that the contender is correct; empty without an estimate.
std::optional<double> confidence_in(const Contender& contender, std::span<const Group> standings);

/// The heaviest other group, if it is about as likely as the contender's or more.
const Group* equal_rival_of(const Contender& contender, std::span<const Group> standings);

/// From the oracles' findings and the confidence.
Verdict verdict_on(const Contender& contender, std::span<const Group> standings);

}  // namespace aprkit::detail
