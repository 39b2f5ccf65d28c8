#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <aprkit/program.hpp>

#include "evidence/inputs/input_format.hpp"
#include "evidence/inputs/random.hpp"

namespace aprkit::detail {

/// What a program spells out, and so may compare its input with.
struct Literals {
  static Literals of(Program program);

  std::vector<std::int64_t> numbers;
  std::string characters;
  std::vector<std::string> words;
};

/// What the examples show of one column, or of the items of one list.
struct InputField {
  enum class Kind : std::uint8_t { integer, real, word };

  static InputField learn(const InputFormat& format, std::span<const Document> examples,
                          std::size_t section, std::size_t column);

  /// Whether the token is within what was seen, leaving other tokens aside.
  [[nodiscard]] bool covers(const std::string& token) const;
  /// A new number from `least` to `most`, often close to one of `landmarks`.
  [[nodiscard]] std::int64_t draw_integer(std::optional<std::int64_t> floor,
                                          std::optional<std::int64_t> ceiling,
                                          std::span<const std::int64_t> landmarks,
                                          Random& random) const;
  [[nodiscard]] std::string draw_real(Random& random) const;
  /// `like`, with one character changed or all of them.
  [[nodiscard]] std::string draw_word(std::string like, bool is_near, const Literals& literals,
                                      Random& random) const;

  Kind kind = Kind::word;
  /// Every token, up to some hundreds.
  std::vector<std::string> seen;
  /// Of a real, its whole part, rounded outwards.
  std::int64_t least = 0;
  std::int64_t most = 0;
  std::string alphabet;
  std::size_t shortest = 0;
  std::size_t longest = 0;

  /// It says how many lines, tokens or characters follow.
  bool is_size = false;
  /// Its words name things, such as files and options, so no other would do.
  bool is_name = false;
  std::optional<Slot> length;
  /// Earlier numbers that it never exceeds, and never falls below.
  std::vector<Slot> ceilings;
  std::vector<Slot> floors;
  /// In a section of several lines, it is never below the column before.
  bool follows_neighbour = false;
  /// Within each example.
  bool is_sorted = false;
  bool is_distinct = false;
};

}  // namespace aprkit::detail
