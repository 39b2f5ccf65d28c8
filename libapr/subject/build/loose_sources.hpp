#pragma once

#include <string>
#include <vector>

#include <aprkit/request.hpp>

#include "source/syntax/records.hpp"

namespace aprkit::detail {

/// Where loose files are, and how they are compiled. Paths are absolute.
struct LooseSources {
  /// Throws `Error` for files that cannot be used.
  explicit LooseSources(const LooseFiles& input);

  [[nodiscard]] std::vector<CompileCommand> commands() const;
  /// The name that one of `files` has in a diff.
  [[nodiscard]] std::string path_of(const fs::path& file) const;

  fs::path directory;
  std::vector<fs::path> files;
  fs::path root;
  std::vector<std::string> flags;
};

}  // namespace aprkit::detail
