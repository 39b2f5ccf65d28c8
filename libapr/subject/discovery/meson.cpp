// Sets a Meson project up, by its introspection.

#include <fmt/format.h>

#include "subject/discovery/build_systems.hpp"
#include "support/json.hpp"
#include "support/shell.hpp"

namespace aprkit::detail {
namespace {

fs::path meson_source_of(const fs::path& folder) {
  const fs::path file = folder / "meson-info/meson-info.json";
  if (!has_entry(file)) return {};
  const llvm::json::Object info = object_in(read_file(file));
  const llvm::json::Object* folders = info.getObject("directories");
  return folders != nullptr ? folders->getString("source").value_or("").str() : "";
}

std::vector<llvm::json::Object> introspect(SetUpTrial& trial, const std::string& folder,
                                           const char* what) {
  return objects_in(trial.ask(fmt::format("cat {}/meson-info/intro-{}.json", folder, what)));
}

std::string meson_options_for_tests(SetUpTrial& trial, const std::string& folder) {
  std::string options;
  for (const llvm::json::Object& option : introspect(trial, folder, "buildoptions")) {
    const std::string name = option.getString("name").value_or("").str();
    const auto wanted = value_for_tests(name);
    if (!wanted || option.getString("section") != "user" || name.find(':') != std::string::npos)
      continue;
    const auto state = option.getString("value");
    if (option.getBoolean("value") == !*wanted) {
      options += fmt::format(" {}={}", shell_word("-D" + name), *wanted);
    } else if (*wanted && (state == "disabled" || state == "auto")) {
      options += fmt::format(" {}=enabled", shell_word("-D" + name));
    }
  }
  return options;
}

std::optional<Project> set_up_with_meson(SetUpTrial& trial, const fs::path& folder,
                                         bool is_configured, bool is_last_resort) {
  const std::string word = shell_word(folder.string());
  const auto has_tests = [&] { return !introspect(trial, word, "tests").empty(); };
  Project project{.folder = trial.root()};
  trial.start();
  if (!is_configured) {
    const auto configure = [&](const std::string& options) {
      const std::string command = "meson setup " + word + options + trial.arguments();
      trial.step("configuring", command);
      project.build_command = fmt::format("[ -f {}/build.ninja ] || {} && ", word, command);
    };
    configure("");
    if (const std::string options = has_tests() ? "" : meson_options_for_tests(trial, word);
        !options.empty()) {
      trial.start();
      configure(options);
    }
  }
  if (!has_tests() && (is_configured || !is_last_resort)) return std::nullopt;
  // From Meson 1.7, the default target leaves out programs that only tests need.
  const bool has_target =
      !trial.ask(fmt::format("ninja -C {} -t query meson-test-prereq", word)).empty();
  const std::string build = "ninja -C " + word + (has_target ? " all meson-test-prereq" : "");
  trial.step("building", build);
  project.build_command += build;
  if (has_tests()) project.meson = folder;
  trial.finish_build(project.build_command);
  if (project.meson.empty()) find_test_programs(trial, folder, project);
  return project;
}

}  // namespace

std::vector<SetUpWay> meson_ways(const fs::path& root, bool has_arguments) {
  if (!has_entry(root / "meson.build")) return {};
  std::vector<SetUpWay> ways;
  const auto add = [&](const fs::path& folder, bool is_configured) {
    ways.push_back({"a Meson project",
                    [=](SetUpTrial& trial, bool is_last_resort) {
                      return set_up_with_meson(trial, folder, is_configured, is_last_resort);
                    },
                    "-Dc_args=-w", "meson configure", is_configured});
    if (*folder.begin() == "..") ways.back().outside = {fs::canonical(root / folder)};
  };
  if (const auto folder = has_arguments ? std::nullopt : find_build_folder(root, meson_source_of))
    add(*folder, true);
  add(new_build_folder(root), false);
  return ways;
}

}  // namespace aprkit::detail
