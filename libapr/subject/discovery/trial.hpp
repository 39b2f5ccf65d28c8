#pragma once

#include <set>
#include <string>
#include <vector>

#include <aprkit/request.hpp>

#include "process/worker_pool.hpp"
#include "subject/build/project_copy.hpp"
#include "subject/invocation.hpp"

namespace aprkit::detail {

/// Thrown when a step of a trial fails.
struct FailedStep {
  std::string command;
  std::string log;
};

/// What a test command did, as far as it got in a few seconds.
struct TriedCommand {
  bool has_failed = false;
  /// It started an executable that lies in the project.
  bool starts_program = false;
  /// The first argument of each process, without its folder. For an interpreter, that is its
  /// script.
  std::set<std::string> scripts = {};
};

/// One try at setting a project up, on a copy of it in the sandbox.
class SetUpTrial {
public:
  SetUpTrial(ProjectFolders folders, const std::vector<std::string>& configure_arguments,
             const Request& request, RunControl& run_control);

  [[nodiscard]] const fs::path& root() const { return folders_.root; }
  [[nodiscard]] const fs::path& root_inside() const { return root_inside_; }
  /// Where the copy has this path, which is absolute or counted from the root.
  [[nodiscard]] fs::path in_copy(const fs::path& path) const;
  /// The user's arguments for the configure step, as shell words that each follow a space.
  [[nodiscard]] const std::string& arguments() const { return arguments_; }
  [[nodiscard]] SetUpContext context() { return SetUpContext(state_); }

  /// Begins with a fresh copy. It must be called before the first step.
  void start();
  /// Begins instead with the build that the cache keeps for this command, if it has one.
  bool start_from_cache(const std::string& build_command);
  /// Runs a shell command that configures or builds. Throws `FailedStep`.
  void step(const std::string& activity, const std::string& command);
  /// The same, but it only tells whether the command succeeded.
  bool try_step(const std::string& activity, const std::string& command);
  /// What a shell command prints, whatever its status. It does not count as a part of the build.
  std::string ask(const std::string& command);

  /// The steps so far have done what this command does on a fresh copy. The cache gets the build,
  /// and the calls below work on it.
  void finish_build(const std::string& build_command);
  TriedCommand try_test(const std::string& command);
  /// Lists the project's tests as a run would, which may throw `Error`.
  std::size_t count_tests(const Project& project);

private:
  ProjectFolders folders_;
  std::string arguments_;
  fs::path cache_;
  RunControl& run_control_;
  WorkerPool pool_;
  fs::path root_inside_;
  std::string id_ = "init";
  OptionValues no_options_;
  SetUpState state_{pool_.lead(), run_control_, id_, no_options_};
  FirstBuild build_;
  Snapshot built_;
};

}  // namespace aprkit::detail
