#include "subject/subject.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include <aprkit/error.hpp>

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
  conditions.expected_output = longest_expected_;
  const TestSuite& suite = test.command ? *parts_.commands : *parts_.outputs;
  return suite.run(worker, test, conditions);
}

RunResult Subject::run_input(Worker& worker, const Input& input, RunConditions conditions) const {
  conditions.expected_output = longest_expected_;
  return parts_.driver->run(worker, input, conditions);
}

Subject make_subject(const Request& request, const SubjectPlugins& plugins, Harness harness) {
  if (const auto* project = std::get_if<Project>(&request.input))
    return make_subject(*project, plugins, request.cache);
  if (plugins.driver || plugins.test_adapter) {
    throw Error(
        "a driver or test adapter needs a project.\nAdd --project DIR and --build CMD, or leave it "
        "out.");
  }
  return make_subject(std::get<LooseFiles>(request.input), std::move(harness));
}

}  // namespace aprkit::detail
