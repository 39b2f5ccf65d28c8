// Sets up a project that has only a makefile, by asking make what it would run.

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

#include "subject/discovery/build_systems.hpp"
#include "subject/discovery/dry_run.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

bool has_makefile(const fs::path& folder) {
  return has_entry(folder / "GNUmakefile") || has_entry(folder / "makefile") ||
         has_entry(folder / "Makefile");
}

/// `goal` is empty for the default one, or has its space before it.
GoalPlan plan_of(SetUpTrial& trial, const std::string& goal, const std::string& variables) {
  const std::string output = trial.ask("make -n -w --trace" + variables + goal);
  return plan_goal(parse_dry_run(output, trial.root_inside()), variables);
}

/// The first goal that runs tests or, failing that, builds something of its own.
GoalPlan plan_of_tests(SetUpTrial& trial, const std::string& variables, const GoalPlan& usual) {
  std::vector<std::string> goals{" check", " test", " tests", " run-tests", " unittest"};
  for (const std::string folder : {"test", "tests"}) {
    if (!has_makefile(trial.in_copy(folder))) continue;
    for (const char* goal : {" check", " test", ""}) goals.push_back(" -C " + folder + goal);
  }
  GoalPlan best = usual;
  for (const std::string& goal : goals) {
    GoalPlan plan = plan_of(trial, goal, variables);
    if (!plan.tests.empty()) return plan;
    if (best.tests.empty() && !plan.builds.empty()) best = std::move(plan);
  }
  return best;
}

/// A goal may give what it builds other flags, as in `test: CFLAGS += --coverage`. Then only the
/// goal itself can build that, with its own recipe replaced by an empty one. Returns that command,
/// or nothing if the programs are the same when they are named alone.
std::string build_by_way_of_goal(SetUpTrial& trial, const GoalPlan& testing,
                                 const std::string& variables) {
  const std::string make = "make" + variables;
  if (testing.test_targets.empty() || testing.builds.size() != 1 ||
      !testing.builds.front().starts_with(make + " ") ||
      std::ranges::includes(
          plan_of(trial, testing.builds.front().substr(make.size()), variables).compilations,
          testing.compilations))
    return "";
  std::string makefile = "Makefile";
  for (const char* name : {"makefile", "GNUmakefile"}) {
    if (has_entry(trial.in_copy(name))) makefile = name;
  }
  std::string goals;
  for (const std::string& target : testing.test_targets) goals += " " + shell_word(target);
  return fmt::format("echo {} | make -f {} -f -{}{}",
                     quote_word(fmt::format("{}: ;", fmt::join(testing.test_targets, " "))),
                     makefile, variables, goals);
}

/// Makes the first build, and returns its command.
std::string build_for(SetUpTrial& trial, const GoalPlan& usual, const GoalPlan& testing,
                      const std::string& variables) {
  if (std::string build = build_by_way_of_goal(trial, testing, variables);
      !build.empty() && trial.try_step("building", build))
    return build;
  // A default goal that runs tests would fail with them.
  std::vector<std::string> builds;
  if (has_makefile(trial.in_copy(".")) && usual.tests.empty()) builds = {"make" + variables};
  if (!usual.tests.empty() && testing.builds.empty()) builds = usual.builds;
  const bool needs_default = testing.builds.empty() || testing.builds == usual.builds;
  if (!builds.empty() && !needs_default && !trial.try_step("building", builds.front()))
    builds.clear();
  if (builds.empty() || !needs_default)
    builds.insert(builds.end(), testing.builds.begin(), testing.builds.end());
  std::string build =
      builds.empty() ? "make" + variables : fmt::to_string(fmt::join(builds, " && "));
  trial.step("building", build);
  return build;
}

/// Shell commands that export what the makefile does.
std::string exports_of_makefile(SetUpTrial& trial, const std::string& variables) {
  const std::string before = trial.ask("env -0");
  const std::string after =
      trial.ask("make -s --eval='aprkit-question: ; @env -0' aprkit-question" + variables);
  const auto own = llvm::split(before, '\0');
  const std::set<llvm::StringRef> inherited(own.begin(), own.end());
  const llvm::Regex is_wanted("^[A-Za-z][A-Za-z0-9_]*=");
  const llvm::Regex is_makes_own("^(G?N?U?MAKE[A-Z_]*|MFLAGS|SHLVL|PWD|OLDPWD)=");
  std::string exports;
  for (const llvm::StringRef setting : llvm::split(after, '\0')) {
    if (inherited.contains(setting) || !is_wanted.match(setting) || is_makes_own.match(setting))
      continue;
    const auto [name, value] = setting.split('=');
    exports +=
        fmt::format("export {}={}; ", name.str(),
                    replace_all(quote_word(value), trial.root_inside().string(), R"('"$PWD"')"));
  }
  return exports;
}

/// With its flags, such as "sh -c".
std::string shell_of_makefile(SetUpTrial& trial, const std::string& variables) {
  const std::string answer = trial.ask(
      "make -s --eval='aprkit-question: ; $(info aprkit-shell $(SHELL) $(.SHELLFLAGS))' "
      "aprkit-question" +
      variables);
  const llvm::StringRef shell =
      llvm::StringRef(answer).split("aprkit-shell ").second.split('\n').first.trim();
  return shell.empty() || shell == "/bin/sh -c" ? "sh -c" : shell.str();
}

/// If make's one test command only runs a folder of scripts, they become the project's tests.
bool split_into_scripts(SetUpTrial& trial, const std::string& command, Project& project) {
  Project scripts = project;
  if (!find_test_scripts(trial, ".", scripts)) return false;
  const std::set<std::string> started = trial.try_test(command).scripts;
  if (std::ranges::none_of(scripts.test_names, [&](const std::string& name) {
        return started.contains(fs::path(name).filename());
      }))
    return false;
  project = std::move(scripts);
  return true;
}

}  // namespace

std::optional<Project> set_up_with_make(SetUpTrial& trial, const std::string& configure,
                                        const std::string& variables, bool is_last_resort) {
  const bool has_default = has_makefile(trial.in_copy("."));
  const GoalPlan usual = has_default ? plan_of(trial, "", variables) : GoalPlan();
  const GoalPlan testing = plan_of_tests(trial, variables, usual);
  if (testing.tests.empty() && !is_last_resort) return std::nullopt;

  const std::string build = build_for(trial, usual, testing, variables);
  Project project{.folder = trial.root(), .build_command = configure + build};
  const std::string exports = exports_of_makefile(trial, variables);
  const std::string shell = shell_of_makefile(trial, variables);
  trial.finish_build(project.build_command);

  if (testing.tests.empty()) {
    find_test_programs(trial, ".", project);
  } else if (testing.tests.size() > 1 ||
             !split_into_scripts(trial, exports + testing.tests.front(), project)) {
    project.test_command = shell + " {}";
    project.test_names = testing.tests;
  }
  if (!project.test_command.empty()) project.test_command.insert(0, exports);
  return project;
}

std::vector<SetUpWay> make_ways(const fs::path& root) {
  if (!has_makefile(root) && !has_makefile(root / "test") && !has_makefile(root / "tests"))
    return {};
  return {{"a make project",
           [](SetUpTrial& trial, bool is_last_resort) {
             trial.start();
             return set_up_with_make(trial, "", trial.arguments(), is_last_resort);
           },
           "'CC=cc -w'", "make -pn"}};
}

}  // namespace aprkit::detail
