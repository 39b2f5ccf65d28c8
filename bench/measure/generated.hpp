#pragma once

#include <cstdint>

#include "files.hpp"

namespace bench {

/// The best and the worst case for fault localisation.
enum class SeededBug : std::uint8_t {
  /// `+=` for `-=`, in the one statement that only failing tests run.
  located,
  /// `>` for `>=`, in a condition that every test runs, so that coverage says nothing of it.
  hidden,
};

/// Fills the folder with a subject of that many functions, each of which every test calls. The bug
/// is in the middle one. The expected outputs come from building the program without it.
void generate_subject(const fs::path& folder, int functions, SeededBug bug);

/// The same program as a Make project, with its functions spread over that many files.
void generate_project(const fs::path& folder, int functions, int files, SeededBug bug);

}  // namespace bench
