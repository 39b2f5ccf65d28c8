#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace bench {

/// Patterns, as in program_grammar.hpp, that are harmless while `t` is 0 and go wrong when it is 1.
struct FaultKind {
  std::string_view name;
  std::vector<std::string_view> patterns;
  /// C gives such a run no meaning, so it is wrong even if no real run shows that.
  bool is_undefined = true;
};

std::span<const FaultKind> fault_kinds();

/// `$O` makes `q` point to `$L` zeroes of type `$T`, `$H` does so on the heap, `$I` is an index
/// that `t` takes outside them, and `$U` uses `*q`. Empty for any other letter.
std::span<const std::string_view> fault_parts_for(char letter);

}  // namespace bench
