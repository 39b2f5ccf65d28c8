#include "choices.hpp"

#include <algorithm>
#include <string_view>
#include <unordered_set>

namespace aprkit::templates {

Choices make_choices(std::vector<Choice> choices) {
  constexpr std::size_t most_choices = 300;
  std::ranges::stable_sort(choices, std::greater(), &Choice::weight);
  std::unordered_set<std::string_view> seen;
  std::vector<Choice> kept;
  for (const Choice& choice : choices) {
    if (kept.size() < most_choices && seen.insert(choice.text).second) kept.push_back(choice);
  }
  return std::make_shared<const std::vector<Choice>>(std::move(kept));
}

}  // namespace aprkit::templates
