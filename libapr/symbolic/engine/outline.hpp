#pragma once

// What the functions of a program say and touch, by which a patch to its specification shows.

#include <map>
#include <set>
#include <string>

namespace aprkit::detail::symbolic {

struct FunctionOutline {
  /// Its body with all macros expanded, in one layout.
  std::string text;
  /// Its assertions and assumptions, in the same form.
  std::multiset<std::string> statements;
  std::set<std::string> callees;
  std::set<std::string> globals_named;
  /// One entry for each place that assigns to it, steps it or takes its address.
  std::multiset<std::string> globals_written;
  std::multiset<std::string> parameters_written;
};

/// By the functions' names.
using Outline = std::map<std::string, FunctionOutline>;

}  // namespace aprkit::detail::symbolic
