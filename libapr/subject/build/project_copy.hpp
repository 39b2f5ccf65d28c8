#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include <aprkit/report.hpp>
#include "process/worker.hpp"
#include "source/syntax/front_end.hpp"

namespace aprkit::detail {

/// The user's folders.
struct ProjectFolders {
  fs::path root;
  /// Build folders that lie outside it.
  std::vector<fs::path> outside = {};
  /// These are made in each copy. They take back a change that is under review.
  std::vector<FileChange> undo = {};

  /// Where the user has the file that a copy has at `entry`.
  [[nodiscard]] fs::path original_of(const fs::path& entry) const;
};

/// The files and links in a copy, by their paths there. Each has a stamp of its size, mode and
/// time.
using FileStamps = std::map<std::string, std::string>;

/// Of the user's folders, with the paths that a copy would have.
FileStamps stamps_of(const ProjectFolders& folders);

/// What the build of a fresh copy has shown.
struct FirstBuild {
  /// The user's files that it started from.
  FileStamps sources;
  /// The observer's.
  std::string records = {};
  Seconds time{0};
  fs::file_time_type start = fs::file_time_type::clock::now();
};

/// Makes the worker's tree a copy of the folders, in which each C file is due to be compiled,
/// unless a `compile_commands.json` says how that is done. The files' access times are cleared, so
/// that they will show which ones the build reads.
FirstBuild start_first_build(const ProjectFolders& folders, Worker& worker,
                             const RunControl& run_control);

/// Runs a shell command in the top folder as a step of that build, which it adds to.
RunResult run_build_step(const std::string& command, Worker& worker, FirstBuild& build);

/// Whether a file of the copy was read since `start_first_build`. On a file system that keeps no
/// access times, none was.
bool was_read(const fs::path& file);

/// The C files that a `compile_commands.json` in the copy lists, if it has one.
std::vector<CompileCommand> commands_in_database(const SourceView& view);

/// Makes a file newer than all that was built from it.
void touch(const fs::path& file);

template <class Visit>
void for_each_file(const fs::path& tree, Visit visit) {
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(tree)) {
    if (!entry.is_symlink() && entry.is_regular_file()) visit(entry);
  }
}

}  // namespace aprkit::detail
