#include "edit/diff.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

#include <fmt/core.h>

#include "support/text.hpp"

namespace aprkit::detail {
namespace {

using Lines = std::vector<std::string_view>;

struct DiffLine {
  char mark;
  std::string_view text;
};

constexpr std::size_t context_lines = 3;

/// Myers' algorithm. Time and memory grow with the square of the number of changed lines.
class LineMatcher {
public:
  LineMatcher(const Lines& before, const Lines& after) : before_(before), after_(after) {}

  std::vector<DiffLine> run() {
    while (!extend()) {
    }
    std::vector<DiffLine> lines;
    std::size_t old_line = before_.size();
    std::size_t new_line = after_.size();
    for (std::size_t cost = furthest_.size() - 1; cost > 0; --cost) {
      const std::size_t removals = (cost + old_line - new_line) / 2;
      const std::size_t start = start_of(cost, removals);
      for (; old_line > start; --new_line) lines.push_back({' ', before_[--old_line]});
      lines.push_back(ends_by_adding(cost, removals) ? DiffLine{'+', after_[--new_line]}
                                                     : DiffLine{'-', before_[--old_line]});
    }
    while (old_line > 0) lines.push_back({' ', before_[--old_line]});
    std::ranges::reverse(lines);
    return lines;
  }

private:
  [[nodiscard]] bool ends_by_adding(std::size_t cost, std::size_t removals) const {
    const auto& cheaper = furthest_[cost - 1];
    return removals == 0 || (removals < cost && cheaper[removals - 1] < cheaper[removals]);
  }

  [[nodiscard]] std::size_t start_of(std::size_t cost, std::size_t removals) const {
    if (cost == 0) return 0;
    const auto& cheaper = furthest_[cost - 1];
    return ends_by_adding(cost, removals) ? cheaper[removals] : cheaper[removals - 1] + 1;
  }

  /// Allows one more change; true once both ends are reached.
  bool extend() {
    const std::size_t cost = furthest_.size();
    std::vector<std::size_t> row;
    bool finished = false;
    for (std::size_t removals = 0; removals <= cost; ++removals) {
      std::size_t old_line = start_of(cost, removals);
      std::size_t new_line = old_line + cost - (2 * removals);
      while (old_line < before_.size() && new_line < after_.size() &&
             before_[old_line] == after_[new_line]) {
        ++old_line;
        ++new_line;
      }
      row.push_back(old_line);
      finished = finished || (old_line == before_.size() && new_line == after_.size());
    }
    furthest_.push_back(std::move(row));
    return finished;
  }

  const Lines& before_;
  const Lines& after_;
  /// [cost][removals]: how many old lines that many changes can get through.
  std::vector<std::vector<std::size_t>> furthest_;
};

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

std::string line_span(std::span<const DiffLine> earlier, std::span<const DiffLine> hunk,
                      char absent) {
  const auto count = [&](std::span<const DiffLine> lines) {
    return std::ranges::count_if(lines, [&](const DiffLine& line) { return line.mark != absent; });
  };
  return fmt::format("{},{}", count(earlier) + (count(hunk) > 0 ? 1 : 0), count(hunk));
}

void write_hunk(std::span<const DiffLine> lines, std::size_t begin, std::size_t end,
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

void write_file_diff(const FileChange& change, std::string& diff) {
  const Lines before = split_lines(change.before);
  const Lines after = split_lines(change.after);
  const std::vector<DiffLine> lines = LineMatcher(before, after).run();
  diff += fmt::format("--- {}\n+++ {}\n", header_name("a/" + change.path),
                      header_name("b/" + change.path));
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
  for (const FileChange& change : changes) {
    if (change.before != change.after) write_file_diff(change, diff);
  }
  return diff;
}

}  // namespace aprkit::detail
