#pragma once

#include <functional>
#include <string>
#include <vector>

#include "evidence/inputs/generator.hpp"

namespace aprkit::detail {

/// A change that can be made to any input of a format, and that keeps the format.
struct Transformation {
  /// "when the list is reversed".
  std::string description;
  std::function<void(Document&)> apply;
  /// It only puts the values in another order.
  bool keeps_values = false;
  /// It makes one number larger, so the output may well follow.
  bool raises = false;
};

/// Those that programs often ignore, or follow in one direction.
std::vector<Transformation> transformations_of(const Generator& generator);

}  // namespace aprkit::detail
