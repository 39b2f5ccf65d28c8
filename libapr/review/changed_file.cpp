#include "review/changed_file.hpp"

#include <algorithm>

#include <llvm/ADT/StringExtras.h>

#include "source/edit/file_changes.hpp"

namespace aprkit::detail {

ChangedFile::ChangedFile(const FileChange& file_change, FileKind file_kind)
    : change(&file_change), kind(file_kind) {
  if (is_c_or_cplusplus(path())) {
    code.emplace(change->before, change->after);
  } else if (is_binary_text(change->before) || is_binary_text(change->after)) {
    return;
  }
  lines = changed_lines(change->before, change->after);
}

Place ChangedFile::place_of(std::size_t offset) const {
  const std::string_view text = change->after;
  // Past the last line's end there is no line.
  const std::string_view earlier =
      text.substr(0, std::min(offset, text.size() - (text.empty() ? 0 : 1)));
  return {path(), 1 + static_cast<std::size_t>(std::ranges::count(earlier, '\n'))};
}

Place ChangedFile::place_of_old(std::size_t offset) const {
  const auto later = std::ranges::upper_bound(
      lines, offset, {}, [](const Replacement& each) { return each.before.begin; });
  if (later == lines.begin()) return place_of(offset);
  const auto& [before, after] = *std::prev(later);
  return place_of(offset < before.end ? after.begin : offset - before.end + after.end);
}

Place ChangedFile::first_place() const {
  if (code && !code->changes.empty()) return place_of(code->changes.front().bytes.after.begin);
  return place_of(lines.empty() ? 0 : lines.front().after.begin);
}

Evidence finding_at(const Place& place, std::string source, Finding finding, std::string reason,
                    std::string next_step) {
  return {std::move(source),
          {.finding = finding,
           .reason = std::move(reason),
           .file = place.file,
           .line = place.line,
           .next_step = std::move(next_step)}};
}

std::string quoted_code(std::string_view text) {
  constexpr std::size_t longest = 70;
  llvm::SmallVector<llvm::StringRef> words;
  llvm::SplitString(text, words);
  const std::string line = llvm::join(words, " ");
  return "`" + line.substr(0, longest) + (line.size() > longest ? "...`" : "`");
}

}  // namespace aprkit::detail
