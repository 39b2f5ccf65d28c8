#pragma once

#include <string>
#include <vector>

#include "evaluate/prepared_subject.hpp"

namespace aprkit::detail::concolic {

/// A C file that is compiled by itself.
struct FollowedUnit {
  /// Relative to the root.
  std::string path;
  const CompileCommand* command;
  /// Null for a file that may not be patched, such as a test.
  const FileRecord* file;
};

/// The files of a project through which a value may pass on its way to a failing check: the C
/// files of the failing tests, the harnesses whose headers those include, and the files that the
/// tests run. Each costs a compilation, so the largest are left out if there are many.
std::vector<FollowedUnit> units_to_follow(const PreparedSubject& prepared);

}  // namespace aprkit::detail::concolic
