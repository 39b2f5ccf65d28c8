#include "spread.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace aprkit::invariants {

void Spread::add(Number value, bool counts) {
  if (is_empty()) least_ = greatest_ = value;
  if (modulus_ != 1) {
    const Number step = std::abs(value - least_);
    const bool is_whole = value == std::trunc(value) && step < 0x1p62L;
    modulus_ = is_whole ? std::gcd(modulus_, static_cast<std::int64_t>(step)) : 1;
  }
  least_ = std::min(least_, value);
  greatest_ = std::max(greatest_, value);
  has_zero_ = has_zero_ || value == 0;
  if (few_.size() < 4 && !std::ranges::binary_search(few_, value))
    few_.insert(std::ranges::lower_bound(few_, value), value);
  if (counts) counted_.push_back(value);
}

double Spread::confidence_in_gap(Number size) const {
  return 1 - std::pow(1 - (1 / static_cast<double>(size)), static_cast<double>(samples()));
}

bool Spread::is_bounded(bool from_above) const {
  const Number end = from_above ? greatest_ : least_;
  const auto step = static_cast<Number>(std::max<std::int64_t>(modulus_, 1));
  const auto count_at = [&](int inward) {
    return static_cast<Number>(
        std::ranges::count(counted_, end + (step * (from_above ? -inward : inward))));
  };
  const Number range = ((greatest_ - least_) / step) + 1;
  Number expected = std::min<Number>(100, static_cast<Number>(samples()) / range);
  if (!from_above && end == 0) expected /= 5;
  const Number at_end = count_at(0);
  return at_end >= 3 &&
         (at_end >= 5 * expected || std::min({at_end, count_at(1), count_at(2)}) >= expected / 2);
}

bool Spread::has_steady_modulus() const {
  // Many terms are tried, so this asks for more than the usual confidence.
  constexpr double least_odds = 10'000;
  std::set<Number> distinct;
  for (const Number value : counted_) {
    distinct.insert(value);
    if (distinct.size() > 3 &&
        std::pow(static_cast<double>(modulus_), distinct.size() - 1) >= least_odds)
      return true;
  }
  return false;
}

}  // namespace aprkit::invariants
