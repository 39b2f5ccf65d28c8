// Puts a subject together from a folder and the commands that build, test and run it.

#include <fmt/format.h>

#include <aprkit/error.hpp>

#include "process/launch.hpp"
#include "subject/build/outside_folders.hpp"
#include "subject/build/project_build.hpp"
#include "subject/drivers/invocation_driver.hpp"
#include "subject/drivers/run_command.hpp"
#include "subject/project.hpp"
#include "subject/subject.hpp"
#include "subject/tests/automake.hpp"
#include "subject/tests/command_suite.hpp"
#include "subject/tests/ctest.hpp"
#include "subject/tests/meson.hpp"
#include "subject/tests/reproducer.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

/// Counted from the root. A path from the working folder is as natural as one from there.
fs::path build_folder(const fs::path& given, const fs::path& root) {
  if (given.empty()) return given;
  std::error_code ignored;
  for (const fs::path& base : {root, fs::current_path()}) {
    const fs::path place = fs::weakly_canonical(base / given, ignored);
    if (fs::is_directory(place, ignored) &&
        (base == root || relative_within(place, root) || !relative_within(root / given, root)))
      return place.lexically_relative(root);
  }
  return (root / given).lexically_normal().lexically_relative(root);
}

/// A path from the working folder is as natural as one from the project's.
fs::path data_folder(const fs::path& given, const fs::path& root) {
  std::error_code ignored;
  return fs::exists(root / given, ignored) ? root / given : fs::absolute(given);
}

/// Empty if the project has only tests that are inputs and outputs.
std::optional<SubjectComponent<TestAdapter>> test_adapter_of(const Project& project,
                                                             const SubjectPlugins& plugins) {
  const bool has_command = !project.test_command.empty() || !project.test_names.empty();
  std::vector<std::string> ways;
  for (const auto& [is_given, flag] :
       {std::pair(plugins.test_adapter.has_value(), "--test-adapter"),
        std::pair(!project.ctest.empty(), "--ctest"), std::pair(!project.meson.empty(), "--meson"),
        std::pair(!project.automake.empty(), "--automake"),
        std::pair(has_command, "--test with --test-names")}) {
    if (is_given) ways.emplace_back(flag);
  }
  if (ways.size() > 1)
    throw Error(
        fmt::format("the tests are given twice.\nKeep either {}, or {}.", ways[0], ways[1]));
  if (plugins.test_adapter) return plugins.test_adapter;
  if (!project.ctest.empty()) return ctest_adapter(project.ctest);
  if (!project.meson.empty()) return meson_adapter(project.meson);
  if (!project.automake.empty()) return automake_adapter(project.automake);
  if (!has_command && (!project.tests.empty() || !project.crash_command.empty()))
    return std::nullopt;
  if (trim(project.test_command).empty()) {
    throw Error(
        "a project needs its test command.\nAdd one, such as --test './run-test {}', or --ctest "
        "BUILD_DIR.");
  }
  return named_tests_adapter(project.test_command, project.test_names);
}

/// Null if the project has none.
std::unique_ptr<Driver> driver_of(const Project& project, const fs::path& root,
                                  const SubjectPlugins& plugins) {
  const bool has_command = !trim(project.run_command).empty();
  const bool has_inputs = !project.inputs.empty() || !project.tests.empty();
  if (has_command && plugins.driver)
    throw Error("the way to run an input is given twice.\nKeep either --run or --driver.");
  if (!has_command && !plugins.driver) {
    if (!has_inputs) return nullptr;
    throw Error(
        "the project has inputs, but no command that runs one.\nAdd one, such as --run './tool "
        "{input}'.");
  }
  if (has_command && !has_inputs) {
    throw Error(fmt::format(
        "--run has no input to start from.\nAdd --inputs DIR, a folder with one example in each "
        "file.{}",
        project.crash_command.empty() ? ""
                                      : " Or leave --run out, since --crash does not need it."));
  }
  ExampleFiles examples;
  if (!project.inputs.empty())
    examples = read_example_files(data_folder(project.inputs, root), project.inputs);
  return make_invocation_driver(
      plugins.driver.value_or(run_command_driver(project.run_command, examples.extension)),
      std::move(examples.inputs));
}

