#include "subjects.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include <aprkit/error.hpp>

#include "../files.hpp"

namespace aprkit::driver {
namespace {

constexpr Seconds longest_default_budget(600);

/// The files that the options name, beside the sources.
std::vector<fs::path> shared_inputs(const LooseFiles& loose) {
  std::vector<fs::path> paths{loose.tests};
  if (loose.specification) paths.push_back(loose.specification->reference);
  std::erase(paths, fs::path());
  for (fs::path& path : paths) path = fs::absolute(path);
  return paths;
}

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

/// Throws if it is no subject.
void describe(const fs::path& subject, const Options& options, Task& task) {
  const auto& loose = std::get<LooseFiles>(options.request.input);
  const bool has_shared_check = !loose.tests.empty() || loose.specification;
  Words sources;
  if (!fs::exists(subject)) throw Error("there is no such file or folder.");
  if (!fs::is_directory(subject)) {
    if (!has_shared_check) throw Error("a file by itself has no tests.\nAdd --tests DIR.");
    task.inputs.push_back(fs::absolute(config_name));
    sources = {subject};
  } else if (task.folder = fs::canonical(subject); fs::exists(subject / config_name)) {
    const Values own(read_config(subject / config_name));
    task.budget = options.request.budget.value_or(own.time("budget").value_or(task.budget));
    for (const char* key : {"files", "tests", "project", "reference"}) {
      for (const std::string& path : own.list(key)) task.inputs.push_back(task.folder / path);
    }
  } else {
    sources = sources_in(subject);
    if (loose.tests.empty() && (!has_shared_check || fs::is_directory(subject / "tests")))
      task.arguments.emplace_back("--tests=tests");
  }
  task.arguments.emplace_back("--");
  task.arguments.insert(task.arguments.end(), sources.begin(), sources.end());
}

Task task_like(const Options& options) {
  Task task{.name = {},
            .folder = fs::current_path(),
            .arguments = options.task_flags,
            .budget = options.request.budget.value_or(longest_default_budget)};
  // A task must not hand itself on, whatever its aprkit.toml says.
  task.arguments.insert(task.arguments.end(), {"--executor=local", "--shards=1"});
  if (const auto* loose = std::get_if<LooseFiles>(&options.request.input))
    task.inputs = shared_inputs(*loose);
  return task;
}

}  // namespace

std::vector<Task> tasks_for_subjects(const Options& options) {
  const std::vector<fs::path>& given = std::get<LooseFiles>(options.request.input).files;
  if (given.empty()) throw Error("there is no subject.\nName folders, or C files and --tests DIR.");
  std::vector<Task> tasks;
  std::vector<fs::path> subjects;
  std::set<fs::path> seen;
  std::map<std::string, int> uses;
  for (const fs::path& subject : given) {
    fs::path whole = fs::absolute(subject / "").lexically_normal().parent_path();
    if (!seen.insert(whole).second) continue;
    subjects.push_back(subject);
    Task& task = tasks.emplace_back(task_like(options));
    ++uses[task.name = whole.filename()];
    try {
      describe(subject, options, task);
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

std::vector<Task> tasks_for_shards(const Options& options) {
  Task model = task_like(options);
  model.is_resumable = true;
  Words sources;
  if (const auto* loose = std::get_if<LooseFiles>(&options.request.input)) {
    sources.assign(loose->files.begin(), loose->files.end());
    model.inputs.insert(model.inputs.end(), sources.begin(), sources.end());
  } else {
    model.inputs.push_back(std::get<Project>(options.request.input).folder);
  }
  std::vector<Task> tasks(options.shards, model);
  for (std::size_t i = 0; i < tasks.size(); ++i) {
    tasks[i].name = fmt::format("shard {}", i + 1);
    Words& arguments = tasks[i].arguments;
    arguments.insert(arguments.end(), {fmt::format("--shard={}/{}", i + 1, tasks.size()), "--"});
    arguments.insert(arguments.end(), sources.begin(), sources.end());
  }
  return tasks;
}

}  // namespace aprkit::driver
