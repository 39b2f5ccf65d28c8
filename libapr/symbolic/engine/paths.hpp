#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "symbolic/smt/term_graph.hpp"

namespace aprkit::detail::symbolic {

using smt::Term;

/// The runs that have come to some point: those that took any of these sides of forks.
struct Path {
  /// Twice the fork's number, plus 1 for its true side. Sorted.
  std::vector<std::uint32_t> sides = {1};
  Term condition = smt::always;
};

/// Keeps the conditions of paths small: where all sides of a fork have met again or have ended, the
/// condition is what it was before the fork.
///
/// So a condition may also hold for a run that has ended. Whoever asks whether something happens
/// must add that nothing earlier ended the run.
class Paths {
public:
  explicit Paths(smt::TermGraph& graph) : graph_(graph) {}

  /// Returns the runs where `condition` holds, and leaves `path` with the others.
  Path split(Path& path, Term condition);
  /// These runs go no further.
  void end(const Path& path);
  [[nodiscard]] Path join(std::vector<std::uint32_t> sides);
  /// What tells `part` from the other runs of `whole`.
  Term within(const Path& part, const Path& whole);

private:
  struct Fork {
    Path before;
    Term condition = smt::always;
    std::array<bool, 2> has_ended = {};
  };

  Term narrowed(Term before, std::uint32_t side);
  Term within(const Path& part, const Path& whole, std::unordered_map<std::uint32_t, Term>& known);

  smt::TermGraph& graph_;
  /// All runs take the true side of the first.
  std::vector<Fork> forks_ = {{}};
};

}  // namespace aprkit::detail::symbolic
