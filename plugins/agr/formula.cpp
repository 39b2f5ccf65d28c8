#include "formula.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace aprkit::agr {

const std::string& PathFormula::forget(const std::string& variable) {
  return latest_[variable] = names_.emplace_back(fmt::format("{}.{}", variable, names_.size()));
}

const std::string& PathFormula::name_of(const std::string& variable) {
  const auto known = latest_.find(variable);
  return known != latest_.end() ? known->second : forget(variable);
}

void PathFormula::add(std::span<const Step> steps) {
  const auto rename = [this](const std::string& variable) { return name_of(variable); };
  for (const Step& step : steps) {
    if (step.condition) parts_ += " " + to_formula(*step.condition, rename);
    const std::string value = step.value ? to_integer(*step.value, rename) : "";
    results_.push_back(step.variable.empty() ? "" : forget(step.variable));
    if (step.value) parts_ += fmt::format(" (= {} {})", results_.back(), value);
  }
}

std::string declare_integers(std::span<const std::string> names) {
  std::string text;
  for (const std::string& name : names) text += "(declare-const " + name + " Int)";
  return text;
}

std::string quantified(std::string_view quantifier, std::span<const std::string> names,
                       const std::string& body) {
  return names.empty()
             ? body
             : fmt::format("({} (({} Int)) {})", quantifier, fmt::join(names, " Int) ("), body);
}

}  // namespace aprkit::agr
