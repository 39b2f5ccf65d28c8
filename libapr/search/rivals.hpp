#pragma once

#include "search/patch_ranker.hpp"

namespace aprkit::detail {

/// Searches briefly for other patches that pass the tests, and enters them unconfirmed. Returns the
/// likelihood of the likeliest, or 0.
double seek_rivals(Session& session, const Selection& selection, PatchRanker& ranker);

}  // namespace aprkit::detail
