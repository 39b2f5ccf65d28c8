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

/// What the observer has recorded since.
std::string observer_records(const Worker& worker);

struct ObservedProcess {
  fs::path directory;
  /// Absolute.
  fs::path program;
  /// With the name by which it was started. Response files are expanded, and the variables that
  /// name folders of headers are turned into flags.
  std::vector<std::string> words;
};

/// A record that is cut short is ignored.
std::vector<ObservedProcess> parse_process_records(std::string_view records);

/// The C files that those processes compiled, each with its command. A file that was only
/// preprocessed counts too, since its output may have been compiled.
std::vector<CompileCommand> parse_build_records(std::string_view records);

/// Whether a program of this name compiles C, or with `or_cplusplus` either language.
bool is_compiler_name(const fs::path& program, bool or_cplusplus = false);

}  // namespace aprkit::detail
