#pragma once

#include <optional>
#include <span>

#include <aprkit/aprkit.hpp>
#include <aprkit/error.hpp>

#include "host/session.hpp"
#include "subject/entry_sources.hpp"

namespace aprkit::detail {

inline bool names_entry_of_project(const Request& request) {
  return specification_of(request) != nullptr && standalone_sources(request) == nullptr;
}

/// Refutes each patch that does not build in the whole project, or breaks one of its tests.
void hold_to_project_tests(const Registry& registry, const Request& request,
                           std::span<Patch> patches);

/// Calls `command` with a request for the sources that the entry of the project reaches.
template <class Command>
auto on_entry_sources(const Request& request, const Command& command) {
  Request unlogged = request;
  unlogged.log_file.clear();
  RunControl clock(unlogged, checked_budget(request));
  std::optional<EntrySources> sources;
  try {
    sources.emplace(request, clock);
  } catch (const Interrupted&) {
    throw Error(request.cancel.stop_requested()
                    ? "cancelled before the project was built."
                    : "the budget ran out before the project was built.\nRaise --budget.");
  }
  return command(sources->request());
}

}  // namespace aprkit::detail
