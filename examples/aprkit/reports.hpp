#pragma once

#include <string_view>

#include "options.hpp"

namespace aprkit::driver {

/// A bad path should not come to light only after a long search. Throws `Error`.
void check_report_paths(const Options& options);

/// Writes the JSON report in each form that the options ask for. Except for `repair` and `batch`,
/// which fill that folder themselves, it also goes into `--out`.
void write_reports(const Options& options, const Registry& registry, std::string_view json);

}  // namespace aprkit::driver
