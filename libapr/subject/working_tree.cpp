#include "subject/working_tree.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

#include <aprkit/error.hpp>

#include "process/launch.hpp"
#include "process/worker_pool.hpp"
#include "source/edit/file_changes.hpp"
#include "subject/file_kinds.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

constexpr std::uint32_t submodule_mode = 0160000;
constexpr std::uintmax_t largest_changed_file = 256UL << 20U;

/// A linked working tree, or a shared clone, keeps its history in another place.
PoolPlan plan_for_git(const fs::path& root, const Request& request) {
  PoolPlan plan{.use_namespaces = request.use_namespaces,
                .mount_point = "/tmp/.aprkit-run",
                .visible = {root}};
  for (fs::path folder = root; folder.has_relative_path(); folder = folder.parent_path()) {
    for (const char* name : {".git", ".git/objects/info/alternates"}) {
      if (std::error_code ignored; fs::is_regular_file(folder / name, ignored))
        std::ranges::copy(hidden_paths_in(read_file(folder / name)),
                          std::back_inserter(plan.visible));
    }
  }
  return plan;
}

bool lies_in_build_folder(const fs::path& root, const fs::path& path) {
  std::error_code ignored;
  for (fs::path folder = path.parent_path(); !folder.empty(); folder = folder.parent_path()) {
    for (const char* sign :
         {"CMakeCache.txt", "meson-info", "config.status", "CMakeDirectoryInformation.cmake"}) {
      if (fs::exists(root / folder / sign, ignored)) return true;
    }
    if (folder.filename() == "CMakeFiles" || folder.filename() == ".deps" ||
        folder.filename() == ".libs")
      return true;
  }
  return false;
}

class WorkingTree {
public:
  WorkingTree(fs::path root, const Request& request, RunControl& run_control)
      : root_(std::move(root)),
        run_control_(run_control),
        pool_(plan_for_git(root_, request), run_control),
        base_(merge_base_with(request.base)) {}

  std::vector<FileChange> changes() {
    add_tracked();
    add_untracked();
    std::vector<FileChange> all;
    for (auto& [path, change] : changes_) {
      if (changes_anything(change)) all.push_back(std::move(change));
    }
    return all;
  }

private:
  [[nodiscard]] RunResult git(std::vector<std::string> arguments, bool with_errors = false) const {
    // The sandbox is what guards against another owner's settings.
    arguments.insert(arguments.begin(), {"git", "--no-pager", "--no-optional-locks", "-c",
                                         "safe.directory=*", "-c", "core.fsmonitor=false"});
    return pool_.lead().run({std::move(arguments), root_},
                            {.time_limit = Seconds(120), .is_log = with_errors});
  }

  [[nodiscard]] std::string answer_of(const std::vector<std::string>& arguments) const {
    RunResult result = git(arguments);
    if (result.end.succeeded()) return std::move(result.output);
    throw Error(
        fmt::format("`git {}` fails in {}: {}\nCheck that the repository is whole; a partial clone "
                    "must have fetched the base's files.",
                    arguments.front(), root_.string(), tail(git(arguments, true).output, 1, "")));
  }

  [[nodiscard]] std::string merge_base_with(const std::string& revision) const {
    const RunResult found =
        git({"rev-parse", "--verify", "--end-of-options", revision + "^{commit}"}, true);
    if (!found.end.succeeded()) {
      throw Error(fmt::format(
          "git finds no revision '{}' in {}: {}\nGive --base a commit, tag or branch that has been "
          "fetched, such as origin/main.",
          revision, root_.string(),
          found.output.empty() ? "git does not start." : tail(found.output, 1, "")));
    }
    const RunResult base =
        git({"merge-base", std::string(trim(tail(found.output, 1, ""))), "HEAD"});
    if (!base.end.succeeded()) {
      throw Error(
          fmt::format("HEAD and '{}' have no commit in common here.\nIf this is a shallow clone, "
                      "as in CI, fetch "
                      "its history with `git fetch --unshallow`.",
                      revision));
    }
    return std::string(trim(base.output));
  }

  [[nodiscard]] FileChange as_it_is(const std::string& path) const {
    std::error_code error;
    if (fs::file_size(root_ / path, error) > largest_changed_file && !error) {
      throw Error(
          fmt::format("{} has changed, and is larger than 256 MiB.\nAssess a diff that leaves it "
                      "out, with --patch.",
                      path));
    }
    return unchanged_file(root_, path);
  }

