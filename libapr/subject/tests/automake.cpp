#include "subject/tests/automake.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>

#include <aprkit/error.hpp>

#include "support/text.hpp"

namespace aprkit::detail {
namespace {

/// make prints each variable on a line of its own, behind a mark.
constexpr const char* automake_question =
    "--eval=aprkit-question: ; @: $(info aprkit-tests $(TESTS))$(info aprkit-folders $(SUBDIRS))"
    "$(info aprkit-programs $(check_LIBRARIES) $(check_LTLIBRARIES) $(check_PROGRAMS) "
    "$(check_SCRIPTS) $(check_DATA))";

std::vector<std::string> words_behind(std::string_view mark, std::string_view answer) {
  llvm::SmallVector<llvm::StringRef> words;
  for (llvm::StringRef line : split_lines(answer)) {
    if (line.consume_front(mark)) llvm::SplitString(line, words);
  }
  return {words.begin(), words.end()};
}

class AutomakeAdapter : public TestAdapter {
public:
  explicit AutomakeAdapter(fs::path build_folder) : build_folder_(std::move(build_folder)) {}

  std::vector<TestCommand> list(const SetUpContext& context) override {
    std::vector<TestCommand> tests;
    std::set<std::string> names;
    for (const AutomakeFolder& folder : list_automake_folders(context, build_folder_)) {
      for (const std::string& test : folder.tests) {
        const std::string name = (folder.path / test).lexically_normal();
        if (!names.insert(name).second) continue;
        // With VERBOSE, the harness prints the log of a test that fails.
        tests.push_back({name,
                         {{"make", "-s", "check-TESTS", "TESTS=" + test},
                          build_folder_ / folder.path,
                          {"VERBOSE=1", "AM_COLOR_TESTS=no"}}});
      }
    }
    if (tests.empty()) {
      throw Error(fmt::format(
          "after the build, make finds no TESTS in {}.\nGive --automake the folder in which the "
          "project is configured, with its tests turned on.",
          build_folder_.string()));
    }
    return tests;
  }

  /// make exits with 0 for a test that was skipped.
  [[nodiscard]] TestOutcome outcome(std::size_t /*test*/, int status,
                                    std::string_view log) const override {
    if (status != 0) return TestOutcome::failed;
    const std::vector<std::string_view> lines = split_lines(log);
    const auto says = [&](std::string_view word) {
      return std::ranges::any_of(lines,
                                 [&](std::string_view line) { return line.starts_with(word); });
    };
    return says("SKIP: ") && !says("PASS: ") && !says("XFAIL: ") ? TestOutcome::not_run
                                                                 : TestOutcome::passed;
  }

private:
  fs::path build_folder_;
};

}  // namespace

std::vector<AutomakeFolder> list_automake_folders(const SetUpContext& context,
                                                  const fs::path& build_folder) {
  constexpr std::size_t most_folders = 1000;
  std::vector<fs::path> paths{"."};
  std::vector<AutomakeFolder> folders;
  for (std::size_t i = 0; i < std::min(paths.size(), most_folders); ++i) {
    const std::string answer = context
                                   .output_of({{"make", "-s", automake_question, "aprkit-question"},
                                               build_folder / paths[i]})
                                   .value_or("");
    folders.push_back(
        {paths[i], words_behind("aprkit-tests", answer), words_behind("aprkit-programs", answer)});
    for (const std::string& below : words_behind("aprkit-folders", answer)) {
      const fs::path path = (paths[i] / below).lexically_normal();
      if (below != "." && std::ranges::count(paths, path) == 0) paths.push_back(path);
    }
  }
  return folders;
}

SubjectComponent<TestAdapter> automake_adapter(const fs::path& build_folder) {
  return {"automake", [build_folder] { return std::make_unique<AutomakeAdapter>(build_folder); }};
}

}  // namespace aprkit::detail
