#include "report/saved_run.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <fmt/core.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/JSON.h>

#include <aprkit/aprkit.hpp>
#include <aprkit/error.hpp>

#include "support/json.hpp"

namespace aprkit::detail {
namespace {

constexpr int saved_run_format = 1;
constexpr const char* inputs_name = "run.json";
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

/// A path need not be UTF-8, which JSON must be.
std::string escaped_path(std::string_view path) {
  const bool is_text = llvm::json::isUTF8(path);
  std::string text;
  for (const char byte : path) {
    const auto code = static_cast<unsigned char>(byte);
    text += byte == '%' || (!is_text && code > 127) ? fmt::format("%{:02x}", code)
                                                    : std::string(1, byte);
  }
  return text;
}

std::string unescaped_path(llvm::StringRef text) {
  std::string path;
  for (std::size_t i = 0; i < text.size(); ++i) {
    unsigned code = 0;
    const bool is_escape = text[i] == '%' && !text.substr(i + 1, 2).getAsInteger(16, code);
    path += is_escape ? static_cast<char>(code) : text[i];
    if (is_escape) i += 2;
  }
  return path;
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
  const std::optional<RunInputs> earlier = read_inputs();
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
  for (const auto& [path, digest] : earlier->sources) {
    const fs::path file = earlier->root / path;
    if (fs::is_regular_file(file, error) && to_hex(digest_of(read_file(file))) != digest)
      refuse_change(path);
  }
  recorded_ = earlier;
}

void SavedRun::refuse_change(std::string_view what) const {
  throw Error(
      fmt::format("cannot resume the run in {}: {} changed since.\nUndo that, or start afresh with "
                  "another --out.",
                  folder_.string(), what));
}

std::optional<RunInputs> SavedRun::read_inputs() const {
  const fs::path path = folder_ / inputs_name;
  if (!fs::exists(path)) return std::nullopt;
  llvm::Expected<llvm::json::Value> parsed = parse_json(read_file(path));
  if (!parsed) llvm::consumeError(parsed.takeError());
  const llvm::json::Object* top = parsed ? parsed->getAsObject() : nullptr;
  if (const auto format = top != nullptr ? top->getInteger("format") : std::nullopt;
      format && *format > saved_run_format) {
    throw Error(
        fmt::format("{} has format {}, and this aprkit reads up to {}.\nInstall a newer aprkit, or "
                    "give --out another folder.",
                    path.string(), *format, saved_run_format));
  }
  const llvm::json::Object* sources = top != nullptr ? top->getObject("sources") : nullptr;
  if (sources == nullptr || top->getInteger("format") != saved_run_format)
    throw Error(
        fmt::format("{} is not the record of a run of aprkit.\nGive --out a new or empty folder.",
                    path.string()));

  RunInputs inputs{unescaped_path(top->getString("root").value_or("")),
                   {},
                   top->getString("tests").value_or("").str(),
                   top->getBoolean("splits_tests").value_or(false)};
  for (const auto& [name, digest] : *sources)
    inputs.sources[unescaped_path(name)] = digest.getAsString().value_or("").str();
  return inputs;
}

void SavedRun::remove_results() const {
  fs::remove(folder_ / report_name);
  fs::remove_all(folder_ / tests_name);
  fs::remove_all(folder_ / artefacts_name);
  for (std::size_t number = 1; fs::remove(patch_path(folder_, number));) ++number;
}

Journal& SavedRun::begin(const RunInputs& inputs) {
  if (recorded_) {
    const auto [now, before] = std::ranges::mismatch(inputs.sources, recorded_->sources);
    const bool now_ended = now == inputs.sources.end();
    const bool before_ended = before == recorded_->sources.end();
    if (!now_ended || !before_ended)
      refuse_change(before_ended || (!now_ended && now->first < before->first) ? now->first
                                                                               : before->first);
    if (inputs.tests != recorded_->tests)
      refuse_change("the tests, or the way to build and run them,");
  } else {
    llvm::json::Object sources;
    for (const auto& [path, digest] : inputs.sources) sources[escaped_path(path)] = digest;
    const llvm::json::Value record =
        llvm::json::Object{{"format", saved_run_format},
                           {"root", escaped_path(inputs.root.string())},
                           {"tests", inputs.tests},
                           {"splits_tests", inputs.splits_tests},
                           {"sources", std::move(sources)}};
    // An earlier run's outcomes must be gone before these inputs vouch for them.
    fs::remove(folder_ / journal_name);
    remove_results();
    replace_file(folder_ / inputs_name, llvm::formatv("{0:2}\n", record).str());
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
