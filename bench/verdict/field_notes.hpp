#pragma once

#include <array>
#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

#include <aprkit/request.hpp>

#include "witness/clues.hpp"

namespace aprkit::verdict {

/// The witness's clues, and last the logarithm of the likelihood.
using Features = std::array<double, witness::clue_count + 1>;

struct Rival {
  bool is_correct = false;
  std::size_t group = 0;
  /// The tokens that it adds and removes.
  std::size_t size = 0;
  Features features{};
};

/// The plausible patches that a repair compares.
using Rivals = std::vector<Rival>;

/// Repairs a folder with `buggy.c`, `tests` and `heldout` on one worker, seeing only `tests`, and
/// then labels the rivals.
Rivals rivals_in(const std::filesystem::path& subject, const std::string& compare, Seconds time);

}  // namespace aprkit::verdict
