#pragma once

#include <chrono>

#include <aprkit/repairer.hpp>

#include "space.hpp"
#include "trials.hpp"

namespace aprkit::genprog {

/// Tries each mutation alone, the likeliest first, until only `time_to_leave` is left.
SearchEnd search_single_edits(const RepairContext& context, Space& space, Trials& trials,
                              std::chrono::duration<double> time_to_leave);

/// Breeds variants until it is told to stop, or has run the generations that the options allow.
void search_genetically(const RepairContext& context, Space& space, Trials& trials);

}  // namespace aprkit::genprog
