#pragma once

// What the subject of a request can do, as far as that is known before it is built. Code outside
// this folder asks here, and never looks at `Request::input`.

#include <vector>

#include <aprkit/request.hpp>

#include "support/files.hpp"

namespace aprkit::detail {

inline constexpr Seconds project_budget{600};

Seconds default_budget(const Request& request);

/// Null if it has none.
const Specification* specification_of(const Request& request);

/// False if it has a specification alone.
bool has_own_tests(const Request& request);

/// Its sources and flags, if aprkit can compile them without a build system, as the symbolic engine
/// must. Otherwise null.
const LooseFiles* standalone_sources(const Request& request);

/// The same request, with each test kept whole.
Request with_whole_tests(Request request);

/// The files and folders that it is made of, as the user gave them.
std::vector<fs::path> paths_of_subject(const Request& request);

}  // namespace aprkit::detail
