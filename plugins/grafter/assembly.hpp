#pragma once

#include <span>
#include <string>

#include <aprkit/context.hpp>
#include <aprkit/edit.hpp>

#include "graft.hpp"

namespace aprkit::grafter {

struct Placed {
  Node host;
  const Graft* graft;
  /// The tracer's choice that runs it.
  int choice;
};

/// The edits that turn the unpatched program into the version that `functions` come from, with each
/// graft beside its host. A fragment is followed by a loop that never goes round, as a point to
/// trace.
Candidate assemble(std::span<const Placed> grafts, std::span<const Function> functions,
                   const Context& context);

/// How that loop begins.
std::string marker_for(Node host);

}  // namespace aprkit::grafter
