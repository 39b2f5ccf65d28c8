#pragma once

#include <span>
#include <vector>

#include "evidence/exploration/divergence.hpp"
#include "evidence/exploration/driven_builds.hpp"

namespace aprkit::detail::exploration {

/// A variant's outcomes without the patch and with it.
struct PairedRun {
  Outcome before;
  Outcome after;

  [[nodiscard]] bool has_started() const { return before.has_started && after.has_started; }
  [[nodiscard]] bool reaches_patch() const;
};

/// Runs variants on both versions of a pair. Each worker keeps to one version where it can, since a
/// change of version or of launch starts the program anew.
class PairedRunner {
public:
  PairedRunner(const BuildRunner& runner, const DrivenPair& pair) : runner_(runner), pair_(pair) {}

  [[nodiscard]] const DrivenPair& pair() const { return pair_; }
  /// How many launches can be served at once.
  [[nodiscard]] std::size_t width() const;

  /// Those whose turn comes after `end` do not start.
  [[nodiscard]] std::vector<PairedRun> run(std::span<const Variant> variants, RunWishes wishes = {},
                                           Clock::time_point end = Clock::time_point::max()) const;
  [[nodiscard]] std::optional<Divergence> divergence(const Variant& variant,
                                                     const PairedRun& run) const;

private:
  Outcome run_one(Worker& worker, const DrivenVersion& version, const Variant& variant,
                  RunWishes wishes) const;

  const BuildRunner& runner_;
  const DrivenPair& pair_;
};

}  // namespace aprkit::detail::exploration
