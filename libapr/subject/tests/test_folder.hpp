#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <aprkit/report.hpp>

#include "subject/tests/frameworks.hpp"
#include "subject/tests/tap.hpp"
#include "support/files.hpp"

namespace aprkit::detail {

struct TestCase {
  static constexpr int any_exit = -1;

  std::string name;
  std::string input;
  std::vector<std::string> arguments;
  /// Unset if only the exit status is checked.
  std::optional<std::string> expected_output;
  int expected_exit = 0;
  /// Set for a test that is a command of the project: its position among those. Otherwise the test
  /// runs the program on its input, and judges the output and exit status.
  std::optional<std::size_t> command = {};

  /// For a test case of a framework: the position, among the subject's tests, of the whole test.
  std::optional<std::size_t> whole = {};
  std::optional<FrameworkCase> framework_case = {};
  /// For a part of a test that prints TAP.
  std::optional<TapPart> tap_part = {};
  /// For a command of the project: what it runs, as a shell would be told.
  std::string command_line = {};

  /// For a generated input that only a build with the driver's hooks can run: runs it on the one
  /// that the worker has loaded, and judges it.
  std::function<TestOutcome(Worker&)> on_driven_build = {};

  [[nodiscard]] bool has_input() const { return !command && !on_driven_build; }
};

/// The tests in `folder`, ordered by name; docs/reference.md has the layout. Throws `Error` if
/// there is none, or one is incomplete. `shown` is the folder's name in messages.
std::vector<TestCase> read_test_folder(const fs::path& folder, const fs::path& shown);

/// A folder of tests, in any version of a subject's files.
struct TestFolder {
  /// Absolute. Empty if the subject has none.
  fs::path folder = {};
  fs::path shown = {};
  /// Where the paths of changes start.
  fs::path root = {};

  [[nodiscard]] bool holds(const std::string& path) const;
  /// As `read_test_folder` would after the changes, which are made in order.
  [[nodiscard]] std::vector<TestCase> read(std::span<const FileChange> changes) const;
};

}  // namespace aprkit::detail
