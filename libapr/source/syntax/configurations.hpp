#pragma once

#include <memory>

#include "source/syntax/records.hpp"

namespace aprkit::detail {

/// Takes in the same function as other compiler flags make it, as where a file is built under
/// several sets of `-D`. The statements that `#if` hid from `function` are added to their blocks.
/// Both must have their file, and no sites yet. Returns false if `other` brings nothing new.
bool add_configuration(FunctionRecord& function, std::unique_ptr<FunctionRecord> other);

}  // namespace aprkit::detail
