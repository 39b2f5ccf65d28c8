#pragma once

#include <array>
#include <optional>

#include "instrument/trace/log.hpp"
#include "source/syntax/records.hpp"

namespace aprkit::detail::trace {

/// The same memory in two runs that differ only in what unset memory holds.
struct PairedBytes {
  std::array<Bytes, 2> bytes;
  /// The object goes on after these bytes.
  bool is_cut = false;
  std::uint64_t tag = 0;

  [[nodiscard]] std::size_t size() const { return std::min(bytes[0].size(), bytes[1].size()); }
  /// Up to `count` bytes from `offset`.
  [[nodiscard]] PairedBytes part(std::size_t offset, std::size_t count) const;
};

/// One visit, in both runs.
struct PairedVisit {
  std::array<RawVisit, 2> sides;

  /// NaN unless both runs agree. Pointers to known objects always do.
  [[nodiscard]] long double read(const PairedBytes& place, Scalar type, Field field = {}) const;
  /// From where the pointer in `place` points, to the end of that object.
  [[nodiscard]] std::optional<PairedBytes> follow(const PairedBytes& place) const;
};

}  // namespace aprkit::detail::trace
