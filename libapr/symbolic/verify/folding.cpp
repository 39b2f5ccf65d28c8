#include "symbolic/verify/folding.hpp"

#include <map>
#include <vector>

#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Regex.h>

#include "support/text.hpp"

namespace aprkit::detail::symbolic {
namespace {

using CodeByLine = std::map<std::pair<std::string, std::size_t>, std::string>;

/// The instructions of each line, without the numbers of labels.
CodeByLine code_by_line(std::string_view assembly) {
  static const llvm::Regex file(R"re(^\.file[[:space:]]+([0-9]+) .*"([^"]*)"[^"]*$)re");
  static const llvm::Regex location(R"(^\.loc[[:space:]]+([0-9]+) ([0-9]+))");
  static const llvm::Regex label(R"(\.L[A-Za-z]*[0-9_]+)");
  CodeByLine code;
  std::map<std::string, std::string> names;
  std::pair<std::string, std::size_t> place;
  for (const std::string_view whole : split_lines(assembly)) {
    const llvm::StringRef line = trim(whole);
    llvm::SmallVector<llvm::StringRef> parts;
    if (line.starts_with(".file") && file.match(line, &parts)) {
      names[parts[1].str()] = llvm::sys::path::filename(parts[2]);
    } else if (line.starts_with(".loc") && location.match(line, &parts)) {
      place.first = names[parts[1].str()];
      parts[2].getAsInteger(10, place.second);
    } else if (whole.starts_with('\t') && !line.starts_with(".") && !line.starts_with("#")) {
      code[place] += label.sub("", line) + '\n';
    }
  }
  return code;
}

}  // namespace

FoldedLines::FoldedLines(std::string_view usual, std::string_view wrapping) {
  CodeByLine one = code_by_line(usual);
  CodeByLine other = code_by_line(wrapping);
  // A compiler that has left no line numbers has told nothing.
  if (one.empty() || other.empty() || one.rbegin()->first.first.empty()) return;
  auto& lines = lines_.emplace();
  for (const auto& [place, code] : other) one[place];
  for (const auto& [place, code] : one) {
    if (other[place] != code) lines.insert(place);
  }
}

bool FoldedLines::has_statement_at(const std::string& path, std::string_view text,
                                   std::size_t line) const {
  if (!lines_) return true;
  const std::vector<std::string_view> lines = split_lines(text);
  const auto goes_on = [&](std::size_t number) {
    if (number < 1 || number >= lines.size()) return false;
    const std::string_view own = trim(lines[number - 1]);
    // A block within an expression ends no statement.
    const llvm::StringRef before = text.substr(0, lines[number].data() - text.data());
    return (!own.ends_with(';') && !own.ends_with('{') && !own.ends_with('}')) ||
           before.count("({") > before.count("})");
  };
  std::size_t first = line;
  std::size_t last = line;
  while (goes_on(first - 1)) --first;
  while (goes_on(last)) ++last;
  const std::string name = llvm::sys::path::filename(path).str();
  return lines_->lower_bound({name, first}) != lines_->upper_bound({name, last});
}

Term FoldedOverflows::add(const Runs& runs, const FoldedLines& lines,
                          const HarnessedProgram& program, const Overlay& changes) {
  std::map<Place, bool> is_folded;
  return runs.meets_event([&](const Event& event) {
    if (event.kind != Hazard::overflow || event.place.line == 0) return false;
    const auto [known, is_new] = is_folded.try_emplace(event.place);
    const std::string& path = runs.code().files[event.place.file];
    if (is_new)
      known->second =
          lines.has_statement_at(path, program.text_of(path, changes), event.place.line);
    if (known->second) events_.insert(&event);
    return known->second;
  });
}

std::string FoldedOverflows::describe_first(const Runs& runs,
                                            const std::vector<Bits>& values) const {
  const Event* first =
      runs.first_event([&](const Event& event) { return events_.contains(&event); }, values);
  return first != nullptr ? runs.describe(*first) : "signed overflow";
}

}  // namespace aprkit::detail::symbolic