std::string settings_of(const Project& project, const SubjectPlugins& plugins) {
  std::string text = project.build_command + '\0' + project.test_command + '\0' +
                     project.ctest.string() + project.meson.string() + project.automake.string();
  const auto add_plugin = [&](const auto& plugin) {
    if (!plugin) return;
    text += '\0' + plugin->id;
    for (const auto& [name, value] : plugin->options)
      text += '\0' + std::visit([](const auto& each) { return fmt::to_string(each); }, value);
  };
  add_plugin(plugins.test_adapter);
  if (!project.crash_command.empty()) text += '\0' + project.crash_command;
  // The driver bears on the tests' outcomes only if it runs some of them.
  if (project.tests.empty()) return text;
  add_plugin(plugins.driver);
  return text + '\0' + project.run_command + '\0' + project.compare;
}

}  // namespace

fs::path root_of_project(const Project& input) {
  std::error_code error;
  fs::path root = fs::canonical(input.folder, error);
  if (error || !fs::is_directory(root)) {
    throw Error(fmt::format("cannot open the project {}: {}.\nGive --project its top folder.",
                            input.folder.string(), error ? error.message() : "it is not a folder"));
  }
  if (trim(input.build_command).empty()) {
    throw Error("a project needs its build command.\nAdd one, such as --build make.");
  }
  return root;
}

std::unique_ptr<TestSuite> command_suite_of(const Project& project, const SubjectPlugins& plugins) {
  auto adapter = test_adapter_of(project, plugins);
  return adapter ? make_command_suite(std::move(*adapter), project.splits_tests) : nullptr;
}

PoolPlan pool_plan_of(const ProjectFolders& folders, std::string_view commands) {
  PoolPlan plan{.mount_point = folders.root,
                .visible = hidden_paths_in(commands),
                .builds_know_their_path = true,
                .outside = folders.outside};
  plan.visible.push_back(folders.root);
  // A build may have been configured by way of a link to the project.
  const char* spelled = std::getenv("PWD");
  if (std::error_code ignored; spelled != nullptr && fs::equivalent(spelled, folders.root, ignored))
    plan.visible.emplace_back(spelled);
  return plan;
}

Subject make_subject(const Project& given, const SubjectPlugins& plugins, const fs::path& cache,
                     std::vector<FileChange> undo) {
  const fs::path root = root_of_project(given);
  Project project = given;
  for (fs::path* folder : {&project.ctest, &project.meson, &project.automake})
    *folder = build_folder(*folder, root);
  const ProjectFolders folders{root, outside_build_folders(project, root), undo};
  Comparison comparison = parse_comparison(project.compare);
  Subject::Parts parts{
      .free_steps = 2'000'000, .splits_tests = project.splits_tests, .undo = std::move(undo)};
  parts.build = make_project_build(project, folders, cache);
  parts.commands = command_suite_of(project, plugins);
  if (!project.crash_command.empty()) {
    parts.commands =
        with_reproducer(project.crash_command, *parts.build, std::move(parts.commands));
    parts.test_to_fix = reproducer_name;
  }
  parts.driver = driver_of(project, root, plugins);
  parts.settings = settings_of(project, plugins);
  parts.pool_plan = pool_plan_of(
      folders, fmt::format("{} {} {} {} {}", project.build_command, project.test_command,
                           project.run_command, project.crash_command, comparison.command));
  if (parts.driver) {
    if (!project.tests.empty())
      parts.test_folder = {data_folder(project.tests, root), project.tests, root};
    parts.outputs = std::make_unique<OutputSuite>(*parts.driver, parts.test_folder.read(parts.undo),
                                                  std::move(comparison), root);
  }
  return Subject(std::move(parts));
}

}  // namespace aprkit::detail
