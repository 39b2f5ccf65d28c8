// Tries the ways to set a folder up, until one builds and has tests.

#include <algorithm>

#include <fmt/format.h>

#include <aprkit/discovery.hpp>
#include <aprkit/error.hpp>

#include "source/edit/file_changes.hpp"
#include "subject/abilities.hpp"
#include "subject/build/build.hpp"
#include "subject/build/build_log.hpp"
#include "subject/build/outside_folders.hpp"
#include "subject/discovery/build_systems.hpp"
#include "subject/discovery/remembered.hpp"
#include "subject/working_tree.hpp"

namespace aprkit {
namespace detail {
namespace {

std::optional<Discovery> discover_loose_files(const fs::path& folder) {
  LooseFiles loose{.working_folder = folder};
  for (const std::string& name : names_in(folder)) {
    if (name.ends_with(".c")) loose.files.emplace_back(name);
    if ((name == "tests" || name == "test") && fs::is_directory(folder / name)) loose.tests = name;
  }
  if (loose.files.empty()) return std::nullopt;
  return Discovery{"loose C files", std::move(loose)};
}

/// The system that the user has configured comes first.
std::vector<SetUpWay> ways_for(const fs::path& root, bool has_arguments) {
  std::vector<SetUpWay> ways = cmake_ways(root, has_arguments);
  std::ranges::move(meson_ways(root, has_arguments), std::back_inserter(ways));
  std::ranges::move(autotools_ways(root, has_arguments), std::back_inserter(ways));
  // A makefile that one of those has written is no way of its own.
  if (!has_entry(root / "config.status") && !has_entry(root / "CMakeCache.txt"))
    std::ranges::move(make_ways(root), std::back_inserter(ways));
  std::ranges::stable_partition(ways, &SetUpWay::is_in_use);
  return ways;
}

bool names_tests(const Project& project) {
  return !project.test_command.empty() || !project.ctest.empty() || !project.meson.empty() ||
         !project.automake.empty();
}

std::string advice_for(const SetUpWay& way, std::string_view log) {
  const std::string turn_off = fmt::format(
      "turn off the part that needs it with --configure-arg; `{}` lists the project's options.",
      way.lists_options);
  switch (trouble_in(log)) {
    case BuildTrouble::warning_as_error:
      return fmt::format(
          "The project makes errors of this compiler's warnings. Try --configure-arg={}.",
          way.without_warnings);
    case BuildTrouble::needs_network:
      return "The build has no network. Fetch what it downloads first, or " + turn_off;
    case BuildTrouble::lacks_package: return "Install what is missing, or " + turn_off;
    case BuildTrouble::unknown: break;
  }
  return fmt::format(
      "If it needs an option, pass that with --configure-arg; `{}` lists them. Or give your own "
      "commands, with --project, --build and --test.",
      way.lists_options);
}

class ProjectDiscovery {
public:
  ProjectDiscovery(fs::path root, const std::vector<std::string>& arguments, const Request& request,
                   RunControl& run_control, std::vector<FileChange> undo)
      : root_(std::move(root)),
        undo_(std::move(undo)),
        arguments_(arguments),
        request_(request),
        run_control_(run_control),
        remembered_(request.cache, {root_, {}, undo_}, arguments) {}

  Discovery run(std::vector<SetUpWay> ways) {
    if (auto known = recall()) return std::move(*known);
    // Tests that a build system knows of are better than those that are guessed from names.
    const bool has_choice = ways.size() > 1;
    for (const bool is_last_resort : {!has_choice, true}) {
      for (auto way = ways.begin(); way != ways.end();) {
        const Outcome outcome = attempt(*way, is_last_resort);
        if (outcome == Outcome::has_tests) return found_;
        way = outcome == Outcome::gave_up ? way + 1 : ways.erase(way);
      }
    }
    if (failure_) {
      const auto& [way, step] = *failure_;
      fail_to_build(fmt::format("this is {}, but it cannot be set up: `{}` fails", way.description,
                                step.command),
                    step.log, advice_for(way, step.log));
    }
    return found_;
  }

private:
  enum class Outcome : std::uint8_t { has_tests, has_none, gave_up, failed };

  std::optional<Discovery> recall() {
    auto known = remembered_.read();
    if (!known) return std::nullopt;
    const auto& project = std::get<Project>(known->input);
    try {
      SetUpTrial trial({root_, outside_build_folders(project, root_), undo_}, arguments_, request_,
                       run_control_);
      if (!trial.start_from_cache(project.build_command)) return std::nullopt;
      known->tests = trial.count_tests(project);
      return known;
    } catch (const Error&) {
      return std::nullopt;
    }
  }

  Outcome attempt(const SetUpWay& way, bool is_last_resort) {
    SetUpTrial trial({root_, way.outside, undo_}, arguments_, request_, run_control_);
    try {
      const std::optional<Project> project = way.run(trial, is_last_resort);
      if (!project) return Outcome::gave_up;
      if (!names_tests(*project)) {
        if (found_.description.empty()) found_ = {way.description, *project};
        return Outcome::has_none;
      }
      found_ = {way.description, *project, trial.count_tests(*project)};
      remembered_.write(way.description, *project);
      return Outcome::has_tests;
    } catch (const FailedStep& step) {
      run_control_.log(LogLevel::detail,
                       fmt::format("`{}` fails: {}", step.command, first_error(step.log)));
      if (!failure_) failure_.emplace(way, step);
      return Outcome::failed;
    }
  }

  fs::path root_;
  std::vector<FileChange> undo_;
  const std::vector<std::string>& arguments_;
  const Request& request_;
  RunControl& run_control_;
  RememberedDiscovery remembered_;
  Discovery found_;
  /// The first, which is of the likeliest way.
  std::optional<std::pair<SetUpWay, FailedStep>> failure_;
};

}  // namespace
}  // namespace detail

Discovery discover(const std::filesystem::path& folder,
                   const std::vector<std::string>& configure_arguments, const Request& request) {
  using namespace detail;
  std::error_code ignored;
  const fs::path root = fs::canonical(folder, ignored);
  if (!fs::is_directory(root, ignored))
    throw Error(fmt::format("{} is not a folder.\nGive --project the project's top folder.",
                            folder.string()));
  std::vector<SetUpWay> ways = ways_for(root, !configure_arguments.empty());
  if (ways.empty()) {
    if (auto loose = discover_loose_files(root)) return std::move(*loose);
    throw Error(
        fmt::format("there is no CMakeLists.txt, meson.build, configure, makefile or C file in "
                    "{}.\nRun aprkit in "
                    "the project's top folder; or give FILE.c... --tests DIR, or --project DIR "
                    "with --build and --test.",
                    root.string()));
  }
  return with_log(request, "discover", [&](const std::shared_ptr<Log>& log) {
    RunControl run_control(request, request.budget.value_or(project_budget), log);
    try {
      const auto with = [&](std::vector<FileChange> undo) {
        return ProjectDiscovery(root, configure_arguments, request, run_control, std::move(undo))
            .run(ways);
      };
      if (request.base.empty()) return with({});
      std::vector<FileChange> undo = reversed(changes_since_base(root, request, run_control));
      try {
        if (Discovery older = with(std::move(undo)); older.tests > 0) return older;
      } catch (const Error& error) {
        run_control.log(LogLevel::detail, fmt::format("at the base, {}", error.what()));
      }
      // The change may be what mends the build, or adds the first tests.
      return with({});
    } catch (const Interrupted&) {
      throw Error(run_control.cancelled()
                      ? "cancelled before the project was built."
                      : "the budget ran out before the project was built.\nRaise --budget.");
    }
  });
}

}  // namespace aprkit
