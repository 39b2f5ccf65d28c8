#include "report/saved_run.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <fmt/format.h>

#include <aprkit/aprkit.hpp>
#include <aprkit/error.hpp>

namespace aprkit::detail {
namespace {

constexpr const char* journal_name = "journal";
constexpr const char* report_name = "report.json";
constexpr const char* tests_name = "tests";
constexpr const char* artefacts_name = "artefacts";
constexpr const char* staged_name = ".aprkit-staged";

void replace_file(const fs::path& path, std::string_view contents) {
  const fs::path staged = path.parent_path() / staged_name;
  fs::remove(staged);
  write_file(staged, contents);
  const Descriptor file(::open(staged.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file || ::fsync(file.get()) != 0 || ::rename(staged.c_str(), path.c_str()) != 0)
    throw Error(fmt::format("cannot write {}: {}.\nMake room there, and go on with --resume.",
                            path.string(), last_error()));
}

fs::path patch_path(const fs::path& folder, std::size_t number) {
  return folder / fmt::format("patch-{}.diff", number);
}

}  // namespace

SavedRun::SavedRun(const Request& request) : folder_(request.out) {
  std::error_code error;
  fs::create_directories(folder_, error);
  lock_ = Descriptor(::open(folder_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!lock_ || ::access(folder_.c_str(), W_OK) != 0) {
    throw Error(
        fmt::format("cannot keep the run in {}: {}.\nGive --out a folder that you can write to.",
                    folder_.string(), error ? error.message() : last_error()));
  }
  if (::flock(lock_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    throw Error(
        fmt::format("another aprkit is using {}.\nWait for it, or give --out another folder.",
                    folder_.string()));

  fs::remove(folder_ / staged_name, error);
  const std::optional<RunInputs> earlier = read_run_inputs(folder_);
  if (!earlier && !fs::is_empty(folder_))
    throw Error(
        fmt::format("{} holds files, and no run of aprkit.\nGive --out a new or empty folder.",
                    folder_.string()));
  if (earlier && !request.resume && !fs::exists(folder_ / report_name)) {
    throw Error(fmt::format(
        "{} holds a run that did not end.\nAdd --resume to go on with it, or remove the folder.",
        folder_.string()));
  }
  if (!earlier || !request.resume) return;
  // This much can be told before the build.
  if (const auto path = earlier->changed_source()) refuse_change(*path);
  recorded_ = earlier;
}

void SavedRun::refuse_change(std::string_view what) const {
  throw Error(
      fmt::format("cannot resume the run in {}: {} changed since.\nUndo that, or start afresh with "
                  "another --out.",
                  folder_.string(), what));
}

void SavedRun::remove_results() const {
  fs::remove(folder_ / report_name);
  fs::remove_all(folder_ / tests_name);
  fs::remove_all(folder_ / artefacts_name);
  for (std::size_t number = 1; fs::remove(patch_path(folder_, number));) ++number;
}

Journal& SavedRun::begin(const RunInputs& inputs, RunControl& run_control) {
  if (recorded_) {
    const auto [now, before] = std::ranges::mismatch(inputs.sources, recorded_->sources);
    const bool now_ended = now == inputs.sources.end();
    const bool before_ended = before == recorded_->sources.end();
    if (!now_ended || !before_ended)
      refuse_change(before_ended || (!now_ended && now->first < before->first) ? now->first
                                                                               : before->first);
    if (inputs.tests != recorded_->tests)
      refuse_change("the tests, or the way to build and run them,");
  }
  // Nothing tells whether the build or a test reads such a file, so its change is no refusal.
  const auto other = recorded_ ? recorded_->changed_other() : std::nullopt;
  if (other)
    run_control.log(LogLevel::warning, *other + " changed since the run began, so it starts again");
  if (!recorded_ || other) {
    // An earlier run's outcomes must be gone before these inputs vouch for them.
    fs::remove(folder_ / journal_name);
    remove_results();
    replace_file(folder_ / run_inputs_name, record_of(inputs));
  }
  journal_ = std::make_unique<Journal>(folder_ / journal_name);
  return *journal_;
}

void SavedRun::save_artefact(const std::string& name, std::string_view contents) const {
  std::error_code ignored;
  fs::create_directory(folder_ / artefacts_name, ignored);
  replace_file(folder_ / artefacts_name / name, contents);
}

void SavedRun::finish(const RepairReport& report) const {
  // A run that ended during set-up has nothing to add, and must not hide what an earlier one found.
  if (!journal_ || (report.patches.empty() && recorded_ && fs::exists(patch_path(folder_, 1))))
    return;
  for (std::size_t i = 0; i < report.patches.size(); ++i)
    replace_file(patch_path(folder_, i + 1), report.patches[i].diff);
  for (std::size_t number = report.patches.size() + 1; fs::remove(patch_path(folder_, number));)
    ++number;
  save_tests(report.rejected, report.answers, folder_ / tests_name);
  replace_file(folder_ / report_name, to_json(report));
}

}  // namespace aprkit::detail
