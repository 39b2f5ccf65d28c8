#include "commands/batch/task.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <random>
#include <set>
#include <sstream>
#include <thread>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Base64.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/SHA256.h>

#include <aprkit/analysis.hpp>
#include <aprkit/aprkit.hpp>

#include "process/child.hpp"
#include "report/run_inputs.hpp"
#include "support/json.hpp"

namespace aprkit {
namespace detail {
namespace {

namespace json = llvm::json;

/// The folder's marker, and the first field of an order.
constexpr std::string_view task_format = "aprkit tasks, format 1\n";

std::optional<json::Object> read_report(const fs::path& path) {
  if (!fs::exists(path)) return std::nullopt;
  auto parsed = llvm::expectedToOptional(parse_json(read_file(path)));
  json::Object* report = parsed ? parsed->getAsObject() : nullptr;
  return report != nullptr ? std::optional(std::move(*report)) : std::nullopt;
}

/// A reader sees all of it or nothing, even if two attempts at one task overlap.
void publish(const fs::path& path, std::string_view text) {
  const fs::path staged = fmt::format("{}.{:x}", path.string(), std::random_device()());
  write_file(staged, text);
  fs::rename(staged, path);
}

void publish(const fs::path& path, json::Object report) {
  publish(path, llvm::formatv("{0:2}\n", json::Value(std::move(report))).str());
}

/// An error's later lines have lost their margin.
std::string message_in(const ChildEnd& end) {
  if (end.timed_out) return "it ran far beyond its budget, and was ended.";
  std::string message;
  std::istringstream lines(end.errors);
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("error: ") || line.starts_with("       ")) line.erase(0, 7);
    message += (message.empty() ? "" : "\n") + line;
  }
  return message;
}

}  // namespace

json::Object error_report(std::string_view status, std::string_view message) {
  return json::Object{{"format", 1},
                      {"command", "repair"},
                      {"status", std::string(status)},
                      {"error", as_utf8(message)},
                      {"patches", json::Array()}};
}

std::string status_of(const json::Object& report) {
  return report.getString("status").value_or("error").str();
}

std::vector<const json::Object*> patches_in(const json::Object& report) {
  std::vector<const json::Object*> patches;
  if (const json::Array* list = report.getArray("patches")) {
    for (const json::Value& patch : *list) patches.push_back(patch.getAsObject());
  }
  std::erase(patches, nullptr);
  return patches;
}

std::string diff_in(const json::Object& patch) {
  std::vector<char> bytes;
  const auto encoded = patch.getString("diff_base64");
  if (encoded && !llvm::errorToBool(llvm::decodeBase64(*encoded, bytes)))
    return {bytes.begin(), bytes.end()};
  return patch.getString("diff").value_or("").str();
}

TaskFolder::TaskFolder(const TaskRun& run) : is_temporary_(run.request.out.empty()) {
  if (is_temporary_ && run.options.executor == Executor::slurm)
    throw Error("--executor slurm needs a folder that the nodes see too.\nAdd --out DIR.");
  if (is_temporary_ && run.request.resume)
    throw Error("there is no run to resume.\nAdd --out DIR, with the folder that it was kept in.");
  root_ = fs::weakly_canonical(fs::absolute(
      is_temporary_
          ? fs::temp_directory_path() / fmt::format("aprkit-tasks-{:x}", std::random_device()())
          : run.request.out));
  outputs_.push_back(root_);
  if (!run.request.log_file.empty())
    outputs_.push_back(fs::weakly_canonical(fs::absolute(run.request.log_file)));
  for (const fs::path& path : run.options.outputs) {
    if (!path.empty()) outputs_.push_back(fs::weakly_canonical(fs::absolute(path)));
  }
  open(run.request.resume);
}

TaskFolder::~TaskFolder() {
  std::error_code ignored;
  if (is_temporary_) fs::remove_all(root_, ignored);
  ::close(lock_);
}

