#pragma once

#include <cstddef>

#include <aprkit/request.hpp>

namespace aprkit::detail {

/// What a search has found so far, as far as that bears on when it stops.
struct SearchState {
  /// The patches that the report would hold now.
  std::size_t patches = 0;
  bool is_best_suspect = false;
  /// A patch has been left out, because the report is full.
  bool is_full = false;
  bool is_worst_suspect = false;
  std::size_t edits_of_worst = 0;
  Seconds elapsed{0};
  Seconds first_patch_at{0};
  /// Counterexamples to a specification are waiting to become tests of the next round.
  bool is_new_round_due = false;
  /// The oracles would not get through another patch in the time that is left.
  bool is_too_late_to_judge = false;
  /// What the repairers have left to try is too unlikely to displace the best patch.
  bool is_outlook_poor = false;
};

/// Says when a search stops. The end of the budget stops it too, whatever this says.
struct StopPolicy {
  /// The user asked for every patch.
  bool wants_all = false;
  /// Patches can be told apart by generated inputs.
  bool can_compare = false;
  /// They cannot, but are weighed by what they do to the tests' coverage.
  bool weighs_coverage = false;

  /// Whether repairers should offer many patches at once, of which the best are then chosen.
  [[nodiscard]] bool wants_rivals() const { return (can_compare || weighs_coverage) && !wants_all; }

  [[nodiscard]] bool has_enough(const SearchState& state) const {
    if (state.patches == 0) return state.is_new_round_due;
    if (wants_all) return false;
    if (!state.is_best_suspect || state.is_too_late_to_judge || state.is_outlook_poor) return true;
    // A suspect patch is worth a long look for a better one. It may be right, though, and the
    // default budget of a project is more than anyone would wait for that.
    constexpr double patience = 10;
    return state.elapsed > patience * state.first_patch_at;
  }

  /// Whether a patch with so many edits is worth confirming. Once the report is full, it must be
  /// able to displace the worst.
  [[nodiscard]] bool wants(const SearchState& state, std::size_t edits) const {
    return !has_enough(state) &&
           (!state.is_full || state.is_worst_suspect || edits < state.edits_of_worst);
  }

  /// The share of the budget after which repairers stop. The rest is for comparing their patches.
  [[nodiscard]] double share_of_search() const { return can_compare && wants_all ? 0.75 : 1; }

  /// The share of the budget by which a confirmation must end. A patch that is found at the last
  /// moment is worth some overtime, unless it is only a rival of one that is confirmed.
  [[nodiscard]] double share_of_confirmation(bool has_confirmed_one) const {
    return has_confirmed_one && wants_rivals() ? 1 : 1.5;
  }
};

}  // namespace aprkit::detail
