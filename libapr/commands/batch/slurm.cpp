// Tasks as Slurm job arrays, through `scontrol`, `sbatch`, `squeue` and `scancel`.

#include <unistd.h>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>
#include <thread>

#include <fmt/format.h>
#include <llvm/ADT/StringRef.h>

#include <aprkit/error.hpp>

#include "commands/batch/executors.hpp"
#include "process/child.hpp"

namespace aprkit::detail {
namespace {

/// All that varies comes as arguments, so no path is ever read as shell code.
constexpr std::string_view job_script = R"(#!/bin/sh
program=$1 workers=$2
shift $((2 + SLURM_ARRAY_TASK_ID))
exec "$program" task . "$1" "$workers"
)";

/// The number that follows `name` and `=`.
std::optional<std::size_t> setting_in(const std::string& configuration, std::string_view name) {
  const std::size_t at = configuration.find(name);
  if (at == std::string::npos) return std::nullopt;
  std::istringstream rest(configuration.substr(at + name.size()));
  char equals = 0;
  std::size_t value = 0;
  return rest >> equals >> value && equals == '=' ? std::optional(value) : std::nullopt;
}

/// The start of a command about jobs on `cluster`, which is empty for the usual one. Variables
/// such as SQUEUE_PARTITION are unset, since they would hide jobs from it.
Words about_jobs(const char* program, const std::string& cluster) {
  Words words{"env"};
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const llvm::StringRef name = llvm::StringRef(*entry).split('=').first;
    if (name.starts_with("SQUEUE_") || name.starts_with("SCANCEL_"))
      words.insert(words.end(), {"-u", name.str()});
  }
  words.emplace_back(program);
  if (!cluster.empty()) words.push_back("--clusters=" + cluster);
  return words;
}

/// The jobs that it has submitted end with it.
class Cluster {
public:
  Cluster(fs::path folder, const TaskRun& run) : folder_(std::move(folder)), run_(run) {}
  Cluster(const Cluster&) = delete;
  Cluster& operator=(const Cluster&) = delete;
  ~Cluster() {
    for (const auto& [cluster, ids] : jobs_) {
      Words words = about_jobs("scancel", cluster);
      words.insert(words.end(), ids.begin(), ids.end());
      call(words);
    }
  }

  [[nodiscard]] bool is_busy() const { return !jobs_.empty(); }

  /// The most tasks that one array may have.
  [[nodiscard]] std::size_t array_limit() const {
    const ChildEnd end = call({"scontrol", "show", "config"});
    if (end.status != 0)
      refuse("Slurm does not answer", end,
             "Run this where `sinfo` works, or use --executor local.");
    // Slurm also limits the size of a job's arguments.
    std::size_t limit = 1000;
    for (const char* name : {"MaxArraySize", "max_array_tasks", "MaxJobCount"})
      limit = std::min(limit, setting_in(end.output, name).value_or(limit));
    if (limit == 0)
      throw Error("this cluster has no job arrays: MaxArraySize is 0.\nUse --executor local.");
    return limit;
  }

  /// Returns how many of the first tasks it submitted: none if the queue is full for now.
  std::size_t submit(std::span<const Task* const> tasks) {
    const std::string workers = std::to_string(std::max<std::size_t>(run_.request.jobs, 1));
    Words words{"sbatch", "--job-name=aprkit", "--cpus-per-task=" + workers,
                "--output=slurm-%A_%a.log"};
    words.insert(words.end(), run_.options.sbatch.begin(), run_.options.sbatch.end());
    words.insert(words.end(), {"--parsable", "--chdir=" + folder_.string(),
                               fmt::format("--array=0-{}", tasks.size() - 1), "job.sh",
                               aprkit_program(), workers});
    for (const Task* task : tasks) words.push_back(task->key);
    const ChildEnd end = call(words);
    const std::string id = end.output.substr(0, end.output.find_first_not_of("0123456789"));
    if (end.status == 0 && !id.empty()) {
      jobs_[llvm::StringRef(end.output).split(';').second.trim().str()].insert(id);
      run_.log.write(LogLevel::info, fmt::format("Submitted job {}; tasks: {}.", id, tasks.size()));
      return tasks.size();
    }
    // A site may limit the jobs of one user, which only a refusal reveals.
    if (is_busy()) return 0;
    if (tasks.size() == 1 || end.errors.find("Submit") == std::string::npos)
      refuse("sbatch refused the job", end,
             "Pass what the cluster needs, as in --sbatch=--partition=NAME.");
    return submit(tasks.first(tasks.size() / 2));
  }

  /// Forgets the jobs that have ended, and tells whether there were any.
  bool refresh() {
    bool has_ended = false;
    for (auto& [cluster, ids] : jobs_) has_ended = forget_ended(cluster, ids) || has_ended;
    std::erase_if(jobs_, [](const auto& each) { return each.second.empty(); });
    return has_ended;
  }

private:
  bool forget_ended(const std::string& cluster, std::set<std::string>& ids) {
    constexpr int most_failures = 20;
    Words words = about_jobs("squeue", cluster);
    words.insert(words.end(), {"--me", "--all", "--noheader", "--format=%F"});
    const ChildEnd end = call(words);
    failures_ = end.status == 0 ? 0 : failures_ + 1;
    if (failures_ > most_failures)
      refuse("Slurm no longer answers", end, "When it does, go on with --resume.");
    std::istringstream lines(end.output);
    const std::set<std::string> queued{std::istream_iterator<std::string>(lines), {}};
    return failures_ == 0 &&
           std::erase_if(ids, [&](const std::string& id) { return !queued.contains(id); }) > 0;
  }

  ChildEnd call(const Words& words) const { return run_child(words, folder_, Seconds(300)); }

  [[noreturn]] static void refuse(std::string_view what, const ChildEnd& end,
                                  std::string_view next_step) {
    throw Error(fmt::format("{}: {}\n{}", what,
                            end.errors.substr(0, end.errors.find_last_not_of('\n') + 1),
                            next_step));
  }

  fs::path folder_;
  const TaskRun& run_;
  /// By the cluster that `sbatch` named.
  std::map<std::string, std::set<std::string>> jobs_;
  int failures_ = 0;
};

}  // namespace

void attempt_on_slurm(std::span<const Task* const> tasks, const TaskFolder& folder,
                      const TaskRun& run, const std::function<bool()>& goes_on) {
  write_file(folder.path() / "job.sh", job_script);
  Cluster cluster(folder.path(), run);
  std::size_t size = cluster.array_limit();
  const Clock::time_point start = Clock::now();
  for (bool has_room = true; !tasks.empty() || cluster.is_busy(); has_room = cluster.refresh()) {
    while (has_room && !tasks.empty() && goes_on()) {
      const std::size_t submitted = cluster.submit(tasks.first(std::min(size, tasks.size())));
      tasks = tasks.subspan(submitted);
      has_room = submitted > 0;
      if (has_room) size = submitted;
    }
    // The controller is shared, so it is asked ever more seldom.
    const Seconds pause =
        std::clamp<Seconds>((Clock::now() - start) / 20, Seconds(0.5), Seconds(30));
    for (const Clock::time_point asked = Clock::now(); Clock::now() - asked < pause;) {
      if (!goes_on()) return;
      std::this_thread::sleep_for(std::clamp<Seconds>(pause / 10, Seconds(0.25), Seconds(1)));
    }
  }
}

}  // namespace aprkit::detail
