#pragma once

#include <aprkit/request.hpp>
#include <aprkit/rig.hpp>

#include "support/monitor.hpp"

namespace aprkit::detail {

/// As `aprkit::run_executable`.
std::vector<ExecutableRun> run_tests_of_executable(const Request& request,
                                                   const std::vector<std::string>& launcher,
                                                   Monitor& monitor);

}  // namespace aprkit::detail
