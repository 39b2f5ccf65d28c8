#pragma once

#include <cstddef>
#include <string_view>

#include <aprkit/differential.hpp>

namespace aprkit::detail {

/// Sets the run's fault and its detail, if the sanitizers have reported one.
void read_sanitizers(std::string_view reports, Run& run);

/// The sum of what the leak checks among the reports have found.
std::size_t leaked_bytes(std::string_view reports);

}  // namespace aprkit::detail
