#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "prior/census.hpp"

namespace aprkit::prior {

using Census = std::vector<Plausible>;
/// By the name of a kind.
using Shares = std::map<std::string, double>;

/// The shares under which a plausible candidate, drawn by likelihood, is most often correct. They
/// are held near `start`, so that a kind which few subjects show stays as it was.
Shares fit(std::span<const Census> subjects, const Shares& start);

/// The subjects whose likeliest plausible candidate is correct.
std::size_t count_correct(std::span<const Census> subjects, const Shares& shares);

}  // namespace aprkit::prior
