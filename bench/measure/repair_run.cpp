#include "repair_run.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <llvm/Support/Base64.h>
#include <llvm/Support/JSON.h>

#include "process.hpp"
#include "subject.hpp"

namespace bench {
namespace {

/// Returns the arguments that name the copy.
std::vector<std::string> copy_subject(const fs::path& subject, const TemporaryFolder& folder,
                                      const Options& options) {
  if (fs::is_regular_file(subject)) {
    fs::copy_file(subject, folder / "buggy.c");
    return {"buggy.c", "--entry=main", "--exclude=main", "--compare=" + options.compare};
  }
  if (has_makefile(subject)) {
    fs::copy(subject, folder / "project", fs::copy_options::recursive);
    return {"--project=project", "--build=make", "--test=sh check.sh {}",
            "--test-names=project/names", "--no-cache"};
  }
  copy_visible_parts(subject, folder.path());
  return {"buggy.c", "--tests=tests", "--compare=" + options.compare};
}

/// Leaves report.json and errors.txt in the folder.
Ending run_aprkit(const char* action, const fs::path& subject, const TemporaryFolder& folder,
                  const Options& options, const std::vector<std::string>& more) {
  std::vector<std::string> words = {fs::read_symlink("/proc/self/exe").replace_filename("aprkit"),
                                    action, "--json=report.json", "--quiet",
                                    fmt::format("--budget={:.0f}ms", options.seconds * 1000)};
  std::ranges::move(copy_subject(subject, folder, options), std::back_inserter(words));
  if (options.jobs > 0) words.push_back(fmt::format("--jobs={}", options.jobs));
  words.insert(words.end(), more.begin(), more.end());
  return run({.words = words,
              .folder = folder.path(),
              .errors = folder / "errors.txt",
              .time_limit = (2 * options.seconds) + 30,
              .pinned = options.jobs == 1});
}

std::optional<std::string> diff_of(const llvm::json::Object* patch) {
  if (patch == nullptr) return {};
  if (const auto encoded = patch->getString("diff_base64")) {
    std::vector<char> bytes;
    if (llvm::errorToBool(llvm::decodeBase64(*encoded, bytes))) return {};
    return std::string(bytes.begin(), bytes.end());
  }
  if (const auto text = patch->getString("diff")) return text->str();
  return {};
}

RepairRun read_report(const std::string& text, const Ending& ending) {
  auto parsed = llvm::json::parse(text);
  if (!parsed) return {.error = "the report is not JSON: " + llvm::toString(parsed.takeError())};
  const llvm::json::Object* report = parsed->getAsObject();
  if (report == nullptr || report->getInteger("format") != 1)
    return {.error = "the report is not in format 1"};
  const llvm::json::Object* stats = report->getObject("stats");
  const llvm::json::Array* patches = report->getArray("patches");
  if (stats == nullptr || patches == nullptr) return {.error = "the report lacks stats or patches"};
  const Figure total = stats->getNumber("seconds");
  const Figure setup = stats->getNumber("setup_seconds");
  if (!total || !setup) return {.error = "the report lacks its times"};

  RepairRun result{.is_exhausted = stats->getBoolean("exhausted").value_or(false),
                   .patches = static_cast<double>(patches->size()),
                   .candidates = stats->getNumber("candidates"),
                   .test_runs = stats->getNumber("test_runs"),
                   .wall_seconds = ending.seconds,
                   .setup_seconds = setup,
                   .search_seconds = *total - *setup,
                   .peak_mib = ending.peak_mib};
  if (!patches->empty()) result.patch = diff_of(patches->front().getAsObject());
  if (result.patch.has_value() != (ending.status == 0))
    return {.error = "the exit status and the report disagree on whether there is a patch"};
  if (const Figure first = stats->getNumber("first_patch_seconds"); first && result.patch) {
    result.search_to_patch_seconds = *first - *setup;
    result.first_patch_seconds = *first + (ending.seconds - *total);
  }
  return result;
}

RepairRun outcome_in(const TemporaryFolder& folder, const Ending& ending) {
  if (!ending.status) return {.error = "aprkit crashed, or ran far beyond its budget"};
  if (*ending.status > 1 || !fs::exists(folder / "report.json")) {
    const std::string errors = read_file(folder / "errors.txt");
    return {.error = fmt::format("aprkit exited with status {}: {}", *ending.status,
                                 errors.substr(0, errors.find('\n')))};
  }
  return read_report(read_file(folder / "report.json"), ending);
}

}  // namespace

RepairRun repair(const fs::path& subject, const Options& options,
                 const std::vector<std::string>& more) {
  std::vector<std::string> words = more;
  words.insert(words.end(), options.repair_options.begin(), options.repair_options.end());
  const TemporaryFolder folder;
  RepairRun result = outcome_in(folder, run_aprkit("repair", subject, folder, options, words));
  if (!result.error.empty())
    fmt::print(stderr, "{}: {}\n", subject.filename().string(), result.error);
  return result;
}

RepairRun repair_all(const fs::path& subject, const Options& options,
                     std::vector<std::string> more) {
  more.emplace_back("--all");
  const auto sets_limit = [](const std::string& word) { return word.starts_with("--max-patches"); };
  if (std::ranges::none_of(options.repair_options, sets_limit))
    more.emplace_back("--max-patches=1");
  return repair(subject, options, more);
}

llvm::json::Value analyze(const char* analysis, const fs::path& subject, const Options& options,
                          const std::vector<std::string>& more) {
  const TemporaryFolder folder;
  std::vector<std::string> words = options.repair_options;
  words.insert(words.end(), more.begin(), more.end());
  if (run_aprkit(analysis, subject, folder, options, words).status.value_or(2) <= 1)
    return llvm::expectedToOptional(llvm::json::parse(read_file(folder / "report.json")))
        .value_or(nullptr);
  fmt::print(stderr, "{}: {}", subject.filename().string(), read_file(folder / "errors.txt"));
  return nullptr;
}

Figure statistic(const llvm::json::Value& report, const char* name) {
  const llvm::json::Object* fields = report.getAsObject();
  const llvm::json::Object* stats = fields != nullptr ? fields->getObject("stats") : nullptr;
  return stats != nullptr ? stats->getNumber(name) : std::nullopt;
}

Figure setup_peak_mib(const fs::path& subject, const Options& options) {
  const TemporaryFolder folder;
  const Ending ending = run_aprkit("localize", subject, folder, options, {});
  return ending.status == 0 ? Figure(ending.peak_mib) : std::nullopt;
}

}  // namespace bench
