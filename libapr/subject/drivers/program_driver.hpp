#pragma once

#include <memory>

#include "subject/drivers/driver.hpp"

namespace aprkit::detail {

/// Starts the one program that loose files make. `is_sanitized` says that the user's own flags have
/// a sanitizer.
std::unique_ptr<Driver> make_program_driver(bool is_sanitized, bool has_specification);

}  // namespace aprkit::detail
