#pragma once

#include <optional>
#include <set>
#include <string>

#include "subject/build/project_copy.hpp"
#include "support/descriptor.hpp"
#include "support/digest.hpp"

namespace aprkit::detail {

/// A project's builds, kept from one run to the next. They are reused while no file that the build
/// read has changed, and even then only as the start of the project's own incremental build, which
/// sees to what lies outside the project. No test result is kept.
///
/// A cache that cannot be used, or that another run has, keeps nothing and finds nothing.
class BuildCache {
public:
  /// Locks the entry for these folders, this command and the present environment.
  BuildCache(const fs::path& cache, ProjectFolders folders, const std::string& build_command,
             const Worker& worker);

  /// Puts the kept build into the worker's tree, with the user's files that have changed since.
  std::optional<FirstBuild> restore(Worker& worker, const RunControl& run_control);
  /// Call it as soon as the worker has built, since it looks at which files were read.
  void keep(const Worker& worker, const FirstBuild& build);

  /// Many makefiles do not know which headers a source includes. So if one of these files from
  /// outside the project has changed since the kept build began, that build is dropped, and this
  /// returns true.
  [[nodiscard]] bool drop_if_older_than(const std::set<fs::path>& files) const;

  /// The build with probes, by the digest of its woven sources.
  [[nodiscard]] std::optional<Snapshot> probed(const Digest& sources) const;
  /// A review needs probes in only some files. Such a build is kept beside the one that has them
  /// all, which is far more costly to make again.
  void keep_probed(const Digest& sources, const Snapshot& build, bool is_partial) const;

private:
  struct Record {
    FirstBuild build;
    /// The user's files that the build read, rewrote or removed.
    std::set<std::string> used;
  };

  [[nodiscard]] std::optional<Record> read_record() const;
  void write_record(const Record& record) const;
  /// Empty if a change may bear on the build.
  [[nodiscard]] std::optional<std::vector<std::string>> harmless_changes(
      const Record& record, const FileStamps& now) const;
  void empty() const;

  ProjectFolders folders_;
  fs::path entry_;
  Descriptor lock_;
};

}  // namespace aprkit::detail
