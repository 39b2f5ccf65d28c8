#include "subject/tests/frameworks.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/MemoryBuffer.h>

#include "subject/run_conditions.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

using Framework = FrameworkCase::Framework;

/// By `Framework`, as runtime/cases.c spells them.
constexpr std::array<std::string_view, 5> framework_names{"#GoogleTest", "#Criterion", "#CMocka",
                                                          "#Check", "#Unity"};

/// GoogleTest lists `Suite.`, and indented below it each `Case`, both perhaps with a comment.
void read_google_test_line(llvm::StringRef line, std::string& suite,
                           std::vector<std::string>& names) {
  const std::string word = line.split("  #").first.trim().str();
  if (!line.starts_with("  ")) {
    suite = word.ends_with('.') && word.find(' ') == std::string::npos ? word : "";
  } else if (!suite.empty() && !word.empty() &&
             (suite + word).find("DISABLED_") == std::string::npos) {
    names.push_back(suite + word);
  }
}

/// Criterion lists `suite: 2 tests`, and below it each case behind a branch of a tree.
void read_criterion_line(llvm::StringRef line, std::string& suite,
                         std::vector<std::string>& names) {
  const auto [first, rest] = line.trim().split(' ');
  if (first.ends_with(":")) {
    suite = first.drop_back().str();
  } else if (!suite.empty() && !rest.empty() && !rest.contains(' ')) {
    names.push_back(suite + "/" + rest.str());
  }
}

bool has_line_with(std::string_view log, const std::string& before, const std::string& name,
                   std::string_view after) {
  const std::string wanted = before + name;
  for (std::size_t at = log.find(wanted); at != std::string_view::npos;
       at = log.find(wanted, at + 1)) {
    const std::string_view rest = log.substr(at + wanted.size());
    if (after.empty() ? rest.starts_with(' ') || rest.starts_with('\n') : rest.starts_with(after))
      return true;
  }
  return false;
}

}  // namespace

void FrameworkCase::select_in(Command& command, const Worker& worker) const {
  if (framework == Framework::google_test) {
    command.environment.push_back("GTEST_FILTER=" + name);
  } else if (framework == Framework::criterion) {
    command.environment.push_back("CRITERION_TEST_PATTERN=" + name);
  } else {
    preload("cases.so", command, worker);
    command.environment.push_back("APRKIT_CASE=" + name);
  }
}

bool FrameworkCase::is_skipped_in(std::string_view log) const {
  return has_line_with(log, "[  SKIPPED ] ", name, "") || has_line_with(log, ":", name, ":IGNORE");
}

bool FrameworkCase::passes_in(std::string_view log) const {
  return has_line_with(log, "[       OK ] ", name, "") || has_line_with(log, ":", name, ":PASS");
}

bool has_framework_programs(const fs::path& tree) {
  constexpr std::array signs{"MakeAndRegisterTestInfo", "criterion_internal_test_main",
                             "_cmocka_run_group_tests", "srunner_create", "UnityBegin"};
  return std::ranges::any_of(
      fs::recursive_directory_iterator(tree), [&](const fs::directory_entry& entry) {
        const fs::file_status status = entry.symlink_status();
        if (!fs::is_regular_file(status) ||
            (status.permissions() & fs::perms::owner_exec) == fs::perms::none)
          return false;
        const auto file = llvm::MemoryBuffer::getFile(entry.path().string(), false, false);
        return file && (*file)->getBuffer().starts_with("\177ELF") &&
               std::ranges::any_of(
                   signs, [&](const char* sign) { return (*file)->getBuffer().contains(sign); });
      });
}

std::vector<FrameworkCase> list_cases(Command test, Worker& worker, Seconds limit) {
  // This test names its cases already, and the flag would overrule the variable.
  if (std::ranges::any_of(test.arguments, [](const std::string& word) {
        return word.find("--gtest_filter") != std::string::npos;
      }))
    return {};
  constexpr const char* list_name = "aprkit-cases";
  remove_tree(worker.tmp() / list_name);
  write_file(worker.tmp() / list_name, "");
  preload("cases.so", test, worker);
  test.environment.push_back("APRKIT_CASE_LIST=" + (worker.tmp_inside() / list_name).string());
  const RunResult result = worker.run(test, {.time_limit = limit, .is_log = true});
  if (result.end.kind != ProcessEnd::Kind::exited ||
      !fs::is_regular_file(fs::symlink_status(worker.tmp() / list_name)))
    return {};
  return parse_case_list(read_file(worker.tmp() / list_name));
}

std::vector<FrameworkCase> parse_case_list(std::string_view list) {
  std::optional<Framework> framework;
  std::vector<std::string> names;
  std::string suite;
  for (const std::string_view whole : split_lines(list)) {
    const std::string_view line = trim_end(whole);
    if (const auto* named = std::ranges::find(framework_names, line);
        named != framework_names.end()) {
      if (framework) return {};
      framework = static_cast<Framework>(named - framework_names.begin());
    } else if (framework == Framework::google_test) {
      read_google_test_line(line, suite, names);
    } else if (framework == Framework::criterion) {
      read_criterion_line(line, suite, names);
    } else if (!line.empty()) {
      names.emplace_back(line);
    }
  }
  if (!framework) return {};
  std::set<std::string> seen;
  std::vector<FrameworkCase> cases;
  for (const std::string& name : names) {
    if (seen.insert(name).second) cases.push_back({*framework, name});
  }
  return cases;
}

}  // namespace aprkit::detail
