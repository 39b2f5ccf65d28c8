#pragma once

#include <map>
#include <set>
#include <string>

#include "source/syntax/front_end.hpp"

namespace aprkit::detail {

/// A function or variable at file scope.
struct Definition {
  bool is_external = false;
  /// The functions and variables at file scope that its body or first value names.
  std::set<std::string> uses;
};

/// What a unit defines, by name.
std::map<std::string, Definition> read_definitions(const CompileCommand& command,
                                                   const SourceView& view);

}  // namespace aprkit::detail
