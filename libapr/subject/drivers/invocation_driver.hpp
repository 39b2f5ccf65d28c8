#pragma once

#include <memory>
#include <vector>

#include "subject/drivers/driver.hpp"
#include "subject/invocation.hpp"

namespace aprkit::detail {

/// Starts what an `InputDriver` asks for. Its own examples follow `examples`.
std::unique_ptr<Driver> make_invocation_driver(SubjectComponent<InputDriver> component,
                                               std::vector<Input> examples);

}  // namespace aprkit::detail
