#pragma once

#include <optional>
#include <set>
#include <string>

#include <aprkit/trace.hpp>

namespace aprkit::grafter {

/// The first way in which the visits of two runs differ. Of pointers, only whether they are null
/// counts. Of the function's own variables, only `outputs` count, and not at its exit.
std::optional<std::string> first_difference(const TracedRun& usual, const TracedRun& grafted,
                                            std::span<const TracePoint> points,
                                            const std::set<std::string>& outputs);

}  // namespace aprkit::grafter
