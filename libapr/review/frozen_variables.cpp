#include "review/frozen_variables.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include <aprkit/nodes.hpp>

namespace aprkit::detail {
namespace {

/// An empty value is any that is not a constant.
using StoredValues = std::set<std::optional<long double>>;
/// The function of a local, and its name.
using VariableKey = std::pair<std::string, std::string>;

struct Stores {
  StoredValues values;
  /// The last of the assignments.
  Node place;
};

StoredValues first_value_of(Symbol symbol) {
  if (const auto initializer = symbol.initializer()) return {constant_value(*initializer)};
  if (symbol.kind() == SymbolKind::parameter) return {std::nullopt};
  // The first value of a global is not kept, and nearly all flags start as 0.
  return symbol.is_static() ? StoredValues{0} : StoredValues{};
}

std::map<VariableKey, Stores> stores_in(std::span<const Function> functions) {
  std::map<VariableKey, Stores> all;
  for (const Function function : functions) {
    for (const Node node : function.body().subtree()) {
      const auto symbol = node.kind() == NodeKind::reference ? node.symbol() : std::nullopt;
      const auto store = node.parent();
      if (!symbol || !store || symbol->type().kind() != TypeKind::integer || !is_written(node))
        continue;
      const VariableKey key{symbol->kind() == SymbolKind::global ? "" : function.name(),
                            symbol->name()};
      Stores& stores = all.try_emplace(key, Stores{first_value_of(*symbol), node}).first->second;
      stores.values.insert(store->name() == "=" ? constant_value(store->children().back())
                                                : std::nullopt);
      stores.place = node;
    }
  }
  return all;
}

}  // namespace

Findings find_frozen_variables(std::span<const ChangedFile> files, const ProgramRecord& original,
                               const ProgramRecord& patched) {
  std::vector<Function> functions = Program(original).functions();
  const std::map<VariableKey, Stores> before = stores_in(functions);
  // `patched` has only the files that change.
  std::erase_if(functions, [&](Function function) {
    return std::ranges::count(files, function.body().file().path(), &ChangedFile::path) > 0;
  });
  std::ranges::copy(Program(patched).functions(), std::back_inserter(functions));
  for (const auto& [key, stores] : stores_in(functions)) {
    const auto old = before.find(key);
    const std::optional<long double> value = *stores.values.begin();
    const auto file = std::ranges::find(files, stores.place.file().path(), &ChangedFile::path);
    if (stores.values.size() > 1 || !value || old == before.end() ||
        old->second.values.size() < 2 || file == files.end())
      continue;
    return {finding_at(
        file->place_of(stores.place.range().begin), "senseless-code", Finding::doubts,
        fmt::format("With the patch, `{}` is never set to anything but {}, so what depends "
                    "on its other values is switched off.",
                    key.second, *value),
        "Look for the cause that this hides, and mend that instead.")};
  }
  return {};
}

}  // namespace aprkit::detail
