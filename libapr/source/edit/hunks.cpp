#include "source/edit/hunks.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "support/text.hpp"

namespace aprkit::detail {
namespace {

using FileLines = std::span<const std::string_view>;

/// The first line, from `first` on and nearest to `expected`, at which `wanted` stand.
std::optional<std::size_t> find_lines(FileLines lines, std::span<const std::string> wanted,
                                      std::size_t first, std::size_t expected) {
  if (first + wanted.size() > lines.size()) return std::nullopt;
  const std::size_t last = lines.size() - wanted.size();
  expected = std::clamp(expected, first, last);
  const auto fits = [&](std::size_t at) {
    return std::ranges::equal(lines.subspan(at, wanted.size()), wanted);
  };
  for (std::size_t distance = 0; distance <= std::max(last - expected, expected - first);
       ++distance) {
    if (distance <= last - expected && fits(expected + distance)) return expected + distance;
    if (distance <= expected - first && fits(expected - distance)) return expected - distance;
  }
  return std::nullopt;
}

/// A shell or an editor strips the empty lines of context from the end of a diff.
bool lacks_only_empty_lines(const Hunk& hunk, FileLines rest) {
  return hunk.missing_before == hunk.missing_after && hunk.missing_before <= rest.size() &&
         std::ranges::all_of(rest.first(hunk.missing_before),
                             [](std::string_view line) { return trim(line).empty(); });
}

/// Lines past a hunk's counts belong to it if the file goes on as they say. Otherwise they may be a
/// remark, such as a list with dashes. Returns false if they are neither.
bool take_surplus(Hunk& hunk, FileLines rest) {
  const HunkLines& more = hunk.surplus;
  if (more.changed_lines == 0) return true;
  if (more.before.size() <= rest.size() &&
      std::ranges::equal(rest.first(more.before.size()), more.before)) {
    hunk.before.insert(hunk.before.end(), more.before.begin(), more.before.end());
    hunk.after.insert(hunk.after.end(), more.after.begin(), more.after.end());
    return true;
  }
  const bool adds_lines = more.after.size() + more.changed_lines > more.before.size();
  return !adds_lines && (rest.empty() || rest.front() != more.before.front());
}

}  // namespace

PatchedText with_hunks(std::string_view text, std::vector<Hunk> hunks, const std::string& path,
                       bool forgives_counts) {
  const std::vector<std::string_view> lines = split_lines(text);
  std::ranges::stable_sort(hunks, {}, &Hunk::start);
  PatchedText result;
  std::size_t copied = 0;
  // Hunks that have moved mostly move together. It wraps around for those that moved up.
  std::size_t shift = 0;
  for (Hunk& hunk : hunks) {
    const auto refuse = [&](std::string_view why) {
      return Misfit{fmt::format("Its hunk for line {} of {} {}.", hunk.start + 1, path, why), path,
                    hunk.start + 1};
    };
    const auto at = find_lines(lines, hunk.before, copied, hunk.start + shift);
    if (!at) {
      const bool is_applied = !hunk.after.empty() && find_lines(lines, hunk.after, 0, hunk.start);
      throw refuse(is_applied ? "is in the file already, though not all of the diff is"
                              : "does not match the file");
    }
    const FileLines rest = std::span(lines).subspan(*at + hunk.before.size());
    if (!forgives_counts && !lacks_only_empty_lines(hunk, rest))
      throw refuse("has fewer lines than its header says, so the diff is cut or damaged");
    if (!take_surplus(hunk, rest))
      throw refuse("has more lines than its header says, and those do not match the file");
    shift = *at - hunk.start;
    result.distance += std::max(*at, hunk.start) - std::min(*at, hunk.start);
    for (; copied < *at; ++copied) result.text += lines[copied];
    for (const std::string& line : hunk.after) result.text += line;
    copied += hunk.before.size();
    result.matched_lines += hunk.before.size();
  }
  for (; copied < lines.size(); ++copied) result.text += lines[copied];
  return result;
}

}  // namespace aprkit::detail
