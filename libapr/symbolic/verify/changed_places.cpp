#include "symbolic/verify/changed_places.hpp"

#include <algorithm>

#include "source/edit/changes.hpp"
#include "symbolic/verify/premises.hpp"

namespace aprkit::detail::symbolic {
namespace {

std::set<std::size_t> lines_changed_in(const FileChange& change, std::string FileChange::* side) {
  const std::string& text = change.*side;
  std::set<std::size_t> lines;
  const LexemeDiff diff(change.before, change.after);
  for (const LexemeDiff::Change& each : diff.changes) {
    const ByteRange bytes = side == &FileChange::before ? each.bytes.before : each.bytes.after;
    std::size_t line = 1 + std::ranges::count(std::string_view(text).substr(0, bytes.begin), '\n');
    for (std::size_t i = bytes.begin; i < bytes.end; line += text[i++] == '\n' ? 1 : 0)
      lines.insert(line);
  }
  return lines;
}

}  // namespace

std::set<Place> changed_places(const Code& code, const std::string& entry,
                               std::span<const FileChange> changes,
                               std::string FileChange::* side) {
  std::vector<std::set<std::size_t>> lines(code.files.size());
  for (const FileChange& change : changes) {
    for (std::size_t file = 1; file < code.files.size(); ++file) {
      if (code.files[file] == change.path) lines[file] = lines_changed_in(change, side);
    }
  }
  const std::vector<std::string> reached = functions_reached(entry, code.outline);
  std::set<Place> places;
  for (const Global& global : code.globals) {
    if (std::ranges::count(reached, global.name) == 0) continue;
    for (const Block& block : global.routine.blocks) {
      for (const Instruction& instruction : block.instructions) {
        if (lines[instruction.place.file].contains(instruction.place.line))
          places.insert(instruction.place);
      }
    }
  }
  return places;
}

}  // namespace aprkit::detail::symbolic
