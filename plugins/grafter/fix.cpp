#include "fix.hpp"

#include <algorithm>

#include "alignment.hpp"
#include "port.hpp"

namespace aprkit::grafter {
namespace {

/// The unit with each lexeme as its own shape, so that only equal ones are matched.
Unit verbatim(Unit unit) {
  std::ranges::transform(unit.lexemes, unit.shape.begin(), &Lexeme::text);
  return unit;
}

std::string_view margin_of(Node node) {
  const std::string_view line =
      node.file().text().substr(node.file().text().rfind('\n', node.range().begin) + 1);
  return line.substr(0, line.find_first_not_of(" \t"));
}

std::string with_margin(std::string text, std::string_view from, std::string_view to) {
  const std::string old = "\n" + std::string(from);
  for (std::size_t at = text.find(old); at != std::string::npos; at = text.find(old, at + 1))
    text.replace(at + 1, from.size(), to);
  return text;
}

/// All that stands between two lexemes of the unit, in the new names.
std::string text_between(const Unit& unit, std::size_t first, std::size_t last,
                         const Renaming& renaming) {
  return renamed(unit.node.file(), std::span(unit.lexemes).subspan(first, last + 1 - first),
                 renaming, [&](std::size_t i, std::string text) {
                   return i == 0 || i == last - first ? "" : std::move(text);
                 });
}

}  // namespace

std::optional<Candidate> port_fix(const Unit& before, const Unit& after, const Unit& clone) {
  const Alignment kept = align(verbatim(before), verbatim(after));
  const Alignment across = align(before, clone);
  Candidate edits;
  // Each change lies between two lexemes that the patch keeps.
  for (std::size_t left = 0, right = 1; right < before.lexemes.size(); ++right) {
    const auto start = kept.counterparts[left];
    const auto end = kept.counterparts[right];
    if (!start) return std::nullopt;
    if (!end) continue;
    const std::size_t first = std::exchange(left, right);
    if (right == first + 1 && *end == *start + 1) continue;
    const auto clone_start = across.counterparts[first];
    const auto clone_end = across.counterparts[right];
    if (!clone_start || !clone_end || *clone_end - *clone_start != right - first)
      return std::nullopt;
    edits.push_back(
        Edit::splice(clone.node.file(),
                     {clone.lexemes[*clone_start].range.end, clone.lexemes[*clone_end].range.begin},
                     with_margin(text_between(after, *start, *end, across.renaming),
                                 margin_of(before.node), margin_of(clone.node))));
  }
  if (edits.empty() || !kept.counterparts.back()) return std::nullopt;
  return edits;
}

}  // namespace aprkit::grafter
