#pragma once

#include <span>
#include <string_view>

#include "process/worker.hpp"
#include "source/syntax/records.hpp"

namespace aprkit::detail {

/// Asks the compiler of each command for its dialect, once for each set of flags that bears on it.
/// A command whose compiler does not answer as gcc and Clang do is left without one.
void ask_for_dialects(std::span<CompileCommand> commands, Worker& worker);

/// From what `cc -dM -E -v` prints to both streams.
Dialect parse_dialect(std::string_view answer);

}  // namespace aprkit::detail
