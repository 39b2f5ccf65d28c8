#pragma once

// A project's own harnesses for libFuzzer. They are built with a `main` that reads standard input,
// so they need neither Clang nor the project's options for fuzzing.

#include <string>
#include <vector>

#include "evidence/exploration/client_build.hpp"
#include "evidence/exploration/driven_builds.hpp"
#include "evidence/exploration/seed.hpp"

namespace aprkit::detail::exploration {

inline constexpr const char* fuzz_entry = "LLVMFuzzerTestOneInput";

struct FuzzBuild {
  std::string compiler;
  std::vector<std::string> words;
};

/// For the target, relative to the root, with the C file `main`.
FuzzBuild fuzz_build(const fs::path& target, const std::string& main, const ClientBuild& client);

/// A C file whose `main` gives these bytes to the target.
std::string fuzz_replay(std::string_view bytes);

/// Builds the project's targets into both versions of the pair, and returns their launches.
std::vector<Launch> build_fuzz_targets(const BuildRunner& runner, const ClientBuild& client,
                                       BuildKind kind, DrivenPair& pair);

/// Adds seeds for a target: the files of a corpus beside it, and the texts of the seeds so far.
void add_fuzz_seeds(const Launch& launch, const fs::path& copy, SeedSet& seeds);

}  // namespace aprkit::detail::exploration
