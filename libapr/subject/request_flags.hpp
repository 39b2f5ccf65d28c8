#pragma once

#include <string>
#include <vector>

#include <aprkit/request.hpp>

#include "support/files.hpp"

namespace aprkit::detail {

/// A request, in the words of `aprkit repair`.
struct RequestFlags {
  /// Where the command must run. It is absolute.
  fs::path folder;
  /// For all that differs from a new `Request`, apart from its workers, shard and what it writes.
  std::vector<std::string> flags;
  /// The arguments that are no flags.
  std::vector<std::string> sources;
  /// What no flag can say. It must be written to the file that `--test-names` names.
  std::vector<std::string> test_names;
};

/// The paths of tests and of a reference are made absolute, so that they hold in any folder. Throws
/// `Error` for tests that are only in memory.
RequestFlags flags_of(const Request& request);

}  // namespace aprkit::detail
