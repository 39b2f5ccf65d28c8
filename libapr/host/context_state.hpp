#pragma once

#include <stdexcept>
#include <string>

#include <aprkit/error.hpp>
#include <aprkit/localizer.hpp>
#include <aprkit/report.hpp>

#include "host/registry/selection.hpp"
#include "host/session.hpp"
#include "support/faults.hpp"

namespace aprkit::detail {

struct PlausiblePatch;
class PatchSink;
class Portfolio;

/// What stands behind a component's context.
struct ContextState {
  Session& session;
  const Chosen& chosen;

  /// For a repairer.
  const Ranking* suspects = nullptr;
  PatchSink* sink = nullptr;
  Portfolio* portfolio = nullptr;
  /// For an oracle.
  const PlausiblePatch* plausible = nullptr;
  /// The repairer has called `read_diff`, so its patches are offered as their authors wrote them.
  bool reads_diffs = false;

  static ContextState& of(const Context& context) { return *context.state_; }
};

/// Calls into a component, and puts its name on any fault that comes out.
template <class Call>
auto call_component(const Chosen& chosen, Call call) {
  return naming_faults(to_string(chosen.component->kind), chosen.component->id, call);
}

}  // namespace aprkit::detail
