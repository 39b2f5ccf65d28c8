#include "review/build_edits.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

#include "source/edit/file_changes.hpp"

namespace aprkit::detail {
namespace {

/// A command that only tidies up may fail without harm.
bool switches(const llvm::Regex& pattern, const CodeLine& line) {
  static const llvm::Regex tidies(
      R"(^[-@]*(\$[({](RM|DEL|RMDIR|MKDIR[A-Z_]*)[)}]|rm|rmdir|mkdir) [^;&]*$)");
  return pattern.match(line.text) && !tidies.match(line.text);
}

std::ptrdiff_t lines_with(const llvm::Regex& pattern, const std::vector<CodeLine>& lines) {
  return std::ranges::count_if(lines,
                               [&](const CodeLine& line) { return switches(pattern, line); });
}

llvm::SmallVector<llvm::StringRef> words_in_build_line(llvm::StringRef line) {
  llvm::SmallVector<llvm::StringRef> words;
  llvm::SplitString(line, words, " ()[]{}'\",;\\:");
  return words;
}

}  // namespace

void find_build_edits(const ChangedFile& file, const LineChanges& lines, std::string_view elsewhere,
                      std::vector<TestEdit>& edits) {
  static const llvm::Regex switches_off(
      R"(-D ?'?(NDEBUG|assert|abort|exit)|definitions ?\(.*NDEBUG|b_ndebug ?= ?true|WILL_FAIL|DISABLED +(TRUE|ON|1|YES)|XFAIL_TESTS|should_fail ?: ?true|gtest_filter|SKIP_RE[A-Z_]+|continue-on-error: true|^\.IGNORE|-fno-sanitize=|(test|check)[^|]*\|\| ?(true|:|exit 0)|^@?-@?(\./|\$\().*(test|check))");
  static const llvm::Regex may_switch_off(
      R"((^| )-w( |$)|-Wno-error( |$)|PASS_REGULAR_EXPRESSION|\|\| ?(true|:|exit 0)|^@?-@?(\./|\$\())");
  static const llvm::Regex guard("^(-Werror|-fsanitize=.*|-UNDEBUG|valgrind)$");
  static const llvm::Regex test_name("test", llvm::Regex::IgnoreCase);
  const auto add = [&](TestEdit::Kind kind, const Place& place, std::string_view how,
                       std::string_view code) {
    edits.push_back({kind, place, fmt::format("{} {}", how, quoted_code(code))});
  };
  for (const auto& [pattern, kind] : {std::pair(&switches_off, TestEdit::Kind::disables),
                                      std::pair(&may_switch_off, TestEdit::Kind::may_skip)}) {
    if (lines_with(*pattern, lines.added) <= lines_with(*pattern, lines.removed)) continue;
    const CodeLine& line = *std::ranges::find_if(
        lines.added, [&, own = pattern](const CodeLine& each) { return switches(*own, each); });
    // A new file may be for a build that had no such checks, or take the place of one that had.
    if (creates(*file.change) && kind != TestEdit::Kind::disables) return;
    add(creates(*file.change) ? TestEdit::Kind::may_skip : kind, file.place_of(line.offset),
        "switches checks off in the build, with", line.text);
    return;
  }
  for (const CodeLine& line : lines.removed) {
    for (const llvm::StringRef word : words_in_build_line(line.text)) {
      if (elsewhere.find(word) != std::string_view::npos) continue;
      if (guard.match(word)) {
        add(TestEdit::Kind::disables, file.place_of_old(line.offset),
            "switches a check off in the build, by dropping", word);
        return;
      }
      if (test_name.match(word)) {
        add(TestEdit::Kind::may_skip, file.place_of_old(line.offset),
            "takes out of the build the test", word);
        return;
      }
    }
  }
}

}  // namespace aprkit::detail
