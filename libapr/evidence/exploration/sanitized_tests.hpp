#pragma once

#include <optional>
#include <span>

#include "evidence/exploration/real_builds.hpp"
#include "evidence/exploration/recording.hpp"

namespace aprkit::detail::exploration {

/// A test in which the sanitizers find a fault or a leak with the patch, and none without it.
/// `recorded` are the tests as they ran on the pair's patched version.
std::optional<Difference> find_fault_in_tests(const BuildRunner& runner, const DrivenPair& pair,
                                              std::span<const RecordedTest> recorded,
                                              RealBuilds& builds);

/// If the sanitizers end most of the tests for a fault that is not the patch's, a clause that says
/// so. Nothing can then be learned under them.
std::optional<std::string> find_old_crash(const BuildRunner& runner, const DrivenPair& pair,
                                          std::span<const RecordedTest> recorded);

}  // namespace aprkit::detail::exploration
