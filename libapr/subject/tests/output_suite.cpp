#include "subject/tests/output_suite.hpp"

#include <fmt/format.h>

#include <aprkit/error.hpp>

#include "support/shell.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

/// What a test's files begin with, if that may be why it fails. An editor shows none of it.
std::string remark_on_encoding(const TestCase& test) {
  for (const auto& [part, text] :
       {std::pair<const char*, std::string_view>("input", test.input),
        {"expected output", test.expected_output ? *test.expected_output : std::string_view()}}) {
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
      return fmt::format("its {} is saved as UTF-16", part);
    if (text != without_byte_order_mark(text))
      return fmt::format("its {} begins with a byte order mark", part);
  }
  return "";
}

}  // namespace

TestRun OutputSuite::run(Worker& worker, const TestCase& test,
                         const RunConditions& conditions) const {
  RunResult result = driver_.run(worker, {test.input, test.arguments}, conditions);
  const ProcessEnd end = result.end;
  const bool has_exited = end.kind == ProcessEnd::Kind::exited;
  const bool is_status_right =
      test.expected_exit == TestCase::any_exit || end.code == test.expected_exit;
  const bool passes = has_exited && is_status_right && output_matches(worker, test, result.output);
  TestRun run = test_run(std::move(result), passes ? TestOutcome::passed : TestOutcome::failed);
  if (has_exited && !is_status_right)
    run.remark = fmt::format("exit status {}, not {}", end.code, test.expected_exit);
  if (!passes && run.remark.empty()) run.remark = remark_on_encoding(test);
  return run;
}

bool OutputSuite::output_matches(Worker& worker, const TestCase& test,
                                 std::string_view output) const {
  if (!test.expected_output) return true;
  if (comparison_.command.empty()) {
    const std::string_view unmarked = without_byte_order_mark(*test.expected_output);
    return comparison_.matches(*test.expected_output, output) ||
           (comparison_.ignores_byte_order_mark && unmarked.size() < test.expected_output->size() &&
            comparison_.matches(unmarked, output));
  }

  std::string script = comparison_.command;
  if (script.find("{actual}") == std::string::npos) script += " {expected} {actual}";
  for (const auto& [name, text] : {std::pair<std::string, std::string_view>{"input", test.input},
                                   {"expected", *test.expected_output},
                                   {"actual", output}}) {
    // The program has just had this folder, and may have left a link under the name.
    remove_tree(worker.tmp() / name);
    write_file(worker.tmp() / name, text);
    script = substitute(script, fmt::format("{{{}}}", name), (worker.tmp_inside() / name).string());
  }
  const RunResult result =
      worker.run({{"sh", "-c", script}, folder_}, {.time_limit = Seconds(10), .is_log = true});
  // The shell's statuses for a command that it cannot start.
  if (result.end.kind == ProcessEnd::Kind::exited &&
      (result.end.code == 126 || result.end.code == 127)) {
    throw Error(
        fmt::format("the command of --compare does not run: {}\nCheck its path, which starts at "
                    "the working folder.",
                    tail(result.output, 1, "")));
  }
  return result.end.succeeded();
}

}  // namespace aprkit::detail
