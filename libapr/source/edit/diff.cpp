#include "source/edit/diff.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

#include <fmt/format.h>

#include "source/edit/file_changes.hpp"
#include "source/edit/matching.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

constexpr std::size_t context_lines = 3;

/// Git's quoting of a name that holds more than plain characters, which `patch` reads too.
std::string header_name(const std::string& path) {
  const auto is_special = [](char character) {
    return static_cast<unsigned char>(character) < ' ' || character == '"' || character == '\\';
  };
  if (std::ranges::none_of(path, is_special)) {
    return path.find(' ') == std::string::npos ? path : path + '\t';
  }
  std::string quoted = "\"";
  for (const char character : path) {
    quoted += is_special(character) ? fmt::format("\\{:03o}", static_cast<int>(character))
                                    : std::string(1, character);
  }
  return quoted + '"';
}

std::string line_span(std::span<const MatchedPiece> earlier, std::span<const MatchedPiece> hunk,
                      char absent) {
  const auto count = [&](std::span<const MatchedPiece> lines) {
    return std::ranges::count_if(lines,
                                 [&](const MatchedPiece& line) { return line.mark != absent; });
  };
  return fmt::format("{},{}", count(earlier) + (count(hunk) > 0 ? 1 : 0), count(hunk));
}

void write_hunk(std::span<const MatchedPiece> lines, std::size_t begin, std::size_t end,
                std::string& diff) {
  const auto earlier = lines.first(begin);
  const auto hunk = lines.subspan(begin, end - begin);
  diff +=
      fmt::format("@@ -{} +{} @@\n", line_span(earlier, hunk, '+'), line_span(earlier, hunk, '-'));
  for (const auto& [mark, text] : hunk) {
    diff.append(1, mark).append(text);
    if (!text.ends_with('\n')) diff += "\n\\ No newline at end of file\n";
  }
}

std::string old_name_of(const FileChange& change) {
  return creates(change) ? "/dev/null" : header_name("a/" + change.path);
}

std::string new_name_of(const FileChange& change) {
  return deletes(change) ? "/dev/null" : header_name("b/" + change.path);
}

void write_git_header(const FileChange& change, std::string& diff) {
  diff += fmt::format("diff --git {} {}\n", trim_end(header_name("a/" + change.path)),
                      trim_end(header_name("b/" + change.path)));
  if (creates(change)) {
    diff += fmt::format("new file mode {:o}\n", change.new_mode);
  } else if (deletes(change)) {
    diff += fmt::format("deleted file mode {:o}\n", change.old_mode);
  } else if (change.old_mode != change.new_mode) {
    diff += fmt::format("old mode {:o}\nnew mode {:o}\n", change.old_mode, change.new_mode);
  }
}

void write_file_diff(const FileChange& change, std::string& diff) {
  if (fs::path(change.path).extension() != ".c" && fs::path(change.path).extension() != ".h" &&
      (is_binary_text(change.before) || is_binary_text(change.after))) {
    diff += fmt::format("Binary files {} and {} differ\n", trim_end(old_name_of(change)),
                        trim_end(new_name_of(change)));
    return;
  }
  const Pieces before = split_lines(change.before);
  const Pieces after = split_lines(change.after);
  const std::vector<MatchedPiece> lines = match(before, after);
  diff += fmt::format("--- {}\n+++ {}\n", old_name_of(change), new_name_of(change));
  for (std::size_t first = 0; first < lines.size(); ++first) {
    if (lines[first].mark == ' ') continue;
    std::size_t last = first;
    for (std::size_t i = first; i < lines.size() && i <= last + (2 * context_lines) + 1; ++i) {
      if (lines[i].mark != ' ') last = i;
    }
    write_hunk(lines, first - std::min(first, context_lines),
               std::min(last + 1 + context_lines, lines.size()), diff);
    first = last;
  }
}

}  // namespace

std::string unified_diff(std::span<const FileChange> changes) {
  std::string diff;
  const bool needs_git_form = std::ranges::any_of(
      changes, [](const FileChange& change) { return change.old_mode != change.new_mode; });
  for (const FileChange& change : changes) {
    if (needs_git_form && changes_anything(change)) write_git_header(change, diff);
    if (change.before != change.after) write_file_diff(change, diff);
  }
  return diff;
}

}  // namespace aprkit::detail
