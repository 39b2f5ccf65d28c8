#include "prior/fit.hpp"

#include <algorithm>
#include <cmath>

namespace aprkit::prior {
namespace {

/// The inverse variance of a normal prior on each share's logarithm.
constexpr double stiffness = 3;

/// Adds, for each kind, its part of the correct candidates' likelihood less its part of all's.
void add_gradient(const Census& census, const Shares& shares, Shares& gradient) {
  double all = 0;
  double correct = 0;
  for (const Plausible& each : census) {
    all += each.weight * shares.at(each.kind);
    correct += each.is_correct ? each.weight * shares.at(each.kind) : 0;
  }
  if (correct == 0) return;
  for (const Plausible& each : census)
    gradient[each.kind] +=
        each.weight * shares.at(each.kind) * ((each.is_correct ? 1 / correct : 0) - (1 / all));
}

}  // namespace

Shares fit(std::span<const Census> subjects, const Shares& start) {
  Shares shares = start;
  const double step = 10 / static_cast<double>(subjects.size() + 50);
  for (int round = 0; round < 300; ++round) {
    Shares gradient;
    for (const Census& census : subjects) add_gradient(census, shares, gradient);
    for (auto& [kind, share] : shares)
      share *= std::exp(step * (gradient[kind] - (stiffness * std::log(share / start.at(kind)))));
  }
  return shares;
}

std::size_t count_correct(std::span<const Census> subjects, const Shares& shares) {
  return static_cast<std::size_t>(std::ranges::count_if(subjects, [&](const Census& census) {
    const auto best = std::ranges::max_element(
        census, {}, [&](const Plausible& each) { return each.weight * shares.at(each.kind); });
    return best != census.end() && best->is_correct;
  }));
}

}  // namespace aprkit::prior
