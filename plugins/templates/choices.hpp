#pragma once

#include <memory>
#include <string>
#include <vector>

namespace aprkit::templates {

struct Choice {
  std::string text;
  double weight;
};
/// Likeliest first, and shared between the places that use them.
using Choices = std::shared_ptr<const std::vector<Choice>>;

/// Sorts, keeps the likeliest of those with equal text, and drops all past a few hundred.
Choices make_choices(std::vector<Choice> choices);

}  // namespace aprkit::templates
