#pragma once

// What speaks for a statement being the fault. Each clue is a number from 0 to 1.

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <unordered_map>

#include <aprkit/localizer.hpp>

namespace aprkit::spectrum {

enum class Clue : std::uint8_t {
  tests,           ///< Ochiai over whole tests
  slices,          ///< Ochiai over slices, in which a slice fails the less the earlier it ran
  branch,          ///< The same for the more suspicious way through an `if`
  function,        ///< The best of those two in its function
  function_entry,  ///< The same for its function being run at all
  recency,         ///< How shortly before a failure it ran
  on_stack,        ///< It was running when the process died, and how far inside
  stack_function,  ///< The same for its function
  calls,           ///< How few calls lead to its function from the one that test code called
  data,            ///< It writes a member or global that the failing check, or the last call, reads
  name,            ///< Its function is named like the failing test or check
  critical,        ///< Switching its condition mends a failure
  near_critical,   ///< It lies directly inside such an `if`, or sets a variable that it tests
  condition,       ///< It is an `if` or a loop
  inert,           ///< It computes nothing, as a `break` or a bare declaration
  count
};

struct NodeHash {
  std::size_t operator()(Node node) const { return std::hash<const void*>()(&node.record()); }
};

template <class Value>
using ByNode = std::unordered_map<Node, Value, NodeHash>;

class Clues {
public:
  [[nodiscard]] double operator[](Clue clue) const {
    return values_[static_cast<std::size_t>(clue)];
  }
  /// Keeps the stronger of the two.
  void raise(Clue clue, double value) {
    double& own = values_[static_cast<std::size_t>(clue)];
    own = std::max(own, value);
  }

private:
  std::array<double, static_cast<std::size_t>(Clue::count)> values_{};
};

/// The statements that failing tests run. The calls below add to them, and add none.
using ClueTable = ByNode<Clues>;

/// How much of a failure is put down to the slice that ran this many before the last.
double share_of_blame(std::size_t slices_back);

/// Returns the branches that failures take, each with its score.
std::vector<std::pair<Branch, double>> add_slice_spectra(std::span<const Failure> failures,
                                                         std::span<const Slice> passing,
                                                         ClueTable& table);
void add_stacks(std::span<const Failure> failures, ClueTable& table);
/// From a sanitizer's report in a failing test's output: where the memory was allocated and freed.
void add_memory_history(std::span<const Failure> failures, ClueTable& table);
void add_distances(std::span<const Failure> failures, ClueTable& table);
void add_critical_branches(std::span<const Branch> critical, ClueTable& table);
void add_kinds(ClueTable& table);

}  // namespace aprkit::spectrum
