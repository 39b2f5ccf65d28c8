#pragma once

#include <vector>

#include <aprkit/report.hpp>

#include "host/registry/selection.hpp"
#include "host/session.hpp"

namespace aprkit::detail {

struct Components {
  std::vector<Chosen> repairers;
  Chosen localizer;
  std::vector<Chosen> oracles;
  SubjectPlugins plugins;
};

Components choose_components(const Registry& registry, const Request& request);

/// The whole pipeline, once, on the tests that the session has.
RepairReport repair_once(const Components& components, Session& session);

/// Rounds in which the counterexamples to one round's patches are tests in the next.
RepairReport repair_to_specification(Components components, const Request& request,
                                     const std::shared_ptr<Log>& log);

}  // namespace aprkit::detail
