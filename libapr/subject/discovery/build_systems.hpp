#pragma once

// The ways to set a project up. Each asks its build system, builds, and returns what worked.

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "subject/discovery/trial.hpp"

namespace aprkit::detail {

struct SetUpWay {
  /// "a CMake project".
  std::string description;
  /// Throws `FailedStep`. If the build system knows of no tests, it gives up at once, unless it is
  /// the last resort. Then it looks for scripts and programs, and may return a project without
  /// tests.
  std::function<std::optional<Project>(SetUpTrial& trial, bool is_last_resort)> run;
  /// A configure argument that keeps the compiler's warnings from stopping the build.
  std::string without_warnings;
  /// A command that lists the project's options.
  std::string lists_options;
  /// The user has configured the project in this way.
  bool is_in_use = false;
  /// Its build folder, if that lies outside the project.
  std::vector<fs::path> outside = {};
};

/// Each is empty unless the folder has that system's files. With `has_arguments`, none uses a build
/// that the user has configured.
std::vector<SetUpWay> cmake_ways(const fs::path& root, bool has_arguments);
std::vector<SetUpWay> meson_ways(const fs::path& root, bool has_arguments);
std::vector<SetUpWay> autotools_ways(const fs::path& root, bool has_arguments);
std::vector<SetUpWay> make_ways(const fs::path& root);

/// Builds a project whose makefile is ready, and takes the tests from what make would run.
/// `configure` is what made the makefile, and `variables` go to each make.
std::optional<Project> set_up_with_make(SetUpTrial& trial, const std::string& configure,
                                        const std::string& variables, bool is_last_resort);

/// Gives a built project the scripts or programs that look like its tests, if there are any that
/// run.
void find_test_programs(SetUpTrial& trial, const fs::path& build_folder, Project& project);
/// The same for a folder of several test scripts alone. Returns whether it found one.
bool find_test_scripts(SetUpTrial& trial, const fs::path& build_folder, Project& project);

/// The first folder that is configured for this project: in it, two levels deep, or beside it.
/// `source_of` tells the project that a folder is configured for. The result is counted from
/// `root`.
std::optional<fs::path> find_build_folder(
    const fs::path& root, const std::function<fs::path(const fs::path&)>& source_of);
/// A name that the project does not use.
std::string new_build_folder(const fs::path& root);

/// The value that an option must have for the project's tests to be built, judging by its name.
/// Empty for any other option, and for tests that need more, such as a fuzzer or a network.
std::optional<bool> value_for_tests(std::string_view option);

/// Whether a program or target is named like a test, and not like a benchmark or a fuzzer.
bool is_named_like_test(const fs::path& path);

/// For a build command, so that it uses all processors.
inline constexpr const char* in_parallel = R"shell( -j "$(nproc)")shell";

inline bool has_entry(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

/// Sorted, and without hidden ones.
std::vector<std::string> names_in(const fs::path& folder);

}  // namespace aprkit::detail
