#include "subject/tests/test_folder.hpp"

#include <array>
#include <charconv>
#include <map>
#include <set>

#include <fmt/format.h>
#include <llvm/ADT/StringRef.h>

#include <aprkit/error.hpp>

#include <algorithm>
#include "process/scratch.hpp"
#include "subject/build/build.hpp"
#include "subject/file_kinds.hpp"
#include "subject/input_limits.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

/// File names within the folder; empty where the test has none.
struct TestFiles {
  std::string input;
  std::string output;
  std::string arguments;
  std::string exit;
};

struct Spelling {
  std::string_view prefix;
  std::string_view suffix;
  std::string TestFiles::* part;
};

constexpr std::array<Spelling, 8> spellings{{{"", ".in", &TestFiles::input},
                                             {"", ".out", &TestFiles::output},
                                             {"", ".ans", &TestFiles::output},
                                             {"", ".expected", &TestFiles::output},
                                             {"", ".args", &TestFiles::arguments},
                                             {"", ".exit", &TestFiles::exit},
                                             {"input-", "", &TestFiles::input},
                                             {"output-", "", &TestFiles::output}}};

class FolderReader {
public:
  FolderReader(fs::path folder, fs::path shown)
      : folder_(std::move(folder)), shown_(std::move(shown)) {}

  std::vector<TestCase> read() {
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_, error)) {
      const std::string name = entry.path().filename();
      // Editors leave hidden files, and compilers leave a.out.
      const bool is_program = name == "a.out" && read_file(entry.path()).starts_with("\177ELF");
      if (!entry.is_directory() && !name.starts_with('.') && !is_program) classify(name);
    }
    for (const std::string& file : unclassified_) classify_loosely(file);
    if (error) {
      throw Error(
          fmt::format("cannot read the test folder {}: {}.\n"
                      "Give --tests a folder of NAME.in and NAME.out files.",
                      shown_.string(), error.message()));
    }
    if (tests_.empty()) {
      throw Error(
          fmt::format("there are no tests in {}.\n"
                      "For each test, add NAME.in (standard input) and NAME.out (expected "
                      "output).",
                      shown_.string()));
    }
    check_test_count(tests_.size());
    std::vector<TestCase> cases;
    cases.reserve(tests_.size());
    for (const auto& [name, files] : tests_) cases.push_back(load(name, files));
    return cases;
  }

private:
  void classify(const std::string& file) {
    for (const auto& [prefix, suffix, part] : spellings) {
      if (!file.starts_with(prefix) || !file.ends_with(suffix)) continue;
      const std::string name =
          file.substr(prefix.size(), file.size() - prefix.size() - suffix.size());
      check_test_file(folder_ / file, shown_ / file);
      std::string& slot = tests_[name].*part;
      if (!slot.empty() && read_file(folder_ / slot) != read_file(folder_ / file)) {
        throw Error(fmt::format("test {} has both {} and {} in {}, and they differ.\nKeep one.",
                                name, std::min(slot, file), std::max(slot, file), shown_.string()));
      }
      slot = file;
      return;
    }
    unclassified_.insert(file);
  }

  /// Some editors save `6.in` as `6.in.txt`, and some systems as `6.IN`.
  void classify_loosely(const std::string& file) {
    llvm::StringRef name = file;
    name.consume_back_insensitive(".txt");
    for (const auto& [prefix, suffix, part] : spellings) {
      if (suffix.empty() || !name.ends_with_insensitive(suffix)) continue;
      std::string& slot = tests_[name.drop_back(suffix.size()).str()].*part;
      check_test_file(folder_ / file, shown_ / file);
      if (slot.empty()) slot = file;
    }
  }

  [[nodiscard]] TestCase load(const std::string& name, const TestFiles& files) const {
    if (files.output.empty() && files.exit.empty()) {
      throw Error(
          fmt::format("test {0} in {1} has no expected output.\n"
                      "Add {0}.out, or {0}.exit to check the exit status alone.",
                      name, shown_.string()));
    }
    TestCase test;
    test.name = name;
    if (!files.input.empty()) test.input = read_file(folder_ / files.input);
    if (!files.output.empty()) test.expected_output = read_file(folder_ / files.output);
    if (!files.arguments.empty()) {
      test.arguments = split_words(without_byte_order_mark(read_file(folder_ / files.arguments)),
                                   (shown_ / files.arguments).string());
    }
    if (!files.exit.empty()) test.expected_exit = exit_status(files.exit);
    return test;
  }

  [[nodiscard]] int exit_status(const std::string& file) const {
    const std::string contents = read_file(folder_ / file);
    const std::string_view text = trim(without_byte_order_mark(contents));
    int status = -1;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), status);
    if (error != std::errc() || end != text.end() || status < 0 || status > 255) {
      throw Error(fmt::format("{} holds no exit status.\nWrite one number from 0 to 255 in it.",
                              (shown_ / file).string()));
    }
    return status;
  }

  fs::path folder_;
  fs::path shown_;
  std::map<std::string, TestFiles> tests_;
  std::set<std::string> unclassified_;
};

}  // namespace

std::vector<TestCase> read_test_folder(const fs::path& folder, const fs::path& shown) {
  return FolderReader(folder, shown).read();
}

bool TestFolder::holds(const std::string& path) const {
  std::error_code ignored;
  return !folder.empty() && !is_c_or_cplusplus(path) &&
         fs::weakly_canonical((root / path).parent_path() / ".", ignored) ==
             fs::weakly_canonical(folder / ".", ignored);
}

std::vector<TestCase> TestFolder::read(std::span<const FileChange> changes) const {
  if (folder.empty()) return {};
  if (std::ranges::none_of(changes, [&](const FileChange& each) { return holds(each.path); }))
    return read_test_folder(folder, shown);
  const Scratch scratch;
  const fs::path copy = scratch.path() / "tests";
  fs::create_directory(copy);
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored))
    fs::create_symlink(entry.path(), copy / entry.path().filename());
  for (FileChange change : changes) {
    if (!holds(change.path)) continue;
    change.path = fs::path(change.path).filename();
    write_changes(copy, {&change, 1});
  }
  return read_test_folder(copy, shown);
}

}  // namespace aprkit::detail