  /// As a checkout would write it, with its line ends converted.
  [[nodiscard]] std::string text_at_base(const std::string& path, std::uint32_t mode) const {
    const std::string name = base_ + ":./" + path;
    if (mode != link_mode) {
      if (RunResult filtered = git({"cat-file", "--filters", name}); filtered.end.succeeded())
        return std::move(filtered.output);
    }
    return answer_of({"cat-file", "blob", name});
  }

  void add_tracked() {
    const std::string listing =
        answer_of({"diff", "--raw", "-z", "--no-renames", "--relative", "--no-ext-diff",
                   "--ignore-submodules=dirty", base_, "--"});
    // Each entry is `:OLD-MODE NEW-MODE ...`, and then its path.
    for (llvm::StringRef rest = listing; !rest.empty();) {
      const auto [entry, after] = rest.split('\0');
      const std::string path = after.split('\0').first.str();
      rest = after.split('\0').second;
      std::uint32_t old_mode = absent_mode;
      std::uint32_t new_mode = absent_mode;
      if (entry.substr(1, 6).getAsInteger(8, old_mode) ||
          entry.substr(8, 6).getAsInteger(8, new_mode))
        continue;
      if (old_mode == submodule_mode || new_mode == submodule_mode) {
        run_control_.log(LogLevel::warning,
                         fmt::format("the submodule {} has changed, which is not assessed: both "
                                     "versions are built with it as it is now",
                                     path));
        continue;
      }
      FileChange& change = changes_[path] = as_it_is(path);
      change.before = old_mode == absent_mode ? "" : text_at_base(path, old_mode);
      // git may have been told that this file system's modes mean nothing.
      if (old_mode != new_mode) change.old_mode = old_mode;
    }
  }

  /// A header or a part of the build that the older version names too was made by its configure
  /// step.
  [[nodiscard]] bool is_newly_named(const fs::path& file) const {
    const auto names = [&](const std::string& text) {
      return text.find(file.filename().native()) != std::string::npos;
    };
    return std::ranges::any_of(changes_,
                               [&](const auto& each) { return names(each.second.after); }) &&
           !git({"grep", "-qwF", "-e", file.filename(), base_, "--", "."}).end.succeeded();
  }

  void add_untracked() {
    const std::string listing = answer_of({"ls-files", "-z", "--others", "--exclude-standard"});
    // Build tools read these unasked, and seldom write them.
    static const llvm::Regex is_always_read(
        R"(^(GNUmakefile|CMakeLists\.txt|meson\.build|Makefile\.am)$)");
    std::vector<fs::path> maybe_generated;
    const auto add = [&](const std::string& path) {
      FileChange change = as_it_is(path);
      if (deletes(change) || change.after.starts_with("\177ELF") ||
          change.after.starts_with("!<arch>"))
        return;
      change.before.clear();
      change.old_mode = absent_mode;
      changes_.try_emplace(path, std::move(change));
    };
    for (const llvm::StringRef name : llvm::split(listing, '\0')) {
      const fs::path path = name.str();
      const FileKind kind = kind_by_name(path);
      const bool is_output = path.extension() == ".log" || path.extension() == ".trs" ||
                             path.extension() == ".d" || path.extension() == ".lo" ||
                             path.extension() == ".la";
      if (kind == FileKind::document || kind == FileKind::other || is_output ||
          lies_in_build_folder(root_, path))
        continue;
      if (path == "aprkit.toml") {
        run_control_.log(LogLevel::warning,
                         "git does not track aprkit.toml, so it is obeyed and not reviewed; check "
                         "that it is yours");
      } else if (path.extension() == ".h" ||
                 (kind == FileKind::build && !is_always_read.match(path.filename().native()))) {
        maybe_generated.push_back(path);
      } else {
        add(path);
      }
    }
    for (const fs::path& path : maybe_generated) {
      if (is_newly_named(path)) add(path);
    }
  }

  fs::path root_;
  RunControl& run_control_;
  WorkerPool pool_;
  std::string base_;
  std::map<std::string, FileChange> changes_;
};

}  // namespace

std::vector<FileChange> changes_since_base(const fs::path& root, const Request& request,
                                           RunControl& run_control) {
  run_control.set_activity("reading the change");
  return WorkingTree(root, request, run_control).changes();
}

}  // namespace aprkit::detail
