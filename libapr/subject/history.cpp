#include "subject/history.hpp"

#include <charconv>
#include <limits>

#include <fmt/format.h>

#include <aprkit/error.hpp>

#include "support/text.hpp"

namespace aprkit::detail {

std::vector<LineRange> changed_lines_in(std::string_view diff) {
  std::vector<LineRange> ranges;
  for (std::string_view line : split_lines(diff)) {
    const std::size_t plus = line.find(" +");
    if (!line.starts_with("@@ -") || plus == std::string_view::npos) continue;
    line.remove_prefix(plus + 2);
    std::size_t first = 0;
    std::size_t count = 1;
    const char* end = std::from_chars(line.begin(), line.end(), first).ptr;
    if (end != line.end() && *end == ',') std::from_chars(end + 1, line.end(), count);
    ranges.push_back({first, count == 0 ? first + 1 : first + count - 1});
  }
  return ranges;
}

History::History(Worker& worker, fs::path root, const std::string& revision)
    : worker_(worker), root_(std::move(root)) {
  const RunResult found =
      git({"rev-parse", "--verify", "--end-of-options", revision + "^{commit}"}, true);
  if (!found.end.succeeded()) {
    throw Error(
        fmt::format("git finds no revision '{}' in {}: {}\nGive --since a commit, tag or branch of "
                    "a git repository.",
                    revision, root_.string(),
                    found.output.empty() ? "git does not start." : tail(found.output, 1, "")));
  }
  commit_ = trim(tail(found.output, 1, ""));
}

RunResult History::git(std::vector<std::string> arguments, bool with_errors) const {
  arguments.insert(arguments.begin(),
                   {"git", "--no-pager", "--no-optional-locks", "--literal-pathspecs"});
  // A copy at another path would not find a repository that lies above the project.
  return worker_.run_as_given({std::move(arguments), root_},
                              {.time_limit = Seconds(120), .is_log = with_errors});
}

std::vector<LineRange> History::changed_lines(const Snapshot& unpatched,
                                              const std::string& path) const {
  // In the sandbox, the root shows whatever build the worker had last.
  worker_.load(unpatched);
  if (!git({"cat-file", "-e", commit_ + ":./" + path}).end.succeeded())
    return {{1, std::numeric_limits<std::size_t>::max()}};
  return changed_lines_in(
      git({"diff", "--unified=0", "--inter-hunk-context=0", "--no-color", "--no-ext-diff",
           "--no-textconv", "--text", "--ignore-space-change", commit_, "--", path})
          .output);
}

}  // namespace aprkit::detail
