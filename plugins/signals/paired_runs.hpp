#pragma once

#include <optional>

#include <aprkit/oracle.hpp>

namespace aprkit::signals {

/// Compares the work that both versions do on generated inputs whose outcome the patch leaves
/// alone. The host has made those runs already. Empty if nothing stands out.
std::optional<Judgement> compare_paired_runs(const OracleContext& context);

}  // namespace aprkit::signals
