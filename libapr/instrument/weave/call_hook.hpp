#pragma once

#include <string>

#include "source/syntax/records.hpp"

namespace aprkit::detail {

/// Whether code of another file can call it by name: it is not `static`, or its file is included.
bool is_callable_from_tests(const FunctionRecord& function);

/// Whether its hook gives the driver its arguments and its result.
bool shows_its_values(const FunctionRecord& function);

/// What goes before the function's body in a driven build. On a call from test code, the function
/// lets the driver change copies of its arguments, and calls itself with those. That way neither a
/// `const` parameter nor a `return` inside a macro stands in the way.
std::string call_hook(const FunctionRecord& function);

}  // namespace aprkit::detail
