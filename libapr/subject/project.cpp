// Puts a subject together from a folder and the commands that build, test and run it.

#include <fmt/format.h>

#include <aprkit/error.hpp>

#include "process/launch.hpp"
#include "subject/build/project_build.hpp"
#include "subject/drivers/invocation_driver.hpp"
#include "subject/drivers/run_command.hpp"
#include "subject/subject.hpp"
#include "subject/tests/command_suite.hpp"
#include "subject/tests/ctest.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

fs::path checked_root(const Project& input) {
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

/// Relative to the root, in which it must lie: only that is copied.
fs::path ctest_folder(const Project& input, const fs::path& root) {
  std::error_code ignored;
  for (const fs::path& base : {root, fs::current_path()}) {
    const auto folder = relative_within(fs::weakly_canonical(base / input.ctest, ignored), root);
    // A path from the working folder is as natural as one from the project's.
    if (folder && fs::is_directory(root / *folder, ignored)) return *folder;
  }
  if (const auto folder = relative_within((root / input.ctest).lexically_normal(), root))
    return *folder;
  throw Error(
      fmt::format("the build folder {} lies outside the project, and only the project is copied.\n"
                  "Build in a folder inside it, or give --project a folder that holds both.",
                  input.ctest.string()));
}

/// A path from the working folder is as natural as one from the project's.
fs::path data_folder(const fs::path& given, const fs::path& root) {
  std::error_code ignored;
  return fs::exists(root / given, ignored) ? root / given : fs::absolute(given);
}

/// Null if the project has only tests that are inputs and outputs.
std::unique_ptr<TestSuite> command_suite_of(const Project& project, const fs::path& root,
                                            const SubjectPlugins& plugins) {
  const bool has_command = !project.test_command.empty() || !project.test_names.empty();
  if (plugins.test_adapter) {
    if (has_command || !project.ctest.empty())
      throw Error("the tests are given twice.\nKeep either --test-adapter, or --test or --ctest.");
    return make_command_suite(*plugins.test_adapter);
  }
  if (!project.ctest.empty()) {
    if (has_command)
      throw Error("the tests are given twice.\nKeep either --ctest, or --test with --test-names.");
    return make_command_suite(ctest_adapter(ctest_folder(project, root)));
  }
  if (!has_command && !project.tests.empty()) return nullptr;
  if (trim(project.test_command).empty()) {
    throw Error(
        "a project needs its test command.\nAdd one, such as --test './run-test {}', or --ctest "
        "BUILD_DIR.");
  }
  return make_command_suite(named_tests_adapter(project.test_command, project.test_names));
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
    throw Error(
        "--run has no input to start from.\nAdd --inputs DIR, a folder with one example in each "
        "file.");
  }
  ExampleFiles examples;
  if (!project.inputs.empty())
    examples = read_example_files(data_folder(project.inputs, root), project.inputs);
  return make_invocation_driver(
      plugins.driver.value_or(run_command_driver(project.run_command, examples.extension)),
      std::move(examples.inputs));
}

std::string settings_of(const Project& project, const fs::path& root,
                        const SubjectPlugins& plugins) {
  std::string text = project.build_command + '\0' + project.test_command + '\0' +
                     (project.ctest.empty() ? "" : ctest_folder(project, root).string());
  const auto add_plugin = [&](const auto& plugin) {
    if (!plugin) return;
    text += '\0' + plugin->id;
    for (const auto& [name, value] : plugin->options)
      text += '\0' + std::visit([](const auto& each) { return fmt::to_string(each); }, value);
  };
  add_plugin(plugins.test_adapter);
  // The driver bears on the tests' outcomes only if it runs some of them.
  if (project.tests.empty()) return text;
  add_plugin(plugins.driver);
  return text + '\0' + project.run_command + '\0' + project.compare;
}

}  // namespace

Subject make_subject(const Project& project, const SubjectPlugins& plugins) {
  const fs::path root = checked_root(project);
  Comparison comparison = parse_comparison(project.compare);
  Subject::Parts parts{.free_steps = 2'000'000};
  parts.build = make_project_build(project, root);
  parts.commands = command_suite_of(project, root, plugins);
  parts.driver = driver_of(project, root, plugins);
  parts.settings = settings_of(project, root, plugins);
  parts.pool_plan = {.mount_point = root,
                     .visible = hidden_paths_in(
                         fmt::format("{} {} {} {}", project.build_command, project.test_command,
                                     project.run_command, comparison.command)),
                     .builds_know_their_path = true};
  parts.pool_plan.visible.push_back(root);
  if (parts.driver) {
    std::vector<TestCase> tests;
    if (!project.tests.empty())
      tests = read_test_folder(data_folder(project.tests, root), project.tests);
    parts.outputs =
        std::make_unique<OutputSuite>(*parts.driver, std::move(tests), std::move(comparison), root);
  }
  return Subject(std::move(parts));
}

}  // namespace aprkit::detail
