#include "subject/tests/command_suite.hpp"

#include <set>

#include <fmt/core.h>

#include "subject/input_limits.hpp"
#include "support/faults.hpp"
#include "support/shell.hpp"

namespace aprkit::detail {
namespace {

class CommandSuite : public TestSuite {
public:
  explicit CommandSuite(SubjectComponent<TestAdapter> component)
      : component_(std::move(component)) {}

  std::vector<TestCase> list(Worker& worker, RunControl& run_control) override {
    SetUpState state{worker, run_control, component_.id, component_.options};
    std::vector<TestCase> tests;
    naming_faults("test-adapter", component_.id, [&] {
      adapter_ = component_.make();
      commands_ = adapter_->list(SetUpContext(state));
      std::set<std::string> names;
      for (const TestCommand& command : commands_) {
        if (!names.insert(command.name).second)
          throw std::invalid_argument(fmt::format("two tests are named '{}'", command.name));
        tests.emplace_back().name = command.name;
        tests.back().command = tests.size() - 1;
      }
    });
    if (tests.empty()) {
      throw Error(fmt::format(
          "the test adapter {} finds no tests.\nCheck its options, and that --build builds them.",
          component_.id));
    }
    check_test_count(tests.size());
    return tests;
  }

  [[nodiscard]] TestRun run(Worker& worker, const TestCase& test,
                            const RunConditions& conditions) const override {
    const std::size_t position = test.command.value_or(0);
    const Invocation& invocation = commands_[position].invocation;
    return naming_faults("test-adapter", component_.id, [&] {
      Command command = prepare_invocation(invocation, worker, conditions);
      command.limits.file_bytes = 1ULL << 30U;
      RunResult result = worker.run(command, {.time_limit = conditions.time_limit,
                                              .input = invocation.standard_input,
                                              .is_log = true});
      const TestOutcome outcome = result.end.kind == ProcessEnd::Kind::exited
                                      ? adapter_->outcome(position, result.end.code, result.output)
                                      : TestOutcome::failed;
      return test_run(std::move(result), outcome);
    });
  }

private:
  SubjectComponent<TestAdapter> component_;
  std::unique_ptr<TestAdapter> adapter_;
  std::vector<TestCommand> commands_;
};

class NamedTests : public TestAdapter {
public:
  explicit NamedTests(std::vector<TestCommand> tests) : tests_(std::move(tests)) {}
  std::vector<TestCommand> list(const SetUpContext& /*context*/) override { return tests_; }

private:
  std::vector<TestCommand> tests_;
};

}  // namespace

std::unique_ptr<TestSuite> make_command_suite(SubjectComponent<TestAdapter> component) {
  return std::make_unique<CommandSuite>(std::move(component));
}

SubjectComponent<TestAdapter> named_tests_adapter(const std::string& command,
                                                  const std::vector<std::string>& names) {
  const bool takes_name = command.find("{}") != std::string::npos;
  if (takes_name && names.empty()) {
    throw Error(
        "there are no tests: the test command has a {}, but no names were given for it.\n"
        "List them, one a line, in the file of --test-names.");
  }
  if (!takes_name && names.size() > 1) {
    throw Error(
        "the test command has no {}, so every test would be the same.\n"
        "Put {} where a test's name belongs.");
  }
  std::set<std::string> seen;
  std::vector<TestCommand> tests;
  for (const std::string& name : names.empty() ? std::vector{command} : names) {
    if (seen.insert(name).second)
      tests.push_back({name, {{"sh", "-c", substitute(command, "{}", name)}}});
  }
  check_test_count(tests.size());
  return {"test", [tests] { return std::make_unique<NamedTests>(tests); }};
}

}  // namespace aprkit::detail
