#pragma once

#include <cstddef>
#include <vector>

#include "symbolic/smt/formula.hpp"

namespace aprkit::detail::smt {

/// The dynamic slice of a formula whose nodes have `values`: some of the symbols below `symbols`,
/// in rising order. While those and all higher ones keep their values, the formula keeps its own.
std::vector<std::size_t> slice_of(const Formula& formula, const std::vector<Bits>& values,
                                  std::size_t symbols);

}  // namespace aprkit::detail::smt
