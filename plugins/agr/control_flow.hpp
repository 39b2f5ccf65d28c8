#pragma once

#include <aprkit/program.hpp>

#include "automaton.hpp"
#include "c_terms.hpp"

namespace aprkit::agr {

/// The function's statements as edges. It may stop anywhere, so every state accepts. Its parameters
/// have any value. Throws `Error`, with the line, for what is no integer code or call of agr.h.
Draft draft_of(Function function, Integers integers);

}  // namespace aprkit::agr
