#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace aprkit::detail {

/// An input as lines of tokens, which white space separates.
using Line = std::vector<std::string>;
using Lines = std::vector<Line>;
/// Those lines, by section.
using Document = std::vector<Lines>;

/// A token that stands once in every input.
struct Slot {
  std::size_t section = 0;
  std::size_t column = 0;

  friend bool operator==(Slot, Slot) = default;
};

/// A number of lines, or of tokens on a line.
struct Extent {
  enum class Kind : std::uint8_t { fixed, sized, free };

  Kind kind = Kind::fixed;
  /// Added to the value of `size`, if there is one.
  std::int64_t count = 0;
  Slot size = {};

  /// Empty if it is free, or if the document has no such number.
  [[nodiscard]] std::optional<std::size_t> in(const Document& document) const;
};

/// Lines that are alike. Only the last section can have a free number of them.
struct Section {
  Extent lines;
  Extent width;

  /// Whether its columns are different things, and not the items of a list.
  [[nodiscard]] bool has_columns() const;
  [[nodiscard]] std::size_t field_count() const {
    return has_columns() ? static_cast<std::size_t>(width.count) : 1;
  }
  [[nodiscard]] bool has_slots() const {
    return lines.kind == Extent::Kind::fixed && lines.count == 1 && has_columns();
  }
};

/// How inputs are laid out: `n m`, then a line of `n` tokens, then `m` lines of two.
using InputFormat = std::vector<Section>;

/// Without empty lines at the end.
Lines split_into_tokens(std::string_view text);
/// Of a token that is written as C's printf would write a number.
std::optional<std::int64_t> integer_in(std::string_view token);
std::optional<std::int64_t> value_of(Slot slot, const Document& document);

/// Empty if the lines do not have the format.
std::optional<Document> parse_input(const InputFormat& format, const Lines& lines);

/// The few simplest formats that all the examples have, the simplest first. There is always one.
std::vector<InputFormat> infer_formats(std::span<const Lines> examples);

}  // namespace aprkit::detail
