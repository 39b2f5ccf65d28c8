#pragma once

// How the runtime gets into a user's file.

#include <string>
#include <string_view>

#include "source/syntax/records.hpp"

namespace aprkit::detail {

struct RuntimeNeeds {
  bool has_hole;
  bool has_opening;
  std::string_view more;
  bool has_calls = false;
  bool has_hooks = false;
};

/// What stands before a woven file's own text, which must be followed by an `#endif`.
std::string prologue(const FileRecord& file, std::string_view control_path, RuntimeNeeds needs);

/// A file that compiles to `assembly`, with the runtime that instrumented code calls. So a build
/// takes Clang's code without a change to its commands. To another file that includes it, it is
/// still `woven`.
std::string as_assembly(const FileRecord& file, std::string_view assembly, std::string_view woven);

}  // namespace aprkit::detail
