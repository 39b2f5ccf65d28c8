#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "product.hpp"

namespace aprkit::agr {

using Run = std::vector<Step>;

/// Steps as a formula in which each value of a variable has a name of its own.
class PathFormula {
public:
  void add(std::span<const Step> steps);

  /// That of its latest value.
  const std::string& name_of(const std::string& variable);

  [[nodiscard]] std::string formula() const { return "(and true" + parts_ + ")"; }
  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
  /// By step, the name of what it assigns; else empty.
  [[nodiscard]] const std::vector<std::string>& results() const { return results_; }

private:
  /// The variable has any value from here on.
  const std::string& forget(const std::string& variable);

  std::map<std::string, std::string> latest_;
  std::vector<std::string> names_;
  std::vector<std::string> results_;
  std::string parts_;
};

std::string declare_integers(std::span<const std::string> names);
/// `(quantifier ((a Int) ...) body)`, or with no names the body.
std::string quantified(std::string_view quantifier, std::span<const std::string> names,
                       const std::string& body);

}  // namespace aprkit::agr
