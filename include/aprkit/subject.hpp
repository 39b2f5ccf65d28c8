#pragma once

// How a plugin teaches aprkit to run a project: its tests, and its program on any input.

#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <aprkit/context.hpp>
#include <aprkit/export.hpp>
#include <aprkit/input.hpp>
#include <aprkit/tests.hpp>

namespace aprkit {
namespace detail {
struct SetUpState;
}

/// A process that the host starts in the sandbox, in a built copy of the project.
struct Invocation {
  /// The program and its arguments. No shell reads them.
  std::vector<std::string> arguments;
  /// Where it starts, counted from the project's folder.
  std::filesystem::path folder = {};
  /// More variables, each as `NAME=value`.
  std::vector<std::string> environment = {};
  std::string standard_input = {};
  /// Files that are written into the project's folder first, by their names, which have no `/`.
  std::map<std::string, std::string> files = {};
};

/// What a driver or a test adapter gets once the project has been built. It is valid during the
/// call that passes it.
class APRKIT_API SetUpContext {
public:
  explicit SetUpContext(detail::SetUpState& state) : state_(&state) {}

  /// The folder of the built copy. Read from it, but do not write there.
  [[nodiscard]] std::filesystem::path built_copy() const;
  /// What the process writes to standard output. Empty unless it exits with status 0 within two
  /// minutes.
  [[nodiscard]] std::optional<std::string> output_of(const Invocation& invocation) const;

  /// As in `Context`.
  template <class T>
  [[nodiscard]] T option(std::string_view name) const {
    return std::get<T>(option_value(name));
  }
  void log(LogLevel level, std::string_view message) const;

private:
  [[nodiscard]] OptionValue option_value(std::string_view name) const;

  detail::SetUpState* state_;
};

/// Says how a project's program is run on an input. The host varies the examples, and compares
/// versions of the program by their standard output and exit status.
class APRKIT_API InputDriver {
public:
  virtual ~InputDriver();

  /// Inputs that the program is meant to take. They join those of `Project::inputs`. It is called
  /// once, before `invocation`.
  virtual std::vector<Input> examples(const SetUpContext& context) = 0;
  /// Several threads call it at once.
  [[nodiscard]] virtual Invocation invocation(const Input& input) const = 0;
};

struct TestCommand {
  /// No two tests may have the same.
  std::string name;
  Invocation invocation;
};

/// Finds a project's tests, and tells what their results mean.
class APRKIT_API TestAdapter {
public:
  virtual ~TestAdapter();

  /// It is called once, before `outcome`.
  virtual std::vector<TestCommand> list(const SetUpContext& context) = 0;
  /// For a test whose process has exited by itself: `passed`, `failed`, or `not_run` if it was
  /// skipped. `test` is a position in the list, and `log` is the end of what it wrote to both
  /// streams. By default, status 0 passes and 77 skips. Several threads call it at once.
  [[nodiscard]] virtual TestOutcome outcome(std::size_t test, int status,
                                            std::string_view log) const;
};

}  // namespace aprkit
