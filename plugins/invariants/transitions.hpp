#pragma once

// A function as paths between its entry, its loops' heads and its exit. Along a path, each integer
// variable is a polynomial. What cannot be said so is left free, so there are more paths than runs.

#include <map>
#include <optional>
#include <string>
#include <vector>

#include <aprkit/program.hpp>

#include "claim.hpp"

namespace aprkit::invariants {

/// What a slot holds at the start of a path is the unknown `first_slot + slot`. Values that arise
/// on the way count down from there, so that rewriting prefers them.
inline constexpr Unknown first_slot = 1U << 24U;

struct Path {
  /// Positions among the cuts.
  std::size_t from = 0;
  std::size_t to = 0;
  std::vector<Claim> guards = {};
  /// Of the slots that it changes.
  std::map<std::size_t, Polynomial> values = {};
  /// Remainders and carries. The guards often leave one of them only one value.
  std::vector<Unknown> residues = {};

  [[nodiscard]] Polynomial value_of(std::size_t slot) const {
    const auto changed = values.find(slot);
    return changed != values.end() ? changed->second : Polynomial::of(first_slot + slot);
  }
};

struct Transitions {
  static constexpr std::size_t entry = 0;
  static constexpr std::size_t exit = 1;

  struct Slot {
    /// Empty for the result.
    std::optional<Symbol> symbol;
    Scalar type;
    /// It keeps the value that the symbol had on entry.
    bool is_original = false;
  };

  std::vector<Slot> slots = {};
  /// Cut `2 + n` is the head of loop `n`.
  std::vector<Node> loops = {};
  std::vector<Path> paths = {};
  /// How many values arise on the way, in all paths together.
  std::size_t arising = 0;
  /// If it is not empty, this construct is in the way, and there are no paths.
  std::string obstacle = {};
};

/// Signed arithmetic is taken not to overflow. Calls of small functions of `program` are followed.
Transitions transitions_of(Function function, Program program);

/// That the value lies within the type.
std::vector<Claim> within(const Polynomial& value, Scalar type);

}  // namespace aprkit::invariants
