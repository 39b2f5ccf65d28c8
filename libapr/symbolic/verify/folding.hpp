#pragma once

// Even without optimization, gcc takes `a + 1 < a` to be false. Where its code is the same with
// -fwrapv as without, signed arithmetic really wraps around, as it does in the engine.

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "symbolic/verify/harnessed_program.hpp"
#include "symbolic/verify/runs.hpp"

namespace aprkit::detail::symbolic {

class FoldedLines {
public:
  /// Nothing is known, so every line may be one.
  FoldedLines() = default;
  /// From a program's assembly code with its line numbers, without -fwrapv and with it.
  FoldedLines(std::string_view usual, std::string_view wrapping);

  /// Whether the code differs for the statement at this line. `text` is that of the file.
  [[nodiscard]] bool has_statement_at(const std::string& path, std::string_view text,
                                      std::size_t line) const;

private:
  /// Each is a file's name, without its folder, and a line.
  std::optional<std::set<std::pair<std::string, std::size_t>>> lines_;
};

/// The overflows of some runs that stand on such lines.
class FoldedOverflows {
public:
  /// Returns where one of these runs, which are those of `program` with `changes`, meets one.
  Term add(const Runs& runs, const FoldedLines& lines, const HarnessedProgram& program,
           const Overlay& changes);
  /// The first of the run under which the terms have `values`.
  [[nodiscard]] std::string describe_first(const Runs& runs, const std::vector<Bits>& values) const;

private:
  std::set<const Event*> events_;
};

}  // namespace aprkit::detail::symbolic
