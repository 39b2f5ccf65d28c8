#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "process/worker.hpp"
#include "source/syntax/records.hpp"

namespace aprkit::detail {

/// Sets the worker up for runtime/observer.c, and returns the environment that turns it on. Each
/// compiler that the build starts, to compile or to link, gets `added_flags` after its own.
std::vector<std::string> start_observing(const Worker& worker,
                                         const std::vector<std::string>& added_flags = {});

/// The C files that were compiled since, each with its command.
std::vector<CompileCommand> observed_commands(const Worker& worker);

/// The same from the observer's records. One that is cut short is ignored.
std::vector<CompileCommand> parse_build_records(std::string_view records);

}  // namespace aprkit::detail
