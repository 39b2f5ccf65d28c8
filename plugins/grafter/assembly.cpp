#include "assembly.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

namespace aprkit::grafter {
namespace {

/// At one offset, what closes comes first, the innermost foremost; then what opens, the outermost
/// foremost.
using Insertions = std::map<std::pair<std::size_t, std::ptrdiff_t>, std::string>;

void insert(Insertions& insertions, const Placed& placed) {
  const auto& [host, graft, choice] = placed;
  const ByteRange range = host.range();
  const auto size = static_cast<std::ptrdiff_t>(range.size());
  const std::string test = fmt::format("if (aprkit_choice() == {}) {}", choice, graft->block);
  std::string& start = insertions[{definition_start(host.function()), PTRDIFF_MAX}];
  start += "int aprkit_choice(void);\n" + graft->support;
  if (!host.parent()) {
    // Within the body, so that its locals stay those of the function.
    insertions[{range.begin + 1, 0}] += " " + test;
    return;
  }
  std::string& opening = insertions[{range.begin, PTRDIFF_MAX - 1 - size}];
  opening += (opening.empty() ? "{ " : "") + test + " else ";
  insertions[{range.end, PTRDIFF_MIN + size}] = " " + marker_for(host) + " {} }";
}

}  // namespace

std::string marker_for(Node host) {
  return fmt::format("while (0 * {} * {})", host.range().begin, host.range().end);
}

Candidate assemble(std::span<const Placed> grafts, std::span<const Function> functions,
                   const Context& context) {
  std::map<std::string, std::string_view> versions;
  for (const Function function : functions)
    versions[function.body().file().path()] = function.body().file().text();
  std::map<std::string, Insertions> files;
  for (const Placed& placed : grafts) insert(files[placed.host.file().path()], placed);

  Candidate edits;
  for (const SourceFile file : context.program().files()) {
    const auto version = versions.find(file.path());
    if (version == versions.end()) continue;
    std::string text;
    std::size_t copied = 0;
    for (const auto& [place, inserted] : files[file.path()]) {
      text.append(version->second.substr(copied, place.first - copied)).append(inserted);
      copied = place.first;
    }
    text += version->second.substr(copied);
    if (text != file.text())
      edits.push_back(Edit::splice(file, {0, file.text().size()}, std::move(text)));
  }
  return edits;
}

}  // namespace aprkit::grafter
