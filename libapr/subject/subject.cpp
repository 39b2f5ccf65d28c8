#include "subject/subject.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <aprkit/error.hpp>

#include "subject/build/loose_sources.hpp"

namespace aprkit::detail {

ReadProgram Subject::set_up(const WorkerPool& pool, Snapshot& plain, RunControl& run_control) {
  ReadProgram read = parts_.build->set_up(pool, plain, run_control);
  Worker& worker = pool.lead();
  for (TestSuite* suite : std::array<TestSuite*, 2>{parts_.commands.get(), parts_.outputs.get()}) {
    if (suite == nullptr) continue;
    for (TestCase& test : suite->list(pool, plain, run_control)) add_test(std::move(test));
  }
  if (has_driver()) {
    worker.load(plain);
    examples_ = parts_.driver->set_up(worker, run_control);
  }
  return read;
}

std::vector<TestCase> Subject::tests_after(std::span<const FileChange> changes,
                                           const WorkerPool& pool, const Snapshot& build,
                                           RunControl& run_control) const {
  std::vector<TestCase> tests;
  if (has_test_commands()) tests = parts_.commands->list(pool, build, run_control);
  std::vector<FileChange> all = parts_.undo;
  all.insert(all.end(), changes.begin(), changes.end());
  std::set<std::string> old_names;
  for (const TestCase& test : parts_.test_folder.read(parts_.undo)) old_names.insert(test.name);
  for (TestCase& test : parts_.test_folder.read(all)) tests.push_back(std::move(test));
  // Such as the answers to questions.
  std::ranges::copy_if(tests_, std::back_inserter(tests), [&](const TestCase& test) {
    return test.has_input() && !old_names.contains(test.name);
  });
  return tests;
}

FileKind Subject::kind_of(const std::string& path) const {
  if (parts_.test_folder.holds(path)) return FileKind::test;
  if (build().is_whole()) return is_c_or_cplusplus(path) ? FileKind::source : FileKind::document;
  const FileKind kind = kind_by_name(path);
  const auto is_named = [name = fs::path(path).filename()](const TestCase& test) {
    llvm::SmallVector<llvm::StringRef> words;
    llvm::SplitString(test.command_line, words, " '\"/;&|()<>=");
    return llvm::is_contained(words, name.native());
  };
  return kind == FileKind::other && std::ranges::any_of(tests_, is_named) ? FileKind::test : kind;
}

void Subject::add_test(TestCase test) {
  if (test.expected_output)
    longest_expected_ = std::max(longest_expected_, test.expected_output->size());
  tests_.push_back(std::move(test));
}

void Subject::add_answer(const Example& answer) {
  std::string name;
  for (int number = 1; name.empty() || std::ranges::count(tests_, name, &TestCase::name) > 0;)
    name = fmt::format("answer-{}", number++);
  add_test({name, answer.input.text, answer.input.arguments, answer.output});
}

TestRun Subject::run_test(Worker& worker, const TestCase& test, RunConditions conditions) const {
  if (test.on_driven_build) return {test.on_driven_build(worker), {}, {}};
  conditions.expected_output = longest_expected_;
  conditions.ignores_leaks = build().has_added_sanitizer();
  // Nothing reads the standard error of a test that has an input.
  conditions.skips_symbols = conditions.skips_symbols || test.has_input();
  const TestSuite& suite = test.command ? *parts_.commands : *parts_.outputs;
  return suite.run(worker, test, conditions);
}

RunResult Subject::run_input(Worker& worker, const Input& input, RunConditions conditions) const {
  conditions.expected_output = longest_expected_;
  conditions.ignores_leaks = build().has_added_sanitizer();
  return parts_.driver->run(worker, input, conditions);
}

Subject make_subject(const Request& request, const SubjectPlugins& plugins, Harness harness,
                     std::vector<FileChange> undo) {
  if (const auto* project = std::get_if<Project>(&request.input))
    return make_subject(*project, plugins, request.cache, std::move(undo));
  if (plugins.driver || plugins.test_adapter) {
    throw Error(
        "a driver or test adapter needs a project.\nAdd --project DIR and --build CMD, or leave it "
        "out.");
  }
  return make_subject(std::get<LooseFiles>(request.input), std::move(harness), std::move(undo));
}

DiffTarget diff_target_of(const Request& request) {
  if (const auto* project = std::get_if<Project>(&request.input))
    return {root_of_project(*project)};
  const LooseSources sources(std::get<LooseFiles>(request.input));
  if (sources.files.size() > 1) return {sources.root};
  return {sources.root, sources.path_of(sources.files.front())};
}

}  // namespace aprkit::detail
