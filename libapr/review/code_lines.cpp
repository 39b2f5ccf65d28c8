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

/// A call that goes on over several lines is one.
std::vector<CodeLine> lines_of_c(std::string_view text) {
  std::vector<CodeLine> lines;
  std::size_t end = 0;
  int depth = 0;
  int skipped_depth = 0;
  for (const Token& token : tokenize(text).list) {
    const std::string_view directive = token.directive_name();
    if (skipped_depth > 0) {
      skipped_depth += directive.starts_with("if") ? 1 : 0;
      skipped_depth -=
          directive == "endif" || (skipped_depth == 1 && directive.starts_with("el")) ? 1 : 0;
    } else if (directive == "if" &&
               llvm::StringRef(token.text).split("if").second.split('/').first.trim() == "0") {
      skipped_depth = 1;
    } else {
      const bool is_on_new_line =
          text.substr(end, token.begin - end).find('\n') != std::string_view::npos;
      if (lines.empty() || (is_on_new_line && (depth <= 0 || !directive.empty())))
        lines.push_back({"", token.begin});
      if (!lines.back().text.empty() && token.begin > end) lines.back().text += ' ';
      lines.back().text +=
          directive.empty() ? std::string(token.text) : with_single_spaces(token.text);
      depth = token == "{" ? 0 : depth + (token == "(" ? 1 : 0) - (token == ")" ? 1 : 0);
      end = token.end();
    }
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
