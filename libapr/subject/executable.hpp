#pragma once

#include <aprkit/instrument.hpp>
#include <aprkit/request.hpp>

#include "support/run_control.hpp"

namespace aprkit::detail {

/// As `aprkit::run_executable`.
std::vector<ExecutableRun> run_tests_of_executable(const Request& request,
                                                   const std::vector<std::string>& launcher,
                                                   RunControl& run_control);

}  // namespace aprkit::detail
