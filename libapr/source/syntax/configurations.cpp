#include "source/syntax/configurations.hpp"

#include <algorithm>
#include <unordered_map>

namespace aprkit::detail {
namespace {

constexpr std::size_t most_configurations = 32;

using Outline = std::vector<std::pair<std::size_t, NodeKind>>;

/// The statements of the function's own configuration.
Outline outline_of(const FunctionRecord& function) {
  Outline outline;
  for (const NodeRecord& node : function.nodes) {
    if (is_statement(node.kind) && node.spelling == Spelling::direct &&
        (node.configurations & 1U) != 0)
      outline.emplace_back(node.range.begin, node.kind);
  }
  return outline;
}

/// A function owns its records, though they point at each other as constants.
template <class Record>
Record& own(const Record* record) {
  return *const_cast<Record*>(record);
}

class ConfigurationMerger {
public:
  ConfigurationMerger(FunctionRecord& function, const FunctionRecord& other)
      : function_(function), other_(other), bit_(2U << function.other_configurations.size()) {}

  void run() {
    match_symbols(other_.parameters, function_.parameters);
    merge(function_.nodes.front(), other_.body());
    for (const UnsetLocal& local : other_.unset_locals) {
      if (local.symbol->declaration->function == &function_)
        function_.unset_locals.push_back(local);
    }
  }

private:
  void match_symbols(const std::vector<const SymbolRecord*>& theirs,
                     const std::vector<const SymbolRecord*>& ours) {
    for (const SymbolRecord* symbol : theirs) {
      const auto same = std::ranges::find(ours, symbol->name, &SymbolRecord::name);
      if (same != ours.end()) symbols_[symbol] = *same;
    }
  }

  void merge(NodeRecord& ours, const NodeRecord& theirs) {
    ours.configurations |= bit_;
    if (ours.kind == NodeKind::declaration) match_symbols(theirs.symbols, ours.symbols);
    for (const NodeRecord* child : theirs.children) {
      if (!is_statement(child->kind)) continue;
      const auto same = std::ranges::find_if(ours.children, [&](const NodeRecord* each) {
        return each->kind == child->kind && each->range.begin == child->range.begin &&
               (each->configurations & bit_) == 0;
      });
      if (same != ours.children.end()) {
        merge(own(*same), *child);
      } else if (ours.kind == NodeKind::block && child->spelling == Spelling::direct) {
        add_to_block(ours, *child);
      }
    }
  }

  void add_to_block(NodeRecord& block, const NodeRecord& statement) {
    ByteRange gap = block.range;
    auto place = block.children.begin();
    bool overlaps = false;
    for (auto child = block.children.begin(); child != block.children.end(); ++child) {
      const ByteRange range = (*child)->range;
      if ((*child)->spelling != Spelling::direct) continue;
      if (range.end <= statement.range.begin) {
        gap.begin = range.end;
        place = child + 1;
      } else if (range.begin >= statement.range.end) {
        gap.end = std::min(gap.end, range.begin);
      } else {
        overlaps = true;
        if (range.begin > statement.range.begin) own(*child).is_part_elsewhere = true;
      }
    }
    if (overlaps) return;
    // Statements of one `#if` follow each other, so only the first has a directive before it.
    const bool is_hidden = (place != block.children.begin() && place[-1]->configurations == bit_) ||
                           has_directive({gap.begin, statement.range.begin});
    if (is_hidden && has_directive({statement.range.end, gap.end}))
      block.children.insert(place, &copy(statement, block));
  }

  [[nodiscard]] bool has_directive(ByteRange range) const {
    return std::ranges::any_of(function_.file->tokens.within(range.begin, range.end),
                               [](const Token& token) { return !token.directive_name().empty(); });
  }

  const NodeRecord& copy(const NodeRecord& theirs, const NodeRecord& parent) {
    NodeRecord& node = function_.nodes.emplace_back(theirs);
    node.function = &function_;
    node.parent = &parent;
    node.configurations = bit_;
    for (const NodeRecord*& child : node.children) {
      const NodeRecord* original = child;
      child = &copy(*original, node);
      for (const SymbolRecord* symbol : node.symbols) {
        if (symbol->initializer == original) own(symbol).initializer = child;
      }
    }
    for (const SymbolRecord*& symbol : node.symbols) {
      if (symbol->declaration == &theirs) own(symbol).declaration = &node;
      symbol = counterpart_of(symbol);
    }
    return node;
  }

  [[nodiscard]] const SymbolRecord* counterpart_of(const SymbolRecord* symbol) const {
    if (const auto same = symbols_.find(symbol); same != symbols_.end()) return same->second;
    if (symbol->kind != SymbolKind::global && symbol->kind != SymbolKind::function) return symbol;
    const auto global = function_.unit->file_scope.find(symbol->name);
    return global != function_.unit->file_scope.end() ? global->second : symbol;
  }

  FunctionRecord& function_;
  const FunctionRecord& other_;
  std::uint32_t bit_;
  std::unordered_map<const SymbolRecord*, const SymbolRecord*> symbols_;
};

}  // namespace

bool add_configuration(FunctionRecord& function, std::unique_ptr<FunctionRecord> other) {
  const Outline outline = outline_of(*other);
  if (function.other_configurations.size() + 1 == most_configurations ||
      outline == outline_of(function) ||
      std::ranges::any_of(function.other_configurations,
                          [&](const auto& known) { return outline == outline_of(*known); }))
    return false;
  ConfigurationMerger(function, *other).run();
  function.other_configurations.push_back(std::move(other));
  return true;
}

}  // namespace aprkit::detail
