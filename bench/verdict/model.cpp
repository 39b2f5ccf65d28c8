#include "verdict/model.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace aprkit::verdict {
namespace {

/// The inverse variance of a normal prior on each weight, for a feature that varies by 1.
constexpr double stiffness = 4;

double weight_of(const Rival& rival, const Features& weights) {
  return std::exp(std::inner_product(weights.begin(), weights.end(), rival.features.begin(), 0.0));
}

/// Features are fitted about their means and in units of their spreads, which makes one step size
/// and one stiffness right for all. The first is the constant.
struct Scale {
  explicit Scale(std::span<const Rivals> subjects) {
    for (std::size_t i = 1; i < mean.size(); ++i) {
      double count = 0;
      double sum = 0;
      double squares = 0;
      for (const Rivals& rivals : subjects) {
        for (const Rival& rival : rivals) {
          ++count;
          sum += rival.features.at(i);
          squares += rival.features.at(i) * rival.features.at(i);
        }
      }
      mean.at(i) = sum / std::max(count, 1.0);
      spread.at(i) =
          std::sqrt(std::max(0.09, (squares / std::max(count, 1.0)) - (mean.at(i) * mean.at(i))));
    }
  }

  [[nodiscard]] Features plain(Features weights) const {
    for (std::size_t i = 1; i < weights.size(); ++i) {
      weights.at(i) /= spread.at(i);
      weights.front() -= weights.at(i) * mean.at(i);
    }
    return weights;
  }

  Features mean{};
  Features spread{1};
};

void add_gradient(const Rivals& rivals, const Features& weights, const Scale& scale,
                  Features& gradient) {
  std::vector<double> own;
  double correct = 0;
  for (const Rival& rival : rivals)
    correct += own.emplace_back(weight_of(rival, weights)) * (rival.is_correct ? 1 : 0);
  const double all = std::accumulate(own.begin(), own.end(), 1.0);
  for (std::size_t at = 0; at < rivals.size(); ++at) {
    const double pull = own[at] * ((rivals[at].is_correct ? 1 / correct : 0) - (1 / all));
    for (std::size_t i = 0; i < gradient.size(); ++i)
      gradient.at(i) += pull * (rivals[at].features.at(i) - scale.mean.at(i)) / scale.spread.at(i);
  }
}

std::map<std::size_t, double> group_weights(const Rivals& rivals, const Features& weights) {
  std::map<std::size_t, double> groups;
  for (const Rival& rival : rivals) groups[rival.group] += weight_of(rival, weights);
  return groups;
}

Pick pick_of(const Rival& rival, const std::map<std::size_t, double>& groups) {
  double others = 1;
  double heaviest = 0;
  for (const auto& [group, weight] : groups) {
    if (group == rival.group) continue;
    others += weight;
    heaviest = std::max(heaviest, weight);
  }
  return {rival.is_correct, std::log(groups.at(rival.group) / others),
          heaviest / groups.at(rival.group)};
}

}  // namespace

Features fit_weights(std::span<const Rivals> subjects) {
  const Scale scale(subjects);
  const double step = 0.5 / static_cast<double>(subjects.size() + 20);
  Features weights{};
  Features momentum{};
  for (int round = 0; round < 300; ++round) {
    Features gradient{};
    const Features plain = scale.plain(weights);
    for (const Rivals& rivals : subjects) add_gradient(rivals, plain, scale, gradient);
    for (std::size_t i = 0; i < weights.size(); ++i) {
      momentum.at(i) = (0.8 * momentum.at(i)) +
                       (step * (gradient.at(i) - (i == 0 ? 0 : stiffness * weights.at(i))));
      weights.at(i) += momentum.at(i);
    }
  }
  return scale.plain(weights);
}

Pick best_of(const Rivals& rivals, const Features& weights) {
  const auto groups = group_weights(rivals, weights);
  return pick_of(std::ranges::max(rivals, {},
                                  [&](const Rival& each) {
                                    return std::pair(groups.at(each.group),
                                                     weight_of(each, weights));
                                  }),
                 groups);
}

Pick likeliest_of(const Rivals& rivals, const Features& weights) {
  return pick_of(
      std::ranges::max(rivals, {}, [](const Rival& each) { return each.features.back(); }),
      group_weights(rivals, weights));
}

double Line::confidence(const Pick& pick) const {
  return 1 / (1 + std::exp(-intercept - (slope * pick.log_odds)));
}

Line Line::fit(std::span<const Pick> picks) {
  Line line;
  const double step = 0.5 / static_cast<double>(picks.size() + 1);
  for (int round = 0; round < 500; ++round) {
    Line next = line;
    for (const Pick& pick : picks) {
      const double error = (pick.is_correct ? 1 : 0) - line.confidence(pick);
      next.slope += step * error * pick.log_odds;
      next.intercept += step * error;
    }
    line = next;
  }
  return line;
}

}  // namespace aprkit::verdict
