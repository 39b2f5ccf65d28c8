#pragma once

#include <string>
#include <vector>

#include "support/files.hpp"

namespace aprkit::detail {

/// The words that start the compiler for loose files: `$CC`, or else gcc, cc or clang.
/// Throws `Error` if there is none.
std::vector<std::string> find_compiler();

/// `flags`, given in `directory`, for compiling the copy in `mirror` of the sources under `root`:
/// each folder of headers is searched in the mirror first.
std::vector<std::string> flags_for_mirror(const std::vector<std::string>& flags,
                                          const fs::path& directory, const fs::path& root,
                                          const fs::path& mirror);

}  // namespace aprkit::detail
