#pragma once

#include <aprkit/localizer.hpp>

#include "host/registry/selection.hpp"
#include "host/session.hpp"

namespace aprkit::detail {

Chosen choose_localizer(const Selection& selection, const Request& request);

/// Most suspicious first, and in source order among equals.
Ranking rank_suspects(Session& session, const Chosen& localizer);

/// Each line with the score of its first suspect.
std::vector<Location> by_line(const Ranking& ranking);

void keep_shard(Ranking& ranking, Shard shard);

}  // namespace aprkit::detail
