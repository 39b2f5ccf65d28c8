#include "review/code_lines.hpp"

#include <algorithm>
#include <set>

#include <llvm/ADT/StringExtras.h>

#include "source/syntax/tokens.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

std::string with_single_spaces(std::string_view text) {
  llvm::SmallVector<llvm::StringRef> words;
  llvm::SplitString(text, words);
  return llvm::join(words, " ");
}

/// How many conditionals deep the text after the token lies within an `#if 0`.
int skipped_depth_after(const Token& token, int depth) {
  const std::string_view directive = token.directive_name();
  if (depth == 0) {
    const llvm::StringRef condition = llvm::StringRef(token.text).split("if").second;
    return directive == "if" && condition.split('/').first.trim() == "0" ? 1 : 0;
  }
  if (directive.starts_with("if")) return depth + 1;
  return directive == "endif" || (depth == 1 && directive.starts_with("el")) ? depth - 1 : depth;
}

/// A call that goes on over several lines is one.
std::vector<CodeLine> lines_of_c(std::string_view text) {
  std::vector<CodeLine> lines;
  std::size_t end = 0;
  int depth = 0;
  int skipped_depth = 0;
  for (const Token& token : tokenize(text).list) {
    const bool was_skipping = skipped_depth > 0;
    skipped_depth = skipped_depth_after(token, skipped_depth);
    if (was_skipping || skipped_depth > 0) continue;
    const bool is_directive = !token.directive_name().empty();
    const bool is_on_new_line =
        text.substr(end, token.begin - end).find('\n') != std::string_view::npos;
    if (lines.empty() || (is_on_new_line && (depth <= 0 || is_directive)))
      lines.push_back({"", token.begin});
    if (!lines.back().text.empty() && token.begin > end) lines.back().text += ' ';
    lines.back().text += is_directive ? with_single_spaces(token.text) : std::string(token.text);
    if (token == "{") depth = 0;
    if (token == "(") ++depth;
    if (token == ")") --depth;
    end = token.end();
  }
  return lines;
}

std::vector<CodeLine> lines_of_other(const ChangedFile& file, std::string_view text) {
  std::vector<CodeLine> lines;
  for (const std::string_view line :
       file.lines.empty() ? std::vector<std::string_view>() : split_lines(text)) {
    if (!trim(line).empty() && !trim(line).starts_with('#'))
      lines.push_back(
          {with_single_spaces(line), static_cast<std::size_t>(line.begin() - text.begin())});
  }
  return lines;
}

std::vector<CodeLine> lines_not_in(std::vector<CodeLine> lines,
                                   const std::vector<CodeLine>& others) {
  std::multiset<std::string> left;
  for (const CodeLine& line : others) left.insert(replace_all(line.text, " ", ""));
  std::erase_if(lines, [&](const CodeLine& line) {
    const auto alike = left.find(replace_all(line.text, " ", ""));
    if (alike == left.end()) return false;
    left.erase(alike);
    return true;
  });
  return lines;
}

/// Of lines that are alike, those within the changed ranges are left unmatched.
void put_changed_last(std::vector<CodeLine>& lines, const ChangedFile& file,
                      ByteRange Replacement::* side) {
  std::ranges::stable_partition(lines, [&](const CodeLine& line) {
    const auto later = std::ranges::upper_bound(
        file.lines, line.offset, {}, [&](const Replacement& each) { return (each.*side).begin; });
    return later == file.lines.begin() || line.offset >= (*std::prev(later).*side).end;
  });
}

}  // namespace

LineChanges::LineChanges(const ChangedFile& file) {
  const auto read = [&](std::string_view text, std::string& whole) {
    std::vector<CodeLine> lines = file.code ? lines_of_c(text) : lines_of_other(file, text);
    for (const CodeLine& line : lines) whole.append(line.text).append(1, '\n');
    return lines;
  };
  std::vector<CodeLine> before = read(file.change->before, old_text);
  std::vector<CodeLine> after = read(file.change->after, new_text);
  put_changed_last(before, file, &Replacement::before);
  put_changed_last(after, file, &Replacement::after);
  removed = lines_not_in(before, after);
  added = lines_not_in(after, before);
  std::ranges::sort(removed, {}, &CodeLine::offset);
  std::ranges::sort(added, {}, &CodeLine::offset);
}

}  // namespace aprkit::detail
