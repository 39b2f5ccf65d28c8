#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <aprkit/oracle.hpp>

namespace aprkit::witness {

/// The positions among `Program::sites()` of the innermost statements around the patch's changes.
/// Empty if one lies outside every function, and so may matter anywhere.
std::vector<std::size_t> patched_sites(const OracleContext& context);

/// Whether a run of the unpatched program gets to one of those.
bool reaches(const Run& run, std::span<const std::size_t> sites);

/// Whether runs of the patched program get, between them, to each statement that the patch adds.
/// The program has `sites` of its own.
bool runs_added_code(std::span<const Run> runs, std::size_t sites);

}  // namespace aprkit::witness
