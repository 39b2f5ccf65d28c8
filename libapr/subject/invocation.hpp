#pragma once

// The host's side of <aprkit/subject.hpp>.

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include <aprkit/subject.hpp>

#include "subject/run_conditions.hpp"

namespace aprkit::detail {

using OptionValues = std::map<std::string, OptionValue, std::less<>>;

/// A driver or test adapter, from a plugin or built in.
template <class Interface>
struct SubjectComponent {
  std::string id;
  std::function<std::unique_ptr<Interface>()> make;
  OptionValues options = {};
};

/// Those that a request names.
struct SubjectPlugins {
  std::optional<SubjectComponent<InputDriver>> driver;
  std::optional<SubjectComponent<TestAdapter>> test_adapter;
};

/// What stands behind a `SetUpContext`. The worker has the plain build loaded.
struct SetUpState {
  Worker& worker;
  RunControl& run_control;
  const std::string& id;
  const OptionValues& options;
};

/// Writes the invocation's files into the worker's tree, and returns its command. Throws
/// `std::invalid_argument` for one that breaks its contract.
Command prepare_invocation(const Invocation& invocation, const Worker& worker,
                           const RunConditions& conditions);

/// A shell command that does the same in the project's folder.
std::string shell_command(const Invocation& invocation);

}  // namespace aprkit::detail
