#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include <aprkit/edit.hpp>
#include <aprkit/terms.hpp>

namespace aprkit {

/// Many candidates that differ in one expression: `if (?) break;` with each of 20,000 conditions.
/// They cost one edit to compile, and one run decides all that have the same values in it.
struct Hole {
  /// Its variables must be in scope where `fill` puts the expression.
  const Terms* terms;
  /// The likeliest first.
  std::vector<Term> choices;
  /// Each choice is converted to this, so its place must do the same or want no other type.
  /// For a condition it is `Scalar::boolean`.
  Scalar type;
  /// The candidate with this expression in the hole. Only the expression may differ between calls.
  std::function<Candidate(const Phrase&)> fill;
  /// For each test. The likeliest choices get these runs, and the rest are postponed. Without a
  /// limit, a hole in a busy loop can cost a run for each choice.
  std::size_t most_runs = SIZE_MAX;
};

/// What running a hole's candidates showed.
struct Sifting {
  /// False if the search was told to stop first; `passing` is then empty.
  bool is_decided = false;
  /// The positions of the choices that pass every test, in groups that no test tells apart.
  /// The groups, and the positions in each, are in rising order.
  std::vector<std::vector<std::size_t>> passing;
  /// The test runs that it took, with one for each choice that had to be compiled.
  std::size_t runs = 0;
  /// The positions, rising, of the choices that `Hole::most_runs` left undecided.
  std::vector<std::size_t> postponed = {};
};

}  // namespace aprkit
