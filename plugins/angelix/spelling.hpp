#pragma once

#include <optional>

#include "sketch.hpp"

namespace aprkit::angelix {

/// One of a sketch's expressions.
struct Spelled {
  /// What has not changed keeps its bytes.
  Phrase phrase;
  /// Unset if it has side effects, or is no valid C.
  std::optional<Term> term;
  bool is_changed;
};

/// Adds to the place's terms.
Spelled spell(const Sketch& sketch, const Picks& picks);

}  // namespace aprkit::angelix