void TaskFolder::open(bool resumes) {
  const auto refuse = [&](std::string_view cause, std::string_view next_step) {
    throw Error(fmt::format("{} {}.\n{}.", root_.string(), cause, next_step));
  };
  std::error_code error;
  const bool is_new = fs::create_directories(root_, error);
  if (is_temporary_ && is_new) fs::permissions(root_, fs::perms::owner_all);
  lock_ = ::open(root_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (lock_ < 0 || ::access(root_.c_str(), W_OK) != 0 || (is_temporary_ && !is_new))
    refuse("cannot be written to", "Give --out another folder");
  if (::flock(lock_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    refuse("is in use by another aprkit", "Wait for it, or give --out another folder");

  const fs::path marker = path() / "format";
  const bool has_run = fs::exists(marker);
  if (!has_run && !fs::is_empty(root_))
    refuse("holds files, and no tasks of aprkit", "Give --out a new or empty folder");
  if (has_run && read_file(marker) != task_format)
    refuse("holds tasks of another format", "Install a newer aprkit, or give --out another folder");
  if (has_run && !resumes && !fs::exists(root_ / "report.json"))
    refuse("holds a run that did not end", "Add --resume to go on with it, or remove the folder");
  for (const char* name : {"report.json", "summary.csv", "summary.html", "patches"})
    fs::remove_all(root_ / name);
  if (has_run && resumes) return;
  fs::remove_all(path());
  fs::create_directory(path());
  write_file(marker, task_format);
}

std::string TaskFolder::key_for(const Task& task) const {
  std::set<std::string> files;
  std::error_code ignored;
  const auto note = [&](const fs::path& file) {
    if (!fs::is_regular_file(file, ignored)) return;
    files.insert(fmt::format("{} {} {}", file.string(), fs::file_size(file, ignored),
                             fs::last_write_time(file, ignored).time_since_epoch().count()));
  };
  for (const fs::path& input : task.inputs) {
    note(input);
    for (fs::recursive_directory_iterator entry(fs::weakly_canonical(input, ignored),
                                                fs::directory_options::skip_permission_denied,
                                                ignored);
         entry != fs::recursive_directory_iterator(); entry.increment(ignored)) {
      if (entry->path().filename() == ".git" || std::ranges::count(outputs_, entry->path()) > 0) {
        entry.disable_recursion_pending();
      } else {
        note(entry->path());
      }
    }
  }
  llvm::SHA256 digest;
  digest.update(fmt::format("{}\n{}\n{}", task.folder.string(), fmt::join(task.arguments, "\n"),
                            fmt::join(files, "\n")));
  return llvm::toHex(digest.final(), true).substr(0, 20);
}

void TaskFolder::enter(Task& task) const {
  task.key = key_for(task);
  const fs::path stem = path() / task.key;
  // The key knows only the inputs that were named. The saved run also knows their headers.
  const fs::path saved_run = stem.string() + ".run";
  if (const auto read = read_run_inputs(saved_run);
      read && (read->changed_source() || read->changed_other())) {
    fs::remove(stem.string() + ".json");
    fs::remove_all(saved_run);
  }
  const auto earlier = result_of(task);
  if (!earlier || status_of(*earlier) == "error") fs::remove(stem.string() + ".json");
  if (!task.problem.empty()) publish(stem.string() + ".json", error_report("error", task.problem));

  // Fields end in a zero byte, since paths may hold any other.
  Words fields{std::string(task_format), std::to_string((3 * task.budget.count()) + 60),
               task.folder};
  if (task.is_resumable || !is_temporary_) fields.push_back("--out=" + saved_run.string());
  if (task.is_resumable) fields.emplace_back("--resume");
  fields.insert(fields.end(), task.arguments.begin(), task.arguments.end());
  std::string order;
  for (const std::string& field : fields) order += field + '\0';
  publish(stem.string() + ".order", order);
}

std::optional<json::Object> TaskFolder::result_of(const Task& task) const {
  return read_report(path() / (task.key + ".json"));
}

fs::path aprkit_program() {
  std::error_code error;
  fs::path program = fs::canonical(support_folder() / "aprkit", error);
  if (error) {
    throw Error(
        fmt::format("tasks need the aprkit command, and {} does not lead to it.\nInstall "
                    "aprkit again.",
                    (support_folder() / "aprkit").string()));
  }
  return program;
}

}  // namespace detail

void run_task(const std::filesystem::path& folder, const std::string& key,
              const std::string& workers, const std::stop_token& stop) {
  using namespace detail;
  const std::string stem = fs::absolute(folder / key);
  const char* const next_step = "Only `aprkit batch` and `aprkit repair` start tasks.";
  Words fields;
  std::istringstream order(fs::exists(stem + ".order") ? read_file(stem + ".order") : "");
  for (std::string field; std::getline(order, field, '\0');) fields.push_back(field);
  if (fields.size() < 3 || fields[0] != task_format)
    throw Error(fmt::format("{}.order is no task of this aprkit.\n{}", stem, next_step));

  const fs::path draft = fmt::format("{}.{:x}.draft", stem, std::random_device()());
  Words words{aprkit_program(), "repair", "--quiet", "--jobs=" + workers,
              "--json=" + draft.string()};
  words.insert(words.end(), fields.begin() + 3, fields.end());
  // What a lost attempt left would be refused.
  if (std::ranges::count(fields, "--resume") == 0) fs::remove_all(stem + ".run");
  const ChildEnd end = run_child(words, fields[2], Seconds(std::stod(fields[1])), stop);
  const std::optional<llvm::json::Object> report = read_report(draft);
  // Slurm signals a job's processes one by one, so the repair may have felt it first.
  if (std::getenv("SLURM_JOB_ID") != nullptr)
    std::this_thread::sleep_for(std::chrono::milliseconds(200));
  const bool is_lost = !end.timed_out && (stop.stop_requested() || !end.status ||
                                          (report && report->getString("ended") == "cancelled"));
  if (!is_lost && !end.timed_out && report && end.status <= 1) {
    fs::rename(draft, stem + ".json");
  } else if (!is_lost) {
    publish(stem + ".json", error_report("error", message_in(end)));
  }
  fs::remove(draft);
}

}  // namespace aprkit
