#pragma once

#include <string>
#include <vector>

#include <aprkit/localizer.hpp>

#include "host/patch_sink.hpp"
#include "host/registry/selection.hpp"
#include "host/session.hpp"

namespace aprkit::detail {

/// Lets the repairers take turns until the sink has enough, or time is up. `started` gets the id
/// of each that begins.
EndReason search(Session& session, const std::vector<Chosen>& repairers, const Ranking& suspects,
                 PatchSink& sink, std::vector<std::string>& started);

/// Those that the request names, or else the defaults that apply to its input.
std::vector<Chosen> choose_repairers(const Selection& selection, const Request& request);
std::vector<Chosen> choose_oracles(const Selection& selection, const Request& request);

}  // namespace aprkit::detail
