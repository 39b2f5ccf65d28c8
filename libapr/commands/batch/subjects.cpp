#include "commands/batch/subjects.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <aprkit/error.hpp>

#include "subject/abilities.hpp"
#include "subject/request_flags.hpp"

namespace aprkit::detail {
namespace {

constexpr const char* config_name = "aprkit.toml";
constexpr Seconds longest_default_budget(600);

Words sources_in(const fs::path& folder) {
  if (fs::exists(folder / "buggy.c")) return {"buggy.c"};
  Words names;
  for (const fs::path& path : fs::directory_iterator(folder)) {
    if (path.extension() == ".c") names.push_back(path.filename());
  }
  std::ranges::sort(names);
  if (names.empty()) throw Error("it has no C file, and no aprkit.toml.");
  return names;
}

/// Takes the budget and the paths from a subject's own settings. The task reads them in full, and
/// so it is the one that reports what is wrong with them.
void read_own_settings(const Request& request, Task& task) {
  toml::table settings;
  try {
    if (fs::is_regular_file(task.folder / config_name))
      settings = toml::parse_file((task.folder / config_name).string());
  } catch (const toml::parse_error&) {
    return;
  }
  const auto budget = settings["budget"];
  const auto own = parse_duration(budget.is_number() ? fmt::to_string(budget.value_or(0.0))
                                                     : budget.value_or(std::string()));
  task.budget = request.budget.value_or(own.value_or(task.budget));
  const auto add_path = [&](const toml::node& node) {
    if (const auto path = node.value<std::string>()) task.inputs.push_back(task.folder / *path);
  };
  for (const char* key : {"files", "tests", "project", "reference", "inputs"}) {
    if (const toml::array* list = settings[key].as_array()) {
      std::ranges::for_each(*list, add_path);
    } else if (const toml::node* node = settings.get(key)) {
      add_path(*node);
    }
  }
}

/// Throws if it is no subject.
void describe(const fs::path& subject, const Request& request, Task& task) {
  const LooseFiles& shared = *standalone_sources(request);
  const bool has_shared_check = !shared.tests.empty() || shared.specification;
  const fs::path path = task.folder / subject;
  Words sources;
  if (!fs::exists(path)) throw Error("there is no such file or folder.");
  if (!fs::is_directory(path)) {
    if (!has_shared_check) throw Error("a file by itself has no tests.\nAdd --tests DIR.");
    task.inputs.push_back(task.folder / config_name);
    sources = {subject};
  } else if (task.folder = fs::canonical(path); fs::exists(path / config_name)) {
    read_own_settings(request, task);
  } else {
    sources = sources_in(path);
    if (shared.tests.empty() && (!has_shared_check || fs::is_directory(path / "tests")))
      task.arguments.emplace_back("--tests=tests");
  }
  task.arguments.emplace_back("--");
  task.arguments.insert(task.arguments.end(), sources.begin(), sources.end());
}

Task task_like(const RequestFlags& words, const TaskRun& run) {
  Task task{.name = {},
            .folder = words.folder,
            .arguments = run.options.flags.value_or(words.flags),
            .budget = run.request.budget.value_or(longest_default_budget)};
  if (!run.options.flags) {
    for (const fs::path& plugin : run.options.plugins)
      task.arguments.push_back("--plugin=" + fs::absolute(plugin).string());
  }
  // A task must not hand itself on, whatever its aprkit.toml says.
  task.arguments.insert(task.arguments.end(), {"--executor=local", "--shards=1"});
  return task;
}

}  // namespace

std::vector<Task> tasks_for_subjects(std::span<const fs::path> given, const TaskRun& run) {
  const LooseFiles* shared = standalone_sources(run.request);
  if (shared == nullptr)
    throw Error("a project cannot be the input of a batch.\nName its folder as a subject.");
  if (given.empty()) throw Error("there is no subject.\nName folders, or C files and --tests DIR.");
  Task model = task_like(flags_of(run.request), run);
  for (const fs::path& path :
       {shared->tests, shared->specification.value_or(Specification()).reference}) {
    if (!path.empty()) model.inputs.push_back(model.folder / path);
  }

  std::vector<Task> tasks;
  std::vector<fs::path> subjects;
  std::set<fs::path> seen;
  std::map<std::string, int> uses;
  for (const fs::path& subject : given) {
    fs::path whole = (model.folder / subject / "").lexically_normal().parent_path();
    if (!seen.insert(whole).second) continue;
    subjects.push_back(subject);
    Task& task = tasks.emplace_back(model);
    ++uses[task.name = whole.filename()];
    try {
      describe(subject, run.request, task);
    } catch (const std::runtime_error& error) {
      task.problem = error.what();
      task.arguments.push_back(whole);
    }
    task.inputs.push_back(std::move(whole));
  }
  for (std::size_t i = 0; i < tasks.size(); ++i) {
    if (uses[tasks[i].name] > 1) tasks[i].name = (subjects[i] / "").parent_path();
  }
  return tasks;
}

std::vector<Task> tasks_for_shards(std::size_t count, const TaskRun& run,
                                   const TaskFolder& folder) {
  const RequestFlags words = flags_of(run.request);
  Task model = task_like(words, run);
  model.is_resumable = true;
  for (const fs::path& path : paths_of_subject(run.request)) {
    // A stored result knows its sources by the spelling that they were given in.
    const bool is_source = std::ranges::count(words.sources, path.string()) > 0;
    model.inputs.push_back(is_source && fs::exists(path) ? path : words.folder / path);
  }
  if (!run.options.flags && !words.test_names.empty()) {
    const fs::path names = folder.path() / "test-names";
    write_file(names, fmt::format("{}\n", fmt::join(words.test_names, "\n")));
    model.arguments.push_back("--test-names=" + names.string());
  }

  std::vector<Task> tasks(count, model);
  for (std::size_t i = 0; i < tasks.size(); ++i) {
    tasks[i].name = fmt::format("shard {}", i + 1);
    Words& arguments = tasks[i].arguments;
    arguments.insert(arguments.end(), {fmt::format("--shard={}/{}", i + 1, tasks.size()), "--"});
    arguments.insert(arguments.end(), words.sources.begin(), words.sources.end());
  }
  return tasks;
}

}  // namespace aprkit::detail
