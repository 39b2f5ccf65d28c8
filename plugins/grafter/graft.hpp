#pragma once

// The third phase: the donor's text, between stubs that move data in and out.

#include <optional>
#include <string>
#include <vector>

#include "port.hpp"

namespace aprkit::grafter {

/// Other text for one of a donor's lexemes.
struct Fault {
  std::size_t position;
  std::string text;
};

struct Graft {
  /// A block that can stand in the host's place.
  std::string block;
  /// To stand before the host's function.
  std::string support;
  /// "v as a, len as n".
  std::string mapping;
  /// If it is not empty, there is no block.
  std::string problem;
  /// It reads a variable that has no counterpart.
  bool has_guesses = false;
};

/// Which of the host's names a donor takes where they correspond, beside those of variables. In the
/// order in which they are tried.
enum class Naming : std::uint8_t {
  members,
  none,
  all,
  own_types,  ///< None, and no variable of another pointer or record type either
};

struct GraftStyle {
  /// Makes the names that it brings unique.
  std::size_t number = 0;
  Naming naming = Naming::members;
  std::optional<Fault> fault = {};
};

Graft make_graft(const Unit& donor, const Unit& host, std::span<const Function> functions,
                 const GraftStyle& style);

/// Changes of a comparison, a logical or arithmetic operator, or a number.
std::vector<Fault> possible_faults(const Unit& donor);

}  // namespace aprkit::grafter
