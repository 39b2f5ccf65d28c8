#pragma once

#include <stdexcept>
#include <string>

#include "source/syntax/front_end.hpp"
#include "symbolic/concolic/instrument.hpp"

namespace aprkit::detail::concolic {

/// Why a unit cannot be instrumented.
struct Uninstrumentable : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A woven unit, compiled by Clang and instrumented, as position-independent assembly that can
/// stand in a C file beside other code. Throws `Uninstrumentable`.
std::string assemble(const CompileCommand& unit, const SourceView& view, Recipes& recipes);

}  // namespace aprkit::detail::concolic
