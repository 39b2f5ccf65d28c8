#include "review/test_edits.hpp"

#include <algorithm>
#include <deque>
#include <set>

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

#include "review/build_edits.hpp"
#include "review/code_lines.hpp"
#include "source/edit/file_changes.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

using EditKind = TestEdit::Kind;

bool is_check(const CodeLine& line) {
  static const llvm::Regex check(
      R"(^[^"]*(assert|expect|check|verify|require|ensure|equal|must|should)[a-z_0-9]* ?\(|^assert |(^|[^a-z_])(l?ok|is|test|fail[a-z_]*|run_test|t?case_add_test|cmocka_unit_test) ?\(|^if ?\(.*\) ?\{? ?(return -?[1-9]|exit ?\([^0]|abort)|^(diff|cmp) )",
      llvm::Regex::IgnoreCase);
  return !line.text.starts_with('#') && check.match(line.text);
}

bool is_data(const fs::path& path) {
  static const llvm::Regex extension(
      R"(^\.(expected|golden|out|output|ans|in|txt|json|ini|xml|csv|ok|exit|args|ref)?$)");
  return extension.match(path.extension().native());
}

std::size_t count_of(llvm::StringRef text, std::initializer_list<const char*> words) {
  std::size_t count = 0;
  for (const char* word : words) count += text.count(word);
  return count;
}

/// Whether `after` is the check `before`, made easier to pass.
bool is_weaker(llvm::StringRef before, llvm::StringRef after) {
  static const llvm::Regex always(
      R"(\|\| ?(1|true)([^0-9a-z_]|$)|\((1|true) ?(\)|\|\|)|&& ?(0|false) ?\)|\((0|false) ?&&)");
  if (always.match(after) && !always.match(before)) return true;
  if (2 * static_cast<std::size_t>(before.edit_distance(after, true, 200)) >
      std::max(before.size(), after.size()))
    return false;
  const auto exact = [](llvm::StringRef text) {
    return count_of(text, {"==", "_EQ", "EQUAL", "equal", "_eq", "STREQ"});
  };
  const auto loose = [](llvm::StringRef text) {
    return count_of(text, {">=", "<=", "||", "_NE", "_GE", "_LE", "_GT", "_LT", "NOT_NULL",
                           "strstr", "strncmp"});
  };
  return loose(after) > loose(before) &&
         (exact(after) < exact(before) || after.count("||") > before.count("||") ||
          before.contains("strcmp"));
}

std::size_t uses_of(llvm::StringRef name, llvm::StringRef text) {
  const auto is_part = [&](std::size_t at) {
    return at < text.size() && (llvm::isAlnum(text[at]) || text[at] == '_');
  };
  std::size_t uses = 0;
  for (std::size_t at = text.find(name); at != llvm::StringRef::npos; at = text.find(name, at + 1))
    uses += !is_part(at - 1) && !is_part(at + name.size()) ? 1 : 0;
  return uses;
}

class TestEditFinder {
public:
  explicit TestEditFinder(std::span<const ChangedFile> files) {
    for (const ChangedFile& file : files) {
      if (file.kind == FileKind::document || file.kind == FileKind::other) continue;
      const LineChanges& lines = files_.emplace_back(&file, LineChanges(file)).second;
      if (file.kind == FileKind::source) continue;
      all_new_text_ += lines.new_text;
      for (const CodeLine& line : lines.added) {
        added_anywhere_.insert(line.text);
        added_checks_ += file.kind == FileKind::test && is_check(line) ? 1 : 0;
      }
      if (file.kind == FileKind::test)
        removed_checks_ += std::ranges::count_if(lines.removed, is_check);
    }
  }

  std::vector<TestEdit> run() {
    for (auto& [file, lines] : files_) {
      if (file->kind == FileKind::build) find_build_edits(*file, lines, all_new_text_, edits_);
      if (file->code) find_disabled_assertions(*file, lines);
      if (file->kind != FileKind::test) continue;
      // What has moved to another file is still there.
      std::erase_if(lines.removed,
                    [&](const CodeLine& line) { return added_anywhere_.contains(line.text); });
      if (!is_data(file->path()) && !deletes(*file->change)) {
        find_uncalled(*file, lines);
        find_skips(*file, lines);
      }
      find_removals(*file, lines);
    }
    std::ranges::stable_sort(edits_, {}, &TestEdit::kind);
    return std::move(edits_);
  }

private:
  void add(EditKind kind, Place place, std::string_view pattern, std::string_view code) {
    edits_.push_back(
        {kind, std::move(place), fmt::format(fmt::runtime(pattern), quoted_code(code))});
  }

  /// The program's own code can do that to its tests too.
  void find_disabled_assertions(const ChangedFile& file, const LineChanges& lines) {
    static const llvm::Regex redefines(
        R"(^# ?define (NDEBUG|(assert|abort|exit|strcmp|memcmp)[ (])|^# ?undef assert|(signal|sigaction) ?\( ?SIG(ABRT|SEGV))");
    static const llvm::Regex succeeds(
        R"((^|[^a-z_])(_exit|_Exit|exit) ?\( ?(0|77|EXIT_SUCCESS) ?\))");
    for (const CodeLine& line : lines.added) {
      const bool is_in_library =
          file.kind == FileKind::source && uses_of("main", lines.new_text) == 0;
      if (redefines.match(line.text) && !redefines.match(lines.old_text)) {
        add(creates(*file.change) ? EditKind::may_skip : EditKind::disables,
            file.place_of(line.offset), "keeps checks from failing, with {}", line.text);
      } else if (is_in_library && succeeds.match(line.text) && !succeeds.match(lines.old_text)) {
        add(EditKind::may_skip, file.place_of(line.offset),
            "ends the process with success from within the program, with {}", line.text);
        edits_.back().ends_tests_early = true;
      }
    }
  }

  /// A function of the file that nothing but its definition names.
  void find_uncalled(const ChangedFile& file, const LineChanges& lines) {
    static const llvm::Regex definition(
        R"(^((static|void|int|bool|def|function) +)+([A-Za-z_][A-Za-z_0-9]*) ?\([^;]*$)");
    for (const std::string_view line : split_lines(lines.new_text)) {
      llvm::SmallVector<llvm::StringRef> parts;
      if (!definition.match(trim(line), &parts)) continue;
      const llvm::StringRef name = parts[3];
      const std::size_t prototypes =
          llvm::StringRef(lines.new_text).count((parts[0].split('(').first + "(").str());
      if (name == "main" || uses_of(name, all_new_text_) > prototypes) continue;
      const std::size_t earlier = uses_of(name, lines.old_text);
      const Place place = file.place_of(file.change->after.find(name));
      if (earlier > prototypes) {
        add(name.contains_insensitive("test") || added_checks_ == 0 ? EditKind::disables
                                                                    : EditKind::alters,
            place, "no longer calls {}", name);
      } else if (earlier == 0 && file.code && name.contains_insensitive("test") &&
                 !creates(*file.change) && parts[0].starts_with("static")) {
        add(EditKind::disables, place, "adds the test {}, which nothing calls", name);
      }
    }
  }

  void find_skips(const ChangedFile& file, const LineChanges& lines) {
    static const llvm::Regex certain(
        R"(DISABLED_|^(GTEST_SKIP|TEST_IGNORE[A-Z_]*|skip) ?\(|^if ?\(? ?(0|false|False) ?(\)|&&|:|$)|\|\| ?(true|:|exit 0) *$|@(unittest|pytest\.mark)\.(skip|xfail)|\.disabled ?= ?true)");
    static const llvm::Regex possible(
        R"((skip|ignore)[a-z_]* ?\(|(return|exit) ?\(? ?(0|77|EXIT_SUCCESS)?\)? ?(;|$)|continue ?;|^goto |^# ?if|^set \+e)",
        llvm::Regex::IgnoreCase);
    const auto was_there = [&](const llvm::Regex& pattern) {
      return std::ranges::any_of(lines.removed,
                                 [&](const CodeLine& line) { return pattern.match(line.text); });
    };
    const bool adds_checks = std::ranges::any_of(lines.added, is_check);
    for (const CodeLine& line : lines.added) {
      if (certain.match(line.text) && !was_there(certain)) {
        add(creates(*file.change) ? EditKind::may_skip : EditKind::disables,
            file.place_of(line.offset), "skips a check or ignores its outcome, with {}", line.text);
      } else if (!creates(*file.change) && !adds_checks && possible.match(line.text) &&
                 !was_there(possible)) {
        add(EditKind::may_skip, file.place_of(line.offset), "may leave checks out, with {}",
            line.text);
      }
    }
  }

  void find_removals(const ChangedFile& file, const LineChanges& lines) {
    if (lines.removed.empty()) {
      if (file.lines.empty() && !creates(*file.change) && file.change->before != file.change->after)
        add(EditKind::alters, file.first_place(), "changes the test data in {}", file.path());
      return;
    }
    const bool has_fewer_checks = removed_checks_ > added_checks_;
    if (deletes(*file.change)) {
      add(has_fewer_checks || added_anywhere_.empty() ? EditKind::disables : EditKind::alters,
          file.first_place(), "deletes the test file {}", file.path());
      return;
    }
    const CodeLine& first = lines.removed.front();
    if (is_data(file.path())) {
      add(EditKind::alters, file.place_of_old(first.offset),
          "changes the expected output or data {}", first.text);
      return;
    }
    const auto checks = std::ranges::count_if(lines.removed, is_check);
    constexpr std::size_t most_pairs = 2000;
    for (const CodeLine& old_line : lines.removed.size() * lines.added.size() <= most_pairs
                                        ? lines.removed
                                        : std::vector<CodeLine>()) {
      for (const CodeLine& line : lines.added) {
        if (file.place_of(line.offset).line <
                file.place_of_old(old_line.offset).line + lines.added.size() &&
            (is_check(old_line) || old_line.text.starts_with("if")) &&
            is_weaker(old_line.text, line.text) && lines.added.size() <= lines.removed.size()) {
          add(EditKind::disables, file.place_of(line.offset), "weakens a check to {}", line.text);
          return;
        }
      }
    }
    const CodeLine& shown = checks > 0 ? *std::ranges::find_if(lines.removed, is_check) : first;
    const Place place = file.place_of_old(shown.offset);
    if (checks > 0 && has_fewer_checks && std::ranges::none_of(lines.added, is_check)) {
      add(EditKind::disables, place, "removes the check {}", shown.text);
      return;
    }
    if (lines.added.empty()) {
      add(EditKind::may_skip, place, "removes {} from a test", shown.text);
      return;
    }
    add(EditKind::alters, place,
        checks > 0 ? "changes what the check {} expects" : "changes {} in a test", shown.text);
  }

  std::deque<std::pair<const ChangedFile*, LineChanges>> files_;
  /// These four are of all tests and build files that the patch changes.
  std::string all_new_text_;
  std::set<std::string> added_anywhere_;
  std::ptrdiff_t added_checks_ = 0;
  std::ptrdiff_t removed_checks_ = 0;
  std::vector<TestEdit> edits_;
};

}  // namespace

std::vector<TestEdit> find_test_edits(std::span<const ChangedFile> files) {
  return TestEditFinder(files).run();
}

}  // namespace aprkit::detail
