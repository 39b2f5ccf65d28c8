#include "report/source_view.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include <aprkit/error.hpp>

#include "support/text.hpp"

namespace aprkit::detail {
namespace {

struct LineMark {
  /// From 0 to 1.
  double heat = 0;
  Markup note;
  /// Part of the line, as the report has it.
  std::string quoted;
};

using FileMarks = std::map<std::size_t, LineMark>;

/// A report may come from elsewhere, and must not draw other kinds of file into a page.
std::string source_at(const fs::path& path) {
  std::error_code error;
  const fs::path file = fs::canonical(path, error);
  if (error || (file.extension() != ".c" && file.extension() != ".h") || !fs::is_regular_file(file))
    return {};
  try {
    return read_file(file);
  } catch (const Error&) {
    return {};
  }
}

Markup source_row(std::size_t line, std::string_view text, const LineMark& mark) {
  return element("tr", {{"style", fmt::format("--heat:{:.2f}", std::clamp(mark.heat, 0.0, 1.0))}},
                 element("th", std::to_string(line)) +
                     element("td", element("code", std::string(trim_end(text)))) +
                     element("td", mark.note)) +
         "\n";
}

Markup marked_file(const fs::path& path, const FileMarks& marks) {
  constexpr std::size_t reach = 4;
  const std::string source = source_at(path);
  const std::vector<std::string_view> lines = split_lines(source);
  const bool is_current = std::ranges::all_of(marks, [&](const auto& each) {
    return each.first - 1 < lines.size() &&
           as_utf8(lines[each.first - 1]).find(each.second.quoted) != std::string::npos;
  });
  Markup rows;
  if (!is_current) {
    for (const auto& [line, mark] : marks) rows += source_row(line, mark.quoted, mark);
    return rows;
  }
  std::size_t last_shown = 0;
  for (std::size_t line = 1; line <= lines.size(); ++line) {
    const auto near = marks.lower_bound(line - std::min(line, reach));
    if (near == marks.end() || near->first > line + reach) continue;
    if (line != last_shown + 1) rows += element("tr", element("th", "⋮"));
    const auto own = marks.find(line);
    rows += source_row(line, lines[line - 1], own != marks.end() ? own->second : LineMark());
    last_shown = line;
  }
  return rows;
}

Markup marked_files(const std::map<std::string, FileMarks>& files, const fs::path& root) {
  Markup views;
  for (const auto& [path, marks] : files) {
    views += element("h3", path) +
             element("table", {{"class", "source"}}, marked_file(root / path, marks));
  }
  return views;
}

const char* kind_of_diff_line(std::string_view line) {
  if (line.starts_with("--- a/") || line.starts_with("+++ b/") || line.starts_with("@@"))
    return "place";
  if (line.starts_with('+')) return "added";
  return line.starts_with('-') ? "removed" : "kept";
}

}  // namespace

Markup diff_view(const std::string& diff) {
  Markup lines;
  for (const std::string_view line : split_lines(diff))
    lines += element("span", {{"class", kind_of_diff_line(line)}}, replace_all(line, "\r\n", "\n"));
  return element("pre", {{"class", "diff"}}, lines);
}

Markup suspicion_view(Fields locations, const fs::path& root) {
  const std::vector<Fields> all = locations.items();
  std::map<std::string, FileMarks> files;
  for (const Fields each : all) {
    const double score = each["score"].number();
    const double best = std::max(all.front()["score"].number(), 1e-300);
    files[each["file"].text()][each["line"].whole()] = {score / best, fmt::format("{:.3f}", score),
                                                        each["text"].text()};
  }
  if (files.empty()) return {};
  return element("p", "The stronger its colour, the more suspicious a line is.") +
         marked_files(files, root);
}

Markup notes_view(std::span<const LineNote> notes, const fs::path& root) {
  std::map<std::string, FileMarks> files;
  for (const auto& [file, line, heat, label, code, text] : notes) {
    LineMark& mark = files[file][line];
    mark.heat = std::max(mark.heat, heat);
    if (!code.empty()) mark.quoted = trim(std::string_view(code).substr(0, code.find('\n')));
    mark.note += element("div", (label.empty() ? Markup() : badge(label) + " ") +
                                    (code.empty() ? Markup() : element("code", code) + " ") + text);
  }
  return marked_files(files, root);
}

}  // namespace aprkit::detail
