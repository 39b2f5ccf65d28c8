#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace aprkit::detail {

/// What can be told of a makefile, or a Makefile.am, without running it. Conditions are ignored,
/// so a variable has what every branch adds to it.
class Makefile {
public:
  explicit Makefile(std::string_view text);

  /// A variable's words, with other variables expanded. Words that need more than that are left
  /// out.
  [[nodiscard]] std::vector<std::string> words(const std::string& variable) const;
  [[nodiscard]] bool has_target(const std::string& name) const { return targets_.contains(name); }

private:
  void add_words(const std::string& variable, std::set<std::string>& seen,
                 std::vector<std::string>& words) const;

  std::map<std::string, std::string> variables_;
  std::set<std::string> targets_;
};

}  // namespace aprkit::detail
