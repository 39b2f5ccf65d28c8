#include "subject/tests/command_suite.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Regex.h>

#include "subject/input_limits.hpp"
#include "support/faults.hpp"
#include "support/shell.hpp"

namespace aprkit::detail {
namespace {

class CommandSuite : public TestSuite {
public:
  CommandSuite(SubjectComponent<TestAdapter> component, bool splits_tests)
      : component_(std::move(component)), splits_tests_(splits_tests) {}

  std::vector<TestCase> list(const WorkerPool& pool, const Snapshot& plain,
                             RunControl& run_control) override {
    pool.lead().load(plain);
    SetUpState state{pool.lead(), run_control, component_.id, component_.options};
    std::vector<TestCase> tests;
    naming_faults("test-adapter", component_.id, [&] {
      const std::shared_ptr<TestAdapter> adapter = component_.make();
      std::set<std::string> names;
      for (const TestCommand& command : adapter->list(SetUpContext(state))) {
        if (!names.insert(command.name).second)
          throw std::invalid_argument(fmt::format("two tests are named '{}'", command.name));
        tests.emplace_back().name = command.name;
        tests.back().command = commands_.size();
        tests.back().command_line = shell_command(command.invocation);
        commands_.push_back({command.invocation, adapter, tests.size() - 1});
      }
    });
    if (tests.empty()) {
      throw Error(fmt::format(
          "the test adapter {} finds no tests.\nCheck its options, and that --build builds them.",
          component_.id));
    }
    check_test_count(tests.size());
    if (!splits_tests_ || !has_framework_programs(plain.folder)) return tests;
    run_control.set_activity("listing test cases");
    return naming_faults("test-adapter", component_.id,
                         [&] { return with_cases(tests, pool, plain, run_control); });
  }

  [[nodiscard]] TestRun run(Worker& worker, const TestCase& test,
                            const RunConditions& conditions) const override {
    const std::size_t position = test.command.value_or(0);
    const Invocation& invocation = commands_[position].invocation;
    return naming_faults("test-adapter", component_.id, [&] {
      Command command = command_of(invocation, worker, conditions);
      if (test.framework_case) test.framework_case->select_in(command, worker);
      if (conditions.adapt) conditions.adapt(command);
      RunResult result = worker.run(command, {.time_limit = conditions.time_limit,
                                              .input = invocation.standard_input,
                                              .is_log = true});
      const ProcessEnd end = result.end;
      const bool has_exited = end.kind == ProcessEnd::Kind::exited;
      const TestOutcome outcome =
          has_exited ? outcome_of(test, end.code, result.output) : TestOutcome::failed;
      TestRun run = test_run(std::move(result), outcome);
      if (has_exited && outcome == TestOutcome::failed)
        run.remark = fmt::format("exit status {}", end.code);
      return run;
    });
  }

private:
  struct ListedCommand {
    Invocation invocation;
    std::shared_ptr<TestAdapter> adapter;
    /// In that adapter's list.
    std::size_t position;
  };

  static Command command_of(const Invocation& invocation, const Worker& worker,
                            const RunConditions& conditions) {
    Command command = prepare_invocation(invocation, worker, conditions);
    command.limits.file_bytes = 1ULL << 30U;
    return command;
  }

  [[nodiscard]] TestOutcome outcome_of(const TestCase& test, int status,
                                       std::string_view log) const {
    const ListedCommand& listed = commands_[test.command.value_or(0)];
    const TestOutcome whole = listed.adapter->outcome(listed.position, status, log);
    if (test.tap_part && whole == TestOutcome::failed) return test.tap_part->outcome_in(log);
    // A point that is skipped or never reached has not been mended, though its test passes. Only
    // a harness that has read the points itself may keep them from the log.
    if (test.tap_part && !test.tap_part->is_rest &&
        (parse_tap(log) || !llvm::Regex("PASS|Passed").match(log)))
      return test.tap_part->outcome_in(log);
    const bool is_skipped = whole == TestOutcome::passed && test.framework_case &&
                            test.framework_case->is_skipped_in(log);
    return is_skipped ? TestOutcome::not_run : whole;
  }

  std::vector<TestCase> with_cases(const std::vector<TestCase>& wholes, const WorkerPool& pool,
                                   const Snapshot& plain, RunControl& run_control) const {
    // Each case pays for the start of its test, which is about what the listing takes.
    constexpr Seconds most_time_for_starts{10};
    std::vector<std::vector<FrameworkCase>> cases(wholes.size());
    pool.for_each(wholes.size(), [&](Worker& worker, std::size_t index) {
      worker.load(plain);
      const Seconds start = run_control.elapsed();
      cases[index] = list_cases(
          command_of(commands_[wholes[index].command.value_or(0)].invocation, worker, {}), worker,
          Seconds(3));
      if ((run_control.elapsed() - start) * cases[index].size() > most_time_for_starts) {
        run_control.log(LogLevel::detail,
                        wholes[index].name + " starts too slowly to run its cases one by one");
        cases[index].clear();
      }
    });
    std::vector<TestCase> tests;
    for (std::size_t index = 0; index < wholes.size(); ++index) {
      const std::size_t whole = tests.size();
      tests.push_back(wholes[index]);
      if (cases[index].size() < 2 || tests.size() + cases[index].size() > most_tests) continue;
      for (FrameworkCase& each : cases[index]) {
        TestCase& test = tests.emplace_back(wholes[index]);
        test.name += "::" + each.name;
        test.whole = whole;
        test.framework_case = std::move(each);
      }
    }
    return tests;
  }

  SubjectComponent<TestAdapter> component_;
  bool splits_tests_;
  /// Of every version that has been listed.
  std::vector<ListedCommand> commands_;
};

class NamedTests : public TestAdapter {
public:
  explicit NamedTests(std::vector<TestCommand> tests) : tests_(std::move(tests)) {}
  std::vector<TestCommand> list(const SetUpContext& /*context*/) override { return tests_; }

  /// A program that prints TAP may exit with 0 whatever its points say.
  [[nodiscard]] TestOutcome outcome(std::size_t test, int status,
                                    std::string_view log) const override {
    const auto stream = status == 0 ? parse_tap(log) : std::nullopt;
    // Only the end of a long log is kept, so points may seem to be missing.
    if (stream && (log.size() < kept_log_bytes || has_failing_tap_point(log)))
      return stream->outcome();
    return TestAdapter::outcome(test, status, log);
  }

private:
  std::vector<TestCommand> tests_;
};

}  // namespace

std::unique_ptr<TestSuite> make_command_suite(SubjectComponent<TestAdapter> component,
                                              bool splits_tests) {
  return std::make_unique<CommandSuite>(std::move(component), splits_tests);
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
