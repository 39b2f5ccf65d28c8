#pragma once

// The patterns from which random programs are made. In a pattern, `$` and a letter stand for one of
// that letter's alternatives, and `$N` for a number that makes names unique. `$T` and `$L` are an
// element type and a length, which stay the same throughout a fault.

#include <span>
#include <string_view>

namespace bench {

/// Declarations, and the start of `static unsigned f(int a, int b)`, whose variables the patterns
/// use. `a` is in -8..7 and `b` in 0..7.
extern const std::string_view program_opening;
/// The end of that function, which returns a digest of its variables.
extern const std::string_view program_closing;

/// `$E` is an expression, `$P` a place, `$S` a statement and `$C` one that calls the C library.
/// None has undefined behaviour, and every loop ends within 3 rounds. Without `may_nest`, the
/// alternatives do not hold their own letter.
std::span<const std::string_view> alternatives_for(char letter, bool may_nest);

}  // namespace bench
