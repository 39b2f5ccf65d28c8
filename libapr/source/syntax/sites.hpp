#pragma once

#include <vector>

#include "source/syntax/records.hpp"

namespace aprkit::detail {

/// Finishes a parsed function against its file's tokens: extends statements over their `;`,
/// decides which are sites, and numbers those by appending them to `sites`.
void find_sites(FunctionRecord& function, std::vector<const NodeRecord*>& sites);

}  // namespace aprkit::detail
