#pragma once

// Syntactic repair.

#include "automaton.hpp"

namespace aprkit::agr {

enum class Method : std::uint8_t {
  exact,        ///< Removes just the word
  approximate,  ///< Removes all that end with its last edge
  aggressive,   ///< Removes all that end in its last state
};

/// The component accepts the word.
Automaton without_word(Automaton component, const Word& word, Method method);

}  // namespace aprkit::agr
