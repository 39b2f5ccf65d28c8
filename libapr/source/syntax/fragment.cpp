#include <algorithm>

#include <aprkit/fragment.hpp>

#include "source/syntax/records.hpp"

namespace aprkit {

struct detail::FragmentRecord {
  Node node;
  std::string text;
  std::vector<Symbol> outer_symbols = {};
  bool breaks = false;
  bool continues = false;
  bool returns = false;
  bool jumps = false;
};

namespace {

using detail::is_loop;

bool is_switch(NodeKind kind) { return kind == NodeKind::switch_statement; }
bool takes_break(NodeKind kind) { return is_loop(kind) || is_switch(kind); }

/// Whether a statement of the wanted kind lies around `node`, within `top`.
bool is_inside(Node node, bool (*wanted)(NodeKind), Node top) {
  for (auto outer = node.parent(); outer && node != top; outer = node.parent()) {
    node = *outer;
    if (wanted(node.kind())) return true;
  }
  return false;
}

}  // namespace

std::optional<Fragment> Fragment::from(Node top) {
  const NodeKind kind = top.kind();
  if ((top.is_statement() && !top.is_site()) || top.spelling() == Spelling::macro_body ||
      kind == NodeKind::block || kind == NodeKind::declaration ||
      kind == NodeKind::empty_statement) {
    return std::nullopt;
  }
  detail::FragmentRecord record{top, top.unindented_text()};
  for (const Node node : top.subtree()) {
    switch (node.kind()) {
      case NodeKind::label: return std::nullopt;
      case NodeKind::case_label:
        if (!is_inside(node, is_switch, top)) return std::nullopt;
        break;
      case NodeKind::break_statement: record.breaks |= !is_inside(node, takes_break, top); break;
      case NodeKind::continue_statement: record.continues |= !is_inside(node, is_loop, top); break;
      case NodeKind::return_statement: record.returns = true; break;
      case NodeKind::goto_statement: record.jumps = true; break;
      default: break;
    }
    const auto symbol = node.symbol();
    if (!symbol || std::ranges::count(record.outer_symbols, *symbol) > 0) continue;
    const auto declaration = symbol->declaration();
    if (!declaration || !top.contains(*declaration)) record.outer_symbols.push_back(*symbol);
  }
  return Fragment(std::make_shared<const detail::FragmentRecord>(std::move(record)));
}

Node Fragment::node() const { return record_->node; }
const std::string& Fragment::text() const { return record_->text; }
const std::vector<Symbol>& Fragment::outer_symbols() const { return record_->outer_symbols; }

bool Fragment::fits(Node place) const {
  const Function home = record_->node.function();
  const Function there = place.function();
  if ((record_->jumps && home != there) ||
      (record_->returns && home.result_type().name() != there.result_type().name()) ||
      (record_->breaks && !is_inside(place, takes_break, there.body())) ||
      (record_->continues && !is_inside(place, is_loop, there.body()))) {
    return false;
  }
  return std::ranges::all_of(record_->outer_symbols, [&](Symbol symbol) {
    const auto visible = place.lookup(symbol.name());
    return visible && visible->type().name() == symbol.type().name();
  });
}

bool Fragment::shares_variable_with(const Fragment& other) const {
  return std::ranges::any_of(record_->outer_symbols, [&](Symbol symbol) {
    return symbol.kind() != SymbolKind::function &&
           std::ranges::count(other.outer_symbols(), symbol) > 0;
  });
}

}  // namespace aprkit
