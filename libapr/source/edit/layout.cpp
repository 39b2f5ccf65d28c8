#include "source/edit/layout.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace aprkit::detail {

std::size_t Layout::line_start(std::size_t offset) const {
  return *std::prev(std::ranges::upper_bound(file_.line_starts, offset));
}

std::size_t Layout::skip_blanks(std::size_t offset) const {
  return std::min(text_.find_first_not_of(" \t", offset), text_.size());
}

std::string_view Layout::line_break(std::size_t offset) const {
  std::size_t end = text_.find('\n', offset);
  if (end == std::string_view::npos) end = text_.rfind('\n');
  return end != std::string_view::npos && end > 0 && text_[end - 1] == '\r' ? "\r\n" : "\n";
}

std::string_view Layout::margin(std::size_t offset) const {
  const std::size_t start = line_start(offset);
  return text_.substr(start, skip_blanks(start) - start);
}

bool Layout::starts_line(std::size_t offset) const {
  return skip_blanks(line_start(offset)) == offset;
}

std::optional<std::size_t> Layout::end_of_line_after(std::size_t offset) const {
  std::size_t end = std::min(text_.find('\n', offset), text_.size());
  const Tokens rest = tokenize(text_.substr(offset, end + 1 - offset));
  if (!rest.list.empty() || rest.ends_open) return std::nullopt;
  if (end > offset && text_[end - 1] == '\r') --end;
  if (end > offset && text_[end - 1] == '\\') return std::nullopt;
  return end;
}

std::string Layout::indent(std::string_view statements, std::string_view margin,
                           std::size_t offset) const {
  std::string result;
  bool needs_margin = false;
  for (std::string_view line : split_lines(statements)) {
    const bool breaks = line.ends_with('\n');
    if (breaks) line.remove_suffix(line.ends_with("\r\n") ? 2 : 1);
    if (needs_margin && !line.empty() && !line.starts_with('#')) result += margin;
    result.append(line).append(breaks ? line_break(offset) : "");
    needs_margin = !line.ends_with('\\');
  }
  return result;
}

ByteRange Layout::with_surrounding_space(ByteRange range) const {
  const std::size_t next = skip_blanks(range.end);
  const std::string_view line_end = line_break(next);
  if (!text_.substr(next).starts_with(line_end)) return {range.begin, next};
  if (starts_line(range.begin)) return {line_start(range.begin), next + line_end.size()};
  return {text_.find_last_not_of(" \t", range.begin - 1) + 1, range.end};
}

std::optional<std::string> Layout::own_line_brace_offset() const {
  int majority = 0;
  std::string offset;
  for (const auto& function : file_.functions) {
    for (const NodeRecord& node : function->nodes) {
      if (node.kind != NodeKind::block || node.site == no_site || node.parent == nullptr ||
          stands_in_block(node)) {
        continue;
      }
      const bool own_line = starts_line(node.range.begin);
      majority += own_line ? 1 : -1;
      const std::string_view inner = margin(node.range.begin);
      const std::string_view outer = margin(node.parent->range.begin);
      if (own_line && inner.starts_with(outer)) offset = inner.substr(outer.size());
    }
  }
  return majority > 0 ? std::optional(offset) : std::nullopt;
}

bool Layout::cuddles_else() const {
  int majority = 0;
  const std::vector<Token>& tokens = file_.tokens.list;
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    if (tokens[i] == "else" && tokens[i - 1] == "}") {
      majority += starts_line(tokens[i].begin) ? -1 : 1;
    }
  }
  return majority >= 0;
}

}  // namespace aprkit::detail
