#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <aprkit/program.hpp>

#include "source/syntax/records.hpp"

namespace aprkit::detail {

/// Bytes of a file to replace. An empty range inserts.
struct Splice {
  ByteRange range;
  std::string text;
  /// Orders insertions at one offset: see `opening` and `closing`.
  int order = 0;
};

/// Where several statements begin or end at one offset, text that closes one comes first, the
/// innermost foremost; then text that opens one, the outermost foremost. Levels are two
/// apart, so that one step outward orders braces around a statement's other insertions.
int opening(const NodeRecord& statement);
int closing(const NodeRecord& statement);

/// Puts the splices in file order. Returns false if two overlap.
bool sort_splices(std::vector<Splice>& splices);

/// The bytes `range` of `text`, with sorted splices applied that all lie in that range.
std::string apply_splices(std::string_view text, ByteRange range, std::span<const Splice> splices);

}  // namespace aprkit::detail
