#pragma once

// Writes logged calls out as a C program that makes them again.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "evidence/exploration/divergence.hpp"

namespace aprkit::detail::exploration {

struct WrittenCalls {
  std::vector<const FunctionRecord*> functions;
  /// What stands at file scope, and the statements of a function.
  std::string definitions;
  std::string statements;
};

struct WritingChoices {
  /// Variables are static, so that only what the program itself loses is a leak.
  bool keeps_results = false;
  /// A zero byte follows each buffer.
  bool needs_terminator = false;
};

/// The calls at `positions`, and then assertions that the last one gives the values which `checks`
/// have after the patch. Empty if an argument cannot be made without the test. A function of the
/// test's own becomes one that does nothing.
std::optional<WrittenCalls> write_calls(const DriverLog& log,
                                        std::span<const std::size_t> positions,
                                        std::span<const Divergence::Part> checks,
                                        const CallTable& table, WritingChoices choices);

/// `parse("a", 1, options)`: what is no plain value is named by its parameter.
std::string call_as_text(const LoggedCall& call, const CallTable& table, std::size_t longest_text);

}  // namespace aprkit::detail::exploration
