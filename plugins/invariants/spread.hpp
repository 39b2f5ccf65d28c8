#pragma once

// The values of one term, and Daikon's tests of whether a pattern in them is more than chance.

#include <cstddef>
#include <cstdint>
#include <vector>

#include "polynomial.hpp"

namespace aprkit::invariants {

class Spread {
public:
  /// Only a value that `counts` is evidence, but any can refute.
  void add(Number value, bool counts);

  [[nodiscard]] bool is_empty() const { return least_ > greatest_; }
  [[nodiscard]] Number least() const { return least_; }
  [[nodiscard]] Number greatest() const { return greatest_; }
  [[nodiscard]] bool has_zero() const { return has_zero_; }
  [[nodiscard]] std::size_t samples() const { return counted_.size(); }
  /// Ascending, and cut off after four.
  [[nodiscard]] const std::vector<Number>& few_values() const { return few_; }
  /// The greatest that divides all their differences; 1 unless they are whole.
  [[nodiscard]] std::int64_t modulus() const { return modulus_; }

  /// The chance that so many values from a range of `size` include a given one.
  [[nodiscard]] double confidence_in_gap(Number size) const;
  /// Whether values pile up at that end, or fill the range evenly up to it.
  [[nodiscard]] bool is_bounded(bool from_above) const;
  [[nodiscard]] bool has_steady_modulus() const;

private:
  Number least_ = 1;
  Number greatest_ = 0;
  bool has_zero_ = false;
  std::int64_t modulus_ = 0;
  std::vector<Number> few_;
  std::vector<Number> counted_;
};

inline constexpr double least_confidence = 0.99;

}  // namespace aprkit::invariants
