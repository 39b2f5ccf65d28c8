// Sets a CMake project up: by its cache, its presets, CTest's list and its file API.

#include <algorithm>
#include <cstdlib>
#include <fstream>

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>

#include "subject/discovery/build_systems.hpp"
#include "subject/tests/ctest.hpp"
#include "support/json.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

fs::path cmake_source_of(const fs::path& folder) {
  constexpr std::string_view key = "CMAKE_HOME_DIRECTORY:INTERNAL=";
  std::ifstream cache(folder / "CMakeCache.txt");
  for (std::string line; std::getline(cache, line);) {
    if (line.starts_with(key)) return line.substr(key.size());
  }
  return {};
}

class CMakeSetUp {
public:
  CMakeSetUp(SetUpTrial& trial, fs::path folder)
      : trial_(trial), folder_(std::move(folder)), word_(shell_word(folder_.string())) {}

  std::optional<Project> in_configured_folder() {
    trial_.start();
    return has_tests() ? std::optional(build()) : std::nullopt;
  }

  std::optional<Project> in_new_folder(bool is_last_resort) {
    const std::string& given = trial_.arguments();
    const bool names_generator = given.find(" -G") != std::string::npos ||
                                 given.find(" --preset") != std::string::npos ||
                                 std::getenv("CMAKE_GENERATOR") != nullptr;
    // Ninja finds out soonest what a patch leaves to do, but it refuses some sloppy projects.
    if (!names_generator && find_program("ninja")) {
      try {
        return with_options(" -G Ninja", is_last_resort);
      } catch (const FailedStep& failure) {
        if (failure.log.find("ninja: error") == std::string::npos) throw;
      }
    }
    return with_options("", is_last_resort);
  }

  std::optional<Project> by_preset() {
    trial_.start();
    const std::string listed = trial_.ask("cmake --list-presets");
    std::vector<std::string> presets;
    for (const llvm::StringRef line : split_lines(listed)) {
      if (line.starts_with("  \""))
        presets.push_back(line.split('"').second.split('"').first.str());
    }
    std::ranges::stable_partition(presets, is_named_like_test);
    presets.resize(std::min<std::size_t>(presets.size(), 3));
    for (const std::string& preset : presets) {
      trial_.start();
      configure_ = configure_with(" --preset " + shell_word(preset));
      if (trial_.try_step("configuring", configure_) && has_tests()) return build();
    }
    return std::nullopt;
  }

private:
  struct Target {
    std::string name;
    /// Empty unless it is an executable.
    fs::path program;
    bool is_test = false;
  };

  [[nodiscard]] std::string configure_with(const std::string& options) const {
    return fmt::format("cmake -S . -B {}{}{}", word_, options, trial_.arguments());
  }

  std::optional<Project> with_options(const std::string& generator, bool is_last_resort) {
    trial_.start();
    configure_ = configure_with(generator);
    trial_.step("configuring", configure_);
    // One option may bring out another.
    std::string options = generator;
    for (int round = 0; round < 2 && !has_tests(); ++round) {
      const std::string more = options_for_tests();
      if (more.empty()) break;
      options += more;
      configure_ = configure_with(options);
      trial_.step("configuring", configure_);
    }
    return has_tests() || is_last_resort ? std::optional(build()) : std::nullopt;
  }

  std::string options_for_tests() {
    const std::string listed = trial_.ask("cmake -N -LA " + word_);
    std::string options;
    for (const llvm::StringRef line : split_lines(listed)) {
      const auto [name, value] = line.trim().split(":BOOL=");
      const bool is_on =
          std::ranges::count(std::array{"ON", "TRUE", "YES", "1"}, value.upper()) > 0;
      const auto wanted = line.contains(":BOOL=") ? value_for_tests(name) : std::nullopt;
      if (wanted && *wanted != is_on && !llvm::StringRef(trial_.arguments()).contains(name))
        options += fmt::format(" {}={}", shell_word("-D" + name.str()), *wanted ? "ON" : "OFF");
    }
    return options;
  }

  bool has_tests() {
    return has_entry(trial_.in_copy(folder_ / "CTestTestfile.cmake")) &&
           !list_ctest_entries(trial_.context(), folder_).empty();
  }

