#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include <aprkit/aprkit.hpp>

#include "commands/batch/executors.hpp"
#include "commands/batch/subjects.hpp"
#include "subject/abilities.hpp"

namespace aprkit {
namespace detail {
namespace {

std::string string_in(const llvm::json::Object& fields, const char* name) {
  return fields.getString(name).value_or("").str();
}

std::size_t count_in(const llvm::json::Object* fields, const char* name) {
  return fields != nullptr ? static_cast<std::size_t>(fields->getInteger(name).value_or(0)) : 0;
}

void add_strings(const llvm::json::Object* fields, const char* name, Words& words) {
  const llvm::json::Array* list = fields != nullptr ? fields->getArray(name) : nullptr;
  if (list == nullptr) return;
  for (const llvm::json::Value& item : *list) {
    const std::string word = item.getAsString().value_or("").str();
    if (std::ranges::count(words, word) == 0) words.push_back(word);
  }
}

std::vector<Location> locations_in(const llvm::json::Object& report) {
  std::vector<Location> locations;
  const llvm::json::Array* list = report.getArray("locations");
  if (list == nullptr) return locations;
  for (const llvm::json::Value& item : *list) {
    if (const llvm::json::Object* each = item.getAsObject()) {
      locations.push_back({string_in(*each, "file"), count_in(each, "line"),
                           each->getNumber("score").value_or(0), string_in(*each, "function"),
                           string_in(*each, "text")});
    }
  }
  return locations;
}

class Merger {
public:
  Merger(const TaskRun& run, std::size_t count) : run_(run), count_(count) {}

  void add(const Task& task, const llvm::json::Object& shard) {
    if (status_of(shard) == "error") {
      error_ = string_in(shard, "error");
      merged_.warnings.push_back(fmt::format("{} was not searched: {}", task.name, error_));
      return;
    }
    if (merged_.root.empty()) {
      merged_.root = string_in(shard, "root");
      merged_.locations = locations_in(shard);
      add_strings(shard.getObject("tests"), "passing", merged_.tests.passing);
      add_strings(shard.getObject("tests"), "failing", merged_.tests.failing);
    }
    add_strings(&shard, "repairers", merged_.repairers);
    add_strings(&shard, "warnings", merged_.warnings);
    const llvm::json::Object* stats = shard.getObject("stats");
    merged_.stats.candidates += count_in(stats, "candidates");
    merged_.stats.recalled += count_in(stats, "recalled");
    merged_.stats.test_runs += count_in(stats, "test_runs");
    merged_.stats.compilations += count_in(stats, "compilations");
    merged_.stats.unconfirmed += count_in(stats, "unconfirmed");
    merged_.stats.truncated |= stats != nullptr && stats->getBoolean("truncated") == true;
    ends_.push_back(string_in(shard, "ended"));
    for (const llvm::json::Object* patch : patches_in(shard)) {
      if (!merged_.stats.first_patch_seconds) merged_.stats.first_patch_seconds = seconds();
      if (std::ranges::count(diffs_, diff_in(*patch), &NamedDiff::text) == 0)
        diffs_.push_back({string_in(*patch, "repairer"), diff_in(*patch)});
    }
  }

  [[nodiscard]] bool wants_more() const { return run_.request.all || diffs_.empty(); }

  RepairReport finish(const Registry& registry) {
    merged_.ended = end_reason();
    if (merged_.root.empty() && merged_.ended != EndReason::cancelled) throw Error(error_);
    if (merged_.ended == EndReason::cancelled && !diffs_.empty()) {
      merged_.warnings.emplace_back("shards found patches; --resume assesses and reports them");
    } else if (!diffs_.empty()) {
      // Shards end in any order, and that must not decide between equals.
      std::ranges::sort(diffs_, {}, &NamedDiff::text);
      Request request = run_.request;
      request.log_file.clear();
      request.on_message = [&](LogLevel level, std::string_view text) {
        run_.log.write(level, text);
      };
      take(assess(registry, request, diffs_));
    }
    if (merged_.patches.empty()) merged_.stats.first_patch_seconds.reset();
    merged_.stats.seconds = seconds();
    return std::move(merged_);
  }

private:
  [[nodiscard]] double seconds() const {
    return Seconds(std::chrono::steady_clock::now() - start_).count();
  }

