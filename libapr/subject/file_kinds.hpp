#pragma once

#include <cstdint>

#include "support/files.hpp"

namespace aprkit::detail {

enum class FileKind : std::uint8_t {
  source,  ///< C or C++ of the program
  test,    ///< Test code in any language, its data and its expected output
  build,   ///< It says how things are built, or which tests are run
  document,
  other,
};

/// Going by its path within the project alone.
FileKind kind_by_name(const fs::path& path);

bool is_c_or_cplusplus(const fs::path& path);

/// Whether it is read by make, which does not compile again when its flags change.
bool is_read_by_make(const fs::path& path);

}  // namespace aprkit::detail
