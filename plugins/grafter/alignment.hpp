#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "units.hpp"

namespace aprkit::grafter {

/// How the lexemes of one unit correspond to those of another.
struct Alignment {
  /// For each lexeme of the first, the position of its counterpart. They ascend.
  std::vector<std::optional<std::size_t>> counterparts;
  /// For a name of the first, what stands against it in at least half of its places. A member has a
  /// `.` before its name.
  std::map<std::string, std::string> renaming;
  /// From 0 to 1. A name only matches what the renaming gives it.
  double similarity = 0;
};

/// Their longest common shape, and among those the one with the most equal lexemes.
Alignment align(const Unit& from, const Unit& to);

/// The key in a renaming.
std::string key_at(std::span<const Lexeme> lexemes, std::size_t position);

}  // namespace aprkit::grafter
