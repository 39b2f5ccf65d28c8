#pragma once

#include <set>
#include <string_view>

#include <aprkit/program.hpp>

namespace aprkit::templates {

/// The texts of the pointers that every path to the statement has just dereferenced, so that it is
/// too late to test them for null. Calls are taken to change none of them.
std::set<std::string_view> dereferenced_before(Node statement);

}  // namespace aprkit::templates
