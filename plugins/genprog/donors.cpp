#include "donors.hpp"

#include <algorithm>

namespace aprkit::genprog {
namespace {

bool is_loop(NodeKind kind) {
  return kind == NodeKind::while_loop || kind == NodeKind::do_loop || kind == NodeKind::for_loop;
}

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

std::optional<Donor> Donor::from(Node statement) {
  const NodeKind kind = statement.kind();
  if (!statement.is_site() || kind == NodeKind::block || kind == NodeKind::declaration ||
      kind == NodeKind::empty_statement) {
    return std::nullopt;
  }
  Donor donor(statement);
  for (const Node node : statement.subtree()) {
    switch (node.kind()) {
      case NodeKind::label: return std::nullopt;
      case NodeKind::case_label:
        if (!is_inside(node, is_switch, statement)) return std::nullopt;
        break;
      case NodeKind::break_statement:
        donor.breaks_ |= !is_inside(node, takes_break, statement);
        break;
      case NodeKind::continue_statement:
        donor.continues_ |= !is_inside(node, is_loop, statement);
        break;
      case NodeKind::return_statement: donor.returns_ = true; break;
      case NodeKind::goto_statement: donor.jumps_ = true; break;
      default: break;
    }
    const auto symbol = node.symbol();
    if (!symbol || std::ranges::count(donor.outer_symbols_, *symbol) > 0) continue;
    const auto declaration = symbol->declaration();
    if (!declaration || !statement.contains(*declaration)) donor.outer_symbols_.push_back(*symbol);
  }
  return donor;
}

bool Donor::fits(Node site) const {
  const Function home = node_.function();
  const Function there = site.function();
  if ((jumps_ && home != there) ||
      (returns_ && home.result_type().name() != there.result_type().name()) ||
      (breaks_ && !is_inside(site, takes_break, there.body())) ||
      (continues_ && !is_inside(site, is_loop, there.body()))) {
    return false;
  }
  return std::ranges::all_of(outer_symbols_, [&](Symbol symbol) {
    const auto visible = site.lookup(symbol.name());
    return visible && visible->type().name() == symbol.type().name();
  });
}

bool Donor::shares_variable_with(const Donor& other) const {
  return std::ranges::any_of(outer_symbols_, [&](Symbol symbol) {
    return symbol.kind() != SymbolKind::function &&
           std::ranges::count(other.outer_symbols_, symbol) > 0;
  });
}

}  // namespace aprkit::genprog
