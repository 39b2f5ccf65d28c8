#pragma once

#include "options.hpp"

namespace bench {

/// Each prints its results, and gives false if a repair ended in an error, a patch was invalid or
/// a proof was wrong.
bool measure_engines(const Options& options);
bool measure_history(const Options& options);
bool measure_oracles(const Options& options);
bool measure_perturbation(const Options& options);
bool measure_proofs(const Options& options);
bool measure_pruning(const Options& options);
bool measure_relevance(const Options& options);
bool measure_scaling(const Options& options);
bool measure_systems(const Options& options);
bool score_subjects(const Options& options);

}  // namespace bench
