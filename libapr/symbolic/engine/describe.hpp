#pragma once

// Puts what a run does in the words of its source.

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "symbolic/engine/code.hpp"

namespace aprkit::detail::symbolic {

struct Write {
  std::uint64_t offset;
  unsigned width;
  Bits value;
};

/// The numbers in a variable that a write sets, as `a[2].x` and `-1`. Pointers are left out.
std::vector<std::pair<std::string, std::string>> describe(const Code& code,
                                                          const Variable& variable,
                                                          const Write& write);

std::string print_number(Bits bits, unsigned width, DataType::Kind kind);

}  // namespace aprkit::detail::symbolic
