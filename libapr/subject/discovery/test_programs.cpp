// Finds the tests of a project whose build system knows of none, by their names and by trying them.

#include <unistd.h>

#include <algorithm>

#include <fmt/format.h>
#include <llvm/BinaryFormat/Magic.h>
#include <llvm/Support/Regex.h>

#include "subject/discovery/build_systems.hpp"
#include "support/shell.hpp"

namespace aprkit::detail {
namespace {

/// A command for the project's folder that runs `file` in `folder`.
std::string command_in(const SetUpTrial& trial, const fs::path& folder, const fs::path& file) {
  std::string path = (trial.root() / file)
                         .lexically_normal()
                         .lexically_relative((trial.root() / folder).lexically_normal());
  if (path.find('/') == std::string::npos) path.insert(0, "./");
  std::string command = shell_word(path);
  if (file.extension() == ".py") {
    command.insert(0, "python3 ");
  } else if (::access(trial.in_copy(file).c_str(), X_OK) != 0) {
    command.insert(0, "bash ");
  }
  return folder == "." ? command : fmt::format("cd {} && {}", shell_word(folder.string()), command);
}

std::vector<fs::path> working_folders(const fs::path& file, const fs::path& build_folder) {
  std::vector<fs::path> folders{"."};
  for (const fs::path& folder : {build_folder, file.parent_path()}) {
    if (!folder.empty() && std::ranges::count(folders, folder) == 0) folders.push_back(folder);
  }
  return folders;
}

/// The first folder from which the script finds a program of the project.
std::optional<fs::path> working_folder_of(SetUpTrial& trial, const fs::path& script,
                                          const fs::path& build_folder) {
  for (const fs::path& folder : working_folders(script, build_folder)) {
    if (trial.try_test(command_in(trial, folder, script)).starts_program) return folder;
  }
  return std::nullopt;
}

/// The user's files in these folders whose names match.
std::vector<fs::path> files_named(const fs::path& root, std::initializer_list<const char*> folders,
                                  const char* pattern) {
  const llvm::Regex matcher(pattern, llvm::Regex::IgnoreCase);
  std::vector<fs::path> files;
  for (const fs::path folder : folders) {
    for (const std::string& name : names_in(root / folder)) {
      std::error_code ignored;
      if (matcher.match(name) && fs::is_regular_file(root / folder / name, ignored))
        files.push_back(folder / name);
    }
  }
  return files;
}

/// Counted from the root.
std::vector<fs::path> test_executables(const SetUpTrial& trial, const fs::path& build_folder) {
  const fs::path top = trial.in_copy(build_folder);
  std::vector<fs::path> programs;
  for_each_file(top, [&](const fs::directory_entry& entry) {
    const std::string path = entry.path().lexically_relative(top);
    llvm::file_magic kind;
    if (is_named_like_test(path) && ::access(entry.path().c_str(), X_OK) == 0 &&
        !llvm::Regex(R"(CMakeFiles/|meson-private/|\.libs/|\.so($|\.))").match(path) &&
        !llvm::identify_magic(entry.path().string(), kind) &&
        (kind == llvm::file_magic::elf_executable || kind == llvm::file_magic::elf_shared_object))
      programs.push_back((build_folder / path).lexically_normal());
  });
  std::ranges::sort(programs);
  return programs;
}

void name_tests(std::vector<std::string> commands, Project& project) {
  if (commands.empty()) return;
  const bool are_paths = std::ranges::all_of(
      commands, [](const std::string& each) { return shell_word(each) == each; });
  project.test_command = are_paths ? "{}" : "sh -c {}";
  project.test_names = std::move(commands);
}

}  // namespace

bool find_test_scripts(SetUpTrial& trial, const fs::path& build_folder, Project& project) {
  std::vector<fs::path> scripts =
      files_named(trial.root(), {"tests", "test", "t"}, R"(\.(sh|t|test)$)");
  const llvm::Regex is_helper("^(run|all|lib|common|helper|setup|util)");
  std::erase_if(scripts, [&](const fs::path& script) {
    return ::access((trial.root() / script).c_str(), X_OK) != 0 ||
           is_helper.match(script.filename().string());
  });
  // One script alone is more likely the runner of many tests than a test.
  if (scripts.size() < 2) return false;
  auto folder = working_folder_of(trial, scripts.front(), build_folder);
  if (!folder) folder = working_folder_of(trial, scripts.back(), build_folder);
  if (!folder) return false;
  std::vector<std::string> commands;
  commands.reserve(scripts.size());
  for (const fs::path& script : scripts) commands.push_back(command_in(trial, *folder, script));
  name_tests(std::move(commands), project);
  return true;
}

void find_test_programs(SetUpTrial& trial, const fs::path& build_folder, Project& project) {
  if (find_test_scripts(trial, build_folder, project)) return;
  for (
      const fs::path& runner : files_named(
          trial.root(), {"", "scripts", "tests", "test", "tools"},
          R"(^((run|all)[-_]?(all[-_]?)?tests?(uite)?(\.(sh|py))?|(tests?|check|unittest|run)\.(sh|py))$)")) {
    if (runner.stem() == "run" && !is_named_like_test(runner)) continue;
    if (const auto folder = working_folder_of(trial, runner, build_folder)) {
      name_tests({command_in(trial, *folder, runner)}, project);
      return;
    }
  }
  std::vector<std::string> commands;
  for (const fs::path& program : test_executables(trial, build_folder)) {
    // A test that passes somewhere has found its data there.
    std::vector<fs::path> folders = working_folders(program, build_folder);
    std::ranges::copy_if(std::array{"tests", "test"}, std::back_inserter(folders),
                         [&](const char* name) { return fs::is_directory(trial.root() / name); });
    const auto folder = std::ranges::find_if(folders, [&](const fs::path& each) {
      return !trial.try_test(command_in(trial, each, program)).has_failed;
    });
    commands.push_back(command_in(trial, folder != folders.end() ? *folder : ".", program));
  }
  name_tests(std::move(commands), project);
}

}  // namespace aprkit::detail
