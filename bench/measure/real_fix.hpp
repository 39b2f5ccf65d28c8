#pragma once

// Compares what aprkit reports with a fix from a project's history.

#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include <llvm/Support/JSON.h>

#include "table.hpp"

namespace bench {

/// One file that the fix changes.
struct FixedFile {
  std::string path;
  std::string before;
  /// The lines of `before` at which the changed statements begin. For an insertion, those of the
  /// code before and after it.
  std::set<std::size_t> lines = {};
};

/// `diff` is that of the file, with no lines of context.
std::set<std::size_t> faulty_lines(std::string_view before, std::string_view diff);

/// From 1, with ties at their mean rank. Empty if no line or function of the fix is ranked.
struct Ranks {
  Figure line;
  Figure function;
};

/// `locations` are those of a report of `aprkit localize`.
Ranks ranks_of(const std::vector<FixedFile>& fix, const llvm::json::Array& locations);

/// Whether two C texts differ only in white space and comments.
bool has_same_tokens(std::string_view left, std::string_view right);

}  // namespace bench
