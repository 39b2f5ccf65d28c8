#pragma once

#include <string_view>
#include <vector>

#include <aprkit/context.hpp>
#include <aprkit/edit.hpp>

#include "profile.hpp"

namespace aprkit::signals {

/// Of each test, by probes in the source. An instruction is an operator, a call or an access in the
/// source, so the counts do not follow the compiler.
std::vector<Profile> collect_from_source(const Context& context, const Candidate& edits = {});

/// Of each test of an executable, under Valgrind's Callgrind. It has no depth or bits.
std::vector<Profile> collect_with_valgrind(const Context& context);

/// The functions of the executable itself, from a profile with names and positions in full.
std::map<std::string, FunctionProfile> read_callgrind(std::string_view text);

}  // namespace aprkit::signals
