#pragma once

#include <string_view>

#include "options.hpp"

namespace aprkit::driver {

/// A bad path should not come to light only after a long search. Throws `Error`.
void check_report_paths(const Options& options);

/// If a report is to go to `-`, all else that is written to `std::cout` goes to standard error.
void keep_standard_output_for_report(const Options& options);

/// `-` is standard output. It does nothing if `path` is empty.
void write_report(const std::filesystem::path& path, std::string_view text);

/// Writes the JSON report in each form that the options ask for. Except for `repair` and `batch`,
/// which fill that folder themselves, it also goes into `--out`.
void write_reports(const Options& options, const Registry& registry, std::string_view json);

}  // namespace aprkit::driver
