#pragma once

// C's integer expressions as terms.

#include <cstdint>
#include <string>
#include <string_view>

#include <aprkit/program.hpp>

#include "term.hpp"

namespace aprkit::agr {

/// What the integers of a C component are. Signed arithmetic is unbounded in both.
enum class Integers : std::uint8_t {
  wrapping,   ///< Unsigned arithmetic and all conversions are as in C
  unbounded,  ///< Only conversions to types smaller than `int` are
};

/// "client.c:6".
std::string place_of(Node node);
[[noreturn]] void refuse_code(Node node, std::string_view cause = "is not supported");
/// Refuses `node` unless the type is an integer of up to 64 bits.
Scalar scalar_of(Type type, Node node);

/// What it cannot read, it refuses.
class TermReader {
public:
  explicit TermReader(Integers integers) : integers_(integers) {}

  [[nodiscard]] Term read(Node node) const;
  /// After the conversion to that type.
  [[nodiscard]] Term read_as(Node node, Scalar type) const;
  /// The value that `x += y`, `x++` or their like gives `x`.
  [[nodiscard]] Term read_update(Node node) const;
  [[nodiscard]] Term converted(Term term, Scalar from, Scalar to) const;

private:
  /// The result of arithmetic in that type.
  [[nodiscard]] Term computed(Term term, Scalar type) const;

  Integers integers_;
};

}  // namespace aprkit::agr
