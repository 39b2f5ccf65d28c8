#pragma once

#include <string>

#include <llvm/Support/JSON.h>

#include "options.hpp"

namespace bench {

/// Undoes the commit's change to the C sources in a copy in `folder`, keeps its tests, and runs
/// aprkit there as a user would. Returns the fields of its line in the log; docs/figures.md has
/// them.
llvm::json::Object try_commit(const std::string& commit, const fs::path& folder,
                              const Options& options);

}  // namespace bench
