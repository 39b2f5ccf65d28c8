#include "source/edit/splice.hpp"

#include <algorithm>
#include <tuple>

namespace aprkit::detail {

int opening(const NodeRecord& statement) {
  int depth = 0;
  for (const NodeRecord* node = &statement; node != nullptr; node = node->parent) depth += 2;
  return depth;
}

int closing(const NodeRecord& statement) { return -opening(statement); }

bool sort_splices(std::vector<Splice>& splices) {
  std::ranges::stable_sort(splices, {}, [](const Splice& splice) {
    return std::tuple(splice.range.begin, splice.range.end, splice.order);
  });
  return std::ranges::adjacent_find(splices, [](const Splice& left, const Splice& right) {
           return left.range.end > right.range.begin;
         }) == splices.end();
}

std::string apply_splices(std::string_view text, ByteRange range, std::span<const Splice> splices) {
  std::string result;
  std::size_t copied = range.begin;
  for (const Splice& splice : splices) {
    result.append(text.substr(copied, splice.range.begin - copied)).append(splice.text);
    copied = splice.range.end;
  }
  return result.append(text.substr(copied, range.end - copied));
}

}  // namespace aprkit::detail
