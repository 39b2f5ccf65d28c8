#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <aprkit/report.hpp>

#include "evaluate/unneeded_parts.hpp"

namespace aprkit::detail {

struct PatchedVersion;

/// A patch that is said to pass the tests, and what has become known of it.
struct PlausiblePatch {
  enum class Stage : std::uint8_t { offered, confirmed, judged, out };

  Candidate edits;
  double likelihood = 0;
  Patch patch;
  Stage stage = Stage::offered;
  /// Null until it is confirmed.
  std::shared_ptr<const PatchedVersion> version = {};
  /// The findings of its review, once that has begun. `Patch::evidence` has the oracles' alone.
  std::optional<std::vector<Evidence>> review = {};
  /// Some part of it was not seen to be needed, so the evidence for the rest does not carry over.
  bool has_unsupported_part = false;
  UnneededParts unneeded = {};
  /// The tests that fail without its change to the program.
  std::vector<std::string> mended = {};
  /// It is found when it is first asked for.
  mutable std::optional<BehaviourChange> change = {};
  /// In a project, these come with it: what the extent of the change says, and whether the patch
  /// ends every fault that generated inputs had in its code.
  mutable std::optional<Evidence> extent = {};
  mutable bool cures_faults = false;

  /// Once it is compared: its runs on the samples, and a number shared by those that run alike.
  std::span<const Run> behaviour = {};
  std::optional<std::size_t> group = {};
  /// The sum of the oracles' estimates, if one gave any.
  std::optional<double> estimate = {};
  /// It has passed more tests than the patches of the calibration had to, so its score understates
  /// it.
  bool is_better_tested = false;
};

}  // namespace aprkit::detail
