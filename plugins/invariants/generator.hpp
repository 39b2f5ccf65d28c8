#pragma once

#include <random>
#include <set>
#include <vector>

#include <aprkit/trace.hpp>

#include "induction.hpp"

namespace aprkit::invariants {

/// Inputs for a specification's entry. Since assumptions may rule most out, half are made by
/// changing one on which the program finished. None is made twice.
class Generator {
public:
  Generator(std::vector<EntryInput> values, std::uint64_t seed);

  /// `reach` is the largest size that a number may have.
  std::vector<Input> draw(std::size_t count, std::int64_t reach);
  /// What the arguments leave open is taken from an input that finished.
  std::vector<Input> complete(std::span<const Arguments> all);
  void note_finished(const Input& input) { finished_.push_back(input); }

  /// "a = 2, b = 3".
  [[nodiscard]] std::string describe(const Input& input) const;

private:
  std::string draw_value(const EntryInput& value, std::int64_t reach);
  Input draw_input(std::int64_t reach);

  std::vector<EntryInput> values_;
  /// An array's length is fixed, so other integers stay within the shortest, which they may index.
  std::int64_t shortest_array_ = 0;
  std::mt19937_64 random_;
  std::vector<Input> finished_;
  std::set<Input> made_;
};

}  // namespace aprkit::invariants