  /// By the file API, which CMake answers when it next configures.
  std::vector<Target> targets() {
    trial_.ask(fmt::format(
        "mkdir -p {0}/.cmake/api/v1/query && : >{0}/.cmake/api/v1/query/codemodel-v2 && cmake {0}",
        word_));
    const fs::path replies = trial_.in_copy(folder_ / ".cmake/api/v1/reply");
    std::vector<Target> found;
    for (const std::string& file : names_in(replies)) {
      if (!file.starts_with("target-") || !fs::is_regular_file(fs::symlink_status(replies / file)))
        continue;
      const llvm::json::Object target = object_in(read_file(replies / file));
      const std::string name = target.getString("name").value_or("").str();
      if (std::ranges::count(found, name, &Target::name) > 0) continue;
      const llvm::json::Object* paths = target.getObject("paths");
      const fs::path source = paths != nullptr ? paths->getString("source").value_or("").str() : "";
      const std::vector<llvm::json::Object> artifacts = objects_in(target.get("artifacts"));
      const bool is_program = target.getString("type") == "EXECUTABLE" && !artifacts.empty();
      found.push_back({name,
                       is_program ? artifacts.front().getString("path").value_or("").str() : "",
                       is_named_like_test(source / name)});
    }
    return found;
  }

  /// As shell words. With `only_missing`, those that the build has left out.
  std::string test_targets(const std::vector<Target>& all, bool only_missing) const {
    std::string words;
    for (const Target& target : all) {
      if (target.is_test && !target.program.empty() &&
          !(only_missing && has_entry(trial_.in_copy(folder_ / target.program))))
        words += " " + shell_word(target.name);
    }
    return words;
  }

  /// Returns the command that built the tests' programs.
  std::string build_programs() {
    std::string all = "cmake --build " + word_ + in_parallel;
    try {
      trial_.step("building", all);
    } catch (const FailedStep&) {
      // What fails may be an example or the manual.
      const std::string tests = test_targets(targets(), false);
      if (tests.empty() || !trial_.try_step("building", all + " --target" + tests) ||
          lacks_programs())
        throw;
      return all + " --target" + tests;
    }
    const std::string missing = lacks_programs() ? test_targets(targets(), true) : "";
    if (missing.empty()) return all;
    trial_.step("building", all + " --target all" + missing);
    return all + " --target all" + missing;
  }

  bool lacks_programs() {
    return !has_tests() || std::ranges::any_of(list_ctest_entries(trial_.context(), folder_),
                                               &CTestEntry::lacks_program);
  }

  Project build() {
    const bool has_ctest = has_tests();
    const std::string configure =
        configure_.empty() ? ""
                           : fmt::format("[ -f {}/CMakeCache.txt ] || {} && ", word_, configure_);
    Project project{.folder = trial_.root(), .build_command = configure + build_programs()};
    const std::vector<Target> all = has_ctest ? std::vector<Target>() : targets();
    trial_.finish_build(project.build_command);
    if (has_ctest) {
      project.ctest = folder_;
      return project;
    }
    for (const char* name : {"check", "test", "tests", "run-tests", "run_tests"}) {
      const auto target = std::ranges::find(all, name, &Target::name);
      const std::string command = fmt::format("cmake --build {} --target {}", word_, name);
      if (project.test_command.empty() && target != all.end() && target->program.empty() &&
          trial_.try_test(command).starts_program)
        project.test_command = command;
    }
    if (project.test_command.empty()) find_test_programs(trial_, folder_, project);
    return project;
  }

  SetUpTrial& trial_;
  fs::path folder_;
  std::string word_;
  /// Empty if the user has configured the folder.
  std::string configure_;
};

}  // namespace

std::vector<SetUpWay> cmake_ways(const fs::path& root, bool has_arguments) {
  if (!has_entry(root / "CMakeLists.txt")) return {};
  std::vector<SetUpWay> ways;
  const auto add = [&](const auto& run) -> SetUpWay& {
    return ways.emplace_back(
        SetUpWay{"a CMake project", run, "-DCMAKE_C_FLAGS=-w", "cmake -LH -B /tmp/options"});
  };
  if (const auto folder = has_arguments ? std::nullopt : find_build_folder(root, cmake_source_of)) {
    SetUpWay& way = add([folder = *folder](SetUpTrial& trial, bool /*is_last_resort*/) {
      return CMakeSetUp(trial, folder).in_configured_folder();
    });
    way.is_in_use = true;
    if (*folder->begin() == "..") way.outside = {fs::canonical(root / *folder)};
  }
  const std::string fresh = new_build_folder(root);
  add([fresh](SetUpTrial& trial, bool is_last_resort) {
    return CMakeSetUp(trial, fresh).in_new_folder(is_last_resort);
  });
  if (has_entry(root / "CMakePresets.json") || has_entry(root / "CMakeUserPresets.json"))
    add([fresh](SetUpTrial& trial, bool /*is_last_resort*/) {
      return CMakeSetUp(trial, fresh).by_preset();
    });
  return ways;
}

}  // namespace aprkit::detail
