#pragma once

// Finds what a patch changes in a project that has no driver of its own. The tests are recorded on
// a build with the driver's hooks. The processes that they start, and the calls that their code
// makes, are then varied and run on both versions. docs/differences.md describes it for users.

#include <memory>

#include <aprkit/behaviour.hpp>

#include "evaluate/unneeded_parts.hpp"
#include "evidence/differential/generated_tests.hpp"
#include "evidence/exploration/driven_builds.hpp"
#include "evidence/exploration/explorer.hpp"
#include "evidence/exploration/extent.hpp"

namespace aprkit::detail::exploration {

struct ExploredChange {
  BehaviourChange change;
  Extent extent = {};
};

/// One for a run. Its methods throw `Interrupted` when time is up.
class Exploration {
public:
  /// What the generated tests of the latest patch need of a build.
  struct Base {
    /// Of the unpatched program.
    Snapshot build;
    BuildKind kind = BuildKind::driven;
    /// What `call_table_name` holds with the patch.
    std::string patched_table = {};
  };

  Exploration(const PreparedSubject& prepared, std::uint64_t seed, GeneratedTests& tests)
      : prepared_(prepared), seed_(seed), tests_(tests), builds_(prepared) {}

  [[nodiscard]] const Base& base() const { return base_; }

  /// The patch has been confirmed as `version`. `mended` are the tests that need it.
  ExploredChange of_patch(const Patch& patch, const PatchedVersion& version,
                          std::span<const std::string> mended, const UnneededParts& unneeded);

private:
  /// Among the differences of the whole patch, those of its fix would crowd these out.
  std::vector<Difference> differences_of(const UnneededParts& unneeded, const Patch& patch,
                                         const PatchedVersion& version);

  const PreparedSubject& prepared_;
  std::uint64_t seed_;
  GeneratedTests& tests_;
  DrivenBuilds builds_;
  Base base_;
  RivalValues rivals_;
};

}  // namespace aprkit::detail::exploration
