#pragma once

#include <memory>
#include <vector>

#include "evidence/differential/generated_tests.hpp"
#include "evidence/exploration/explorer.hpp"

namespace aprkit::detail::exploration {

/// Makes tests of some of the variants that were explored, so that oracles can run them on builds
/// of their own. Each test keeps `seeds` alive.
std::vector<GeneratedTest> tests_of_variants(const Explored& explored,
                                             const std::shared_ptr<const SeedSet>& seeds,
                                             const PairedRunner& runner, GeneratedTests& tests);

}  // namespace aprkit::detail::exploration
