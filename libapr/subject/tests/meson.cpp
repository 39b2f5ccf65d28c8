#include "subject/tests/meson.hpp"

#include <algorithm>
#include <map>
#include <span>

#include <fmt/format.h>

#include <aprkit/error.hpp>

#include "subject/tests/tap.hpp"
#include "support/json.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

class MesonAdapter : public TestAdapter {
public:
  explicit MesonAdapter(fs::path build_folder) : build_folder_(std::move(build_folder)) {}

  std::vector<TestCommand> list(const SetUpContext& context) override {
    const auto listed = context.output_of({{"cat", "meson-info/intro-tests.json"}, build_folder_});
    const std::vector<llvm::json::Object> entries = objects_in(listed.value_or(""));
    if (entries.empty()) {
      throw Error(fmt::format(
          "after the build, Meson has no tests in {}.\nGive --meson the build folder, counted from "
          "the project's, and set it up with the tests turned on.",
          build_folder_.string()));
    }
    const std::vector<llvm::json::Object> to_fail = tests_that_should_fail(context);
    std::vector<TestCommand> tests;
    std::map<std::string, int> uses;
    for (const llvm::json::Object& entry : entries) {
      TestCommand& test = tests.emplace_back(command_of(entry));
      rules_.push_back(
          {entry.getString("protocol") == "tap",
           std::ranges::any_of(to_fail, [&](const auto& run) { return is_run_of(run, test); })});
      // A signal is a failure that Meson accepts too, and the shell makes a status of it.
      std::vector<std::string>& words = test.invocation.arguments;
      if (rules_.back().should_fail)
        words.insert(words.begin(), {"sh", "-c", R"("$@"; exit $?)", "sh"});
      // Two suites may each have a test of one name.
      if (const int use = ++uses[test.name]; use > 1) test.name += fmt::format(" (#{})", use);
    }
    return tests;
  }

  [[nodiscard]] TestOutcome outcome(std::size_t test, int status,
                                    std::string_view log) const override {
    constexpr int hard_error = 99;
    TestOutcome result = TestAdapter::outcome(test, status, log);
    if (rules_[test].prints_tap && status == 0) {
      const auto stream = log.size() < kept_log_bytes ? parse_tap(log) : std::nullopt;
      if (stream) result = stream->outcome();
      if (has_failing_tap_point(log)) result = TestOutcome::failed;
    }
    if (!rules_[test].should_fail || result == TestOutcome::not_run || status == hard_error)
      return result;
    return result == TestOutcome::passed ? TestOutcome::failed : TestOutcome::passed;
  }

private:
  struct Rules {
    bool prints_tap;
    bool should_fail;
  };

  [[nodiscard]] TestCommand command_of(const llvm::json::Object& entry) const {
    TestCommand test{entry.getString("name").value_or("").str(),
                     {strings_in(entry.get("cmd")), build_folder_}};
    if (const auto folder = entry.getString("workdir")) test.invocation.folder = folder->str();
    if (const llvm::json::Object* variables = entry.getObject("env")) {
      for (const auto* variable : llvm::json::sortedElements(*variables)) {
        test.invocation.environment.push_back(variable->first.str() + "=" +
                                              variable->second.getAsString().value_or("").str());
      }
    }
    return test;
  }

  /// The introspection leaves `should_fail` out. With `true` in the place of each test's command,
  /// Meson's log names those that were expected to fail.
  [[nodiscard]] std::vector<llvm::json::Object> tests_that_should_fail(
      const SetUpContext& context) const {
    const auto log = context.output_of({{"sh", "-c",
                                         "meson test --no-rebuild --wrapper true --logbase aprkit "
                                         ">/dev/null; cat meson-logs/aprkit*.json"},
                                        build_folder_});
    std::vector<llvm::json::Object> runs;
    for (const std::string_view line : split_lines(log ? *log : std::string_view())) {
      if (llvm::json::Object run = object_in(line); run.getString("result") == "UNEXPECTEDPASS")
        runs.push_back(std::move(run));
    }
    return runs;
  }

  /// The log has the name behind that of its suite, and the command behind the wrapper.
  static bool is_run_of(const llvm::json::Object& run, const TestCommand& test) {
    const std::vector<std::string> command = strings_in(run.get("command"));
    return run.getString("name").value_or("").ends_with(test.name) && !command.empty() &&
           std::ranges::equal(std::span(command).subspan(1), test.invocation.arguments);
  }

  fs::path build_folder_;
  std::vector<Rules> rules_;
};

}  // namespace

SubjectComponent<TestAdapter> meson_adapter(const fs::path& build_folder) {
  return {"meson", [build_folder] { return std::make_unique<MesonAdapter>(build_folder); }};
}

}  // namespace aprkit::detail
