#include "orphans.hpp"

#include <algorithm>
#include <map>

#include <aprkit/nodes.hpp>
#include "words.hpp"

namespace aprkit::templates {
namespace {

bool is_overwritten(Node reference) {
  const auto parent = reference.parent();
  return parent && parent->name() == "=" && parent->children().front() == reference;
}

bool is_taken_away(Node node, const Candidate& edits) {
  return std::ranges::any_of(edits, [&](const Edit& edit) {
    const bool inserts =
        edit.kind() == Edit::Kind::insert_before || edit.kind() == Edit::Kind::insert_after;
    return !inserts && edit.file() == node.file() && edit.range().contains(node.range());
  });
}

}  // namespace

bool orphans_variable(const Candidate& edits, Program program) {
  const std::vector<Function> functions = program.functions();
  const auto function = std::ranges::find_if(functions, [&](Function each) {
    return each.body().file() == edits.front().file() &&
           each.body().range().contains(edits.front().range());
  });
  if (function == functions.end()) return false;
  // For each variable that is read, whether a read stays.
  std::map<std::string_view, bool> is_kept;
  for (const Node node : function->body().subtree()) {
    const auto symbol = node.symbol();
    if (!symbol || symbol->is_static() || symbol->kind() == SymbolKind::function ||
        is_overwritten(node))
      continue;
    bool& own = is_kept[symbol->name()];
    own = own || node.spelling() == Spelling::macro_body || !is_taken_away(node, edits);
  }
  for (const Edit& edit : edits) {
    for (const std::string_view word : words_in(edit.text())) is_kept.erase(word);
  }
  return std::ranges::any_of(is_kept, [](const auto& each) { return !each.second; });
}

}  // namespace aprkit::templates