  [[nodiscard]] EndReason end_reason() const {
    if (run_.request.cancel.stop_requested()) return EndReason::cancelled;
    if (!wants_more()) return EndReason::found;
    if (std::ranges::count(ends_, to_string(EndReason::budget)) > 0) return EndReason::budget;
    // Several edits may need lines of two shards.
    const auto covered =
        static_cast<std::size_t>(std::ranges::count(ends_, to_string(EndReason::exhausted)));
    return covered == count_ && run_.request.max_edits == 1 ? EndReason::exhausted
                                                            : EndReason::gave_up;
  }

  void take(AssessReport assessed) {
    merged_.root = assessed.root;
    merged_.tests = assessed.tests;
    std::vector<std::size_t> order(assessed.patches.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) {
      const Patch& patch = assessed.patches[i];
      return std::tuple(patch.verdict, -patch.confidence.value_or(0), patch.edits,
                        patch.diff.size());
    });
    const std::size_t limit = run_.request.max_patches;
    for (const std::size_t i : order) {
      Patch& patch = assessed.patches[i];
      if (patch.defect) {
        ++merged_.stats.unconfirmed;
      } else if (patch.verdict == Verdict::refuted) {
        merged_.rejected.push_back(std::move(patch));
      } else if (limit != 0 && merged_.patches.size() == limit) {
        merged_.stats.truncated = true;
      } else {
        merged_.patches.push_back(std::move(patch));
      }
    }
    merged_.questions = std::move(assessed.questions);
    for (Question& question : merged_.questions) {
      for (Question::Option& option : question.options) {
        for (std::size_t& index : option.patches)
          index = std::ranges::find(order, index) - order.begin();
        std::erase_if(option.patches,
                      [&](std::size_t index) { return index >= merged_.patches.size(); });
        std::ranges::sort(option.patches);
      }
    }
  }

  const TaskRun& run_;
  std::size_t count_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  RepairReport merged_;
  /// Each is named after its repairer.
  std::vector<NamedDiff> diffs_;
  Words ends_;
  std::string error_;
};

RepairReport run_shards(const Registry& registry, std::size_t count, const TaskRun& run) {
  const TaskFolder folder(run);
  std::vector<Task> tasks = tasks_for_shards(count, run, folder);
  Merger merger(run, count);
  run_tasks(tasks, folder, run, [&](const Task& task, const llvm::json::Object& report) {
    run.log.write(LogLevel::info, fmt::format("{}: {}", task.name, status_of(report)));
    merger.add(task, report);
    return merger.wants_more();
  });
  for (const Task& task : tasks) {
    if (merger.wants_more() && !run.request.cancel.stop_requested() && !folder.result_of(task))
      merger.add(task, report_of_lost_task(run));
  }
  RepairReport report = merger.finish(registry);
  for (const std::string& warning : report.warnings) run.log.write(LogLevel::warning, warning);
  if (!run.request.out.empty() && report.ended != EndReason::cancelled) {
    fs::create_directory(run.request.out / "patches");
    for (std::size_t i = 0; i < report.patches.size(); ++i)
      write_file(run.request.out / fmt::format("patches/patch-{}.diff", i + 1),
                 report.patches[i].diff);
    write_file(run.request.out / "report.json", to_json(report));
  }
  return report;
}

}  // namespace
}  // namespace detail

RepairReport repair_in_shards(const Registry& registry, const Request& request, std::size_t count,
                              const TaskOptions& options) {
  using namespace detail;
  check_components(registry, request);
  if (count == 0) throw Error("a search cannot be split into 0 shards.\nGive 1 or more.");
  if (specification_of(request) != nullptr)
    throw Error("a repair against a specification cannot be split.\nLeave out --shards.");
  return with_log(request, "repair", [&](const std::shared_ptr<Log>& log) {
    return run_shards(registry, count, {request, options, *log});
  });
}

}  // namespace aprkit
