#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace aprkit::templates {

/// The program printed `from` where `to` was expected. Both are escaped as in a C string, and
/// either may be empty.
struct Rewording {
  std::string from;
  std::string to;

  friend bool operator==(const Rewording&, const Rewording&) = default;
};

/// Short differences between two outputs, as whole words and as single characters.
std::vector<Rewording> align(std::string_view actual, std::string_view expected);

}  // namespace aprkit::templates
