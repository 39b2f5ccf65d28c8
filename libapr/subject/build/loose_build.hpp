#pragma once

#include <memory>
#include <vector>

#include "subject/build/build.hpp"
#include "subject/build/loose_sources.hpp"
#include "subject/harness.hpp"

namespace aprkit::detail {

/// What a build of loose files makes, in a worker's tree.
inline constexpr const char* loose_program = "./program";

struct LooseBuildPlan {
  LooseSources sources;
  Harness harness;
  /// The tests' arguments, which may name files, and the folders in which those are looked for.
  std::vector<std::string> arguments;
  std::vector<fs::path> data_folders;
  /// Whether a woven program may be linked with the server that reruns it quickly.
  bool allows_server = true;
  /// As in `ProjectFolders`.
  std::vector<FileChange> undo = {};
};

/// One command of the system's compiler, over a copy of the sources.
std::unique_ptr<Build> make_loose_build(LooseBuildPlan plan);

}  // namespace aprkit::detail
