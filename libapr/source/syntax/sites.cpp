#include "source/syntax/sites.hpp"

#include <unordered_set>

namespace aprkit::detail {
namespace {

/// Clang's range for these stops short of the `;`.
bool lacks_semicolon(const NodeRecord& statement) {
  switch (statement.kind) {
    case NodeKind::block:
    case NodeKind::declaration:
    case NodeKind::empty_statement: return false;
    case NodeKind::if_statement:
    case NodeKind::switch_statement:
    case NodeKind::while_loop:
    case NodeKind::for_loop:
    case NodeKind::case_label:
    case NodeKind::label:
      return statement.children.empty() || lacks_semicolon(*statement.children.back());
    default: return true;
  }
}

/// Returns false if the `;` is not simply the next token, so that the statement's end is unknown.
bool extend_over_semicolon(NodeRecord& statement, const Tokens& tokens) {
  if (statement.spelling == Spelling::macro_body) return false;
  if (!lacks_semicolon(statement)) return true;
  const Token* next = tokens.from(statement.range.end);
  if (next == nullptr || *next != ";") return false;
  statement.range.end = next->end();
  return true;
}

void mark_side_entries(FunctionRecord& function) {
  std::unordered_set<const NodeRecord*> entered;
  for (const NodeRecord& label : function.nodes) {
    if (!is_label(label.kind) && !label.has_side_entry) continue;
    for (const NodeRecord* node = &label; node != nullptr; node = node->parent) {
      if (label.kind == NodeKind::case_label && node->kind == NodeKind::switch_statement) break;
      entered.insert(node);
    }
  }
  for (NodeRecord& node : function.nodes) node.has_side_entry = entered.contains(&node);
}

/// Whether a probe can be put in front of the statement, and its text moved as a whole.
bool stands_alone(const NodeRecord& statement, const Tokens& tokens) {
  if (statement.spelling != Spelling::direct || statement.is_part_elsewhere ||
      is_label(statement.kind) || statement.kind == NodeKind::other_statement ||
      statement.role == Role::initializer) {
    return false;
  }
  // The last statement of `({ ... })` is its value.
  for (const NodeRecord* outer = statement.parent; outer != nullptr; outer = outer->parent) {
    if (!is_statement(outer->kind) || outer->kind == NodeKind::other_statement) return false;
  }
  const auto own = tokens.within(statement.range.begin, statement.range.end);
  const Token* previous = tokens.before(statement.range.begin);
  // In `TRACE(x);` the macro may be empty here and not where the file is compiled again.
  if (statement.kind == NodeKind::empty_statement && stands_in_block(statement) &&
      previous != nullptr && (previous->kind == Token::Kind::word || *previous == ")")) {
    return false;
  }
  // So may a word that begins a declaration, as after `#define const`.
  if (statement.kind == NodeKind::declaration && previous != nullptr &&
      previous->kind == Token::Kind::word)
    return false;
  const bool follows_pragma = previous != nullptr && previous->directive_name() == "pragma";
  return !own.empty() && own.front() != "__label__" && !follows_pragma && conditionals_balance(own);
}

}  // namespace

const NodeRecord* innermost_site(const FileRecord& file, std::size_t offset) {
  const NodeRecord* found = nullptr;
  for (const auto& function : file.functions) {
    if (!function->body().range.contains({offset, offset + 1})) continue;
    for (const NodeRecord& node : function->nodes) {
      if (node.site != no_site && node.range.contains({offset, offset + 1})) found = &node;
    }
  }
  return found;
}

void find_sites(FunctionRecord& function, std::vector<const NodeRecord*>& sites) {
  const Tokens& tokens = function.file->tokens;
  mark_side_entries(function);
  for (NodeRecord& node : function.nodes) {
    if (is_statement(node.kind) && extend_over_semicolon(node, tokens) &&
        stands_alone(node, tokens)) {
      node.site = static_cast<SiteId>(sites.size());
      sites.push_back(&node);
    }
  }
  // An attribute may stand between a declarator and its end.
  std::erase_if(function.unset_locals, [&](const UnsetLocal& local) {
    const Token* next = tokens.from(local.offset);
    return next == nullptr || (*next != "," && *next != ";");
  });
}

}  // namespace aprkit::detail
