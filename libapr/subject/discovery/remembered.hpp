#pragma once

#include <optional>
#include <string>
#include <vector>

#include <aprkit/discovery.hpp>

#include "subject/build/project_copy.hpp"
#include "support/files.hpp"

namespace aprkit::detail {

/// What discovery last found for a project, kept in the cache beside its build. It holds only while
/// that build can be reused, which the caller must check.
class RememberedDiscovery {
public:
  RememberedDiscovery(const fs::path& cache, ProjectFolders folders,
                      const std::vector<std::string>& configure_arguments);

  /// Empty if there is none, if a build file has changed since, or if files that are named like
  /// tests have come or gone.
  [[nodiscard]] std::optional<Discovery> read() const;
  void write(const std::string& description, const Project& project) const;

private:
  [[nodiscard]] std::string digest_of_files() const;

  ProjectFolders folders_;
  /// Empty without a cache.
  fs::path file_;
};

}  // namespace aprkit::detail
