#pragma once

#include <map>
#include <string>
#include <vector>

#include <aprkit/request.hpp>

#include "source/syntax/records.hpp"

namespace aprkit::detail {

/// Where loose files are, and how they are compiled. Paths are absolute.
struct LooseSources {
  /// Throws `Error` for files that cannot be used.
  explicit LooseSources(const LooseFiles& input);

  /// For Clang alone, which needs no compiler to be there.
  [[nodiscard]] std::vector<CompileCommand> commands() const;
  /// With their compilers, and the flags that come with those.
  [[nodiscard]] std::vector<CompileCommand> real_commands() const;
  /// The words that start the compiler for one of `files`.
  [[nodiscard]] std::vector<std::string> compiler_of(const fs::path& file) const;
  /// The name that one of `files` has in a diff.
  [[nodiscard]] std::string path_of(const fs::path& file) const;

  fs::path directory;
  std::vector<fs::path> files;
  fs::path root;
  std::vector<std::string> flags;
  /// For the files that do not have the system's.
  std::map<fs::path, std::vector<std::string>> own_compilers;
};

}  // namespace aprkit::detail
