#include "effects.hpp"

#include <algorithm>
#include <array>
#include <span>

#include <aprkit/nodes.hpp>

namespace aprkit::invariants {
namespace {

constexpr std::array only_reads{"abs",     "atoi", "atol",   "calloc", "fabs",    "free",
                                "getchar", "labs", "llabs",  "malloc", "pow",     "putchar",
                                "puts",    "sqrt", "strcmp", "strlen", "isdigit", "isspace"};
/// These may write through their arguments, even `printf`.
constexpr std::array writes_arguments{"fgets", "memcpy", "memset", "printf", "scanf", "sscanf"};

std::optional<Node> operand_of_address(Node argument) {
  argument = without_parentheses(argument);
  if (argument.kind() != NodeKind::unary || argument.name() != "&" || argument.children().empty())
    return std::nullopt;
  return without_parentheses(argument.children().front());
}

}  // namespace

std::string callee_of(Node call) {
  const std::vector<Node> parts = call.children();
  const auto symbol = parts.empty() ? std::nullopt : without_parentheses(parts.front()).symbol();
  if (symbol) return symbol->kind() == SymbolKind::function ? symbol->name() : "";
  // A function that is never declared has no symbol.
  const bool is_undeclared = !parts.empty() && parts.front().kind() == NodeKind::reference &&
                             parts.front().spelling() != Spelling::macro_body &&
                             parts.front().type().kind() == TypeKind::function;
  return is_undeclared ? std::string(parts.front().text()) : "";
}

bool is_within_aggregate(Node place) {
  place = without_parentheses(place);
  const auto is_aggregate = [](Node node) {
    return node.type().kind() == TypeKind::array || node.type().kind() == TypeKind::record;
  };
  if (place.kind() == NodeKind::reference) return is_aggregate(place);
  const std::vector<Node> parts = place.children();
  return (place.kind() == NodeKind::subscript || place.kind() == NodeKind::member) &&
         !parts.empty() && is_aggregate(parts.front()) && is_within_aggregate(parts.front());
}

std::optional<std::vector<Symbol>> written_by(Node call) {
  const std::string name = callee_of(call);
  std::vector<Symbol> written;
  if (std::ranges::count(only_reads, name) > 0) return written;
  if (std::ranges::count(writes_arguments, name) == 0) return std::nullopt;
  const std::vector<Node> parts = call.children();
  for (const Node argument : std::span(parts).subspan(1)) {
    const auto place = operand_of_address(argument);
    const auto symbol = place ? place->symbol() : std::nullopt;
    if (symbol) {
      written.push_back(*symbol);
    } else if (!is_number(argument.type()) && argument.kind() != NodeKind::literal &&
               !(place ? is_within_aggregate(*place)
                       : argument.type().kind() == TypeKind::array &&
                             is_within_aggregate(argument))) {
      return std::nullopt;
    }
  }
  return written;
}

bool hides_effect(Node node) {
  // `_Generic` and its like choose among several parts, where a compound literal has one.
  const bool stands_for_place =
      (node.kind() == NodeKind::other_expression && node.children().size() > 1) ||
      (node.kind() == NodeKind::unary && node.name().starts_with("__"));
  return (stands_for_place && is_written(node)) ||
         std::ranges::any_of(node.declared_symbols(), &Symbol::has_cleanup);
}

bool is_exposed(Symbol variable, Function function) {
  return variable.is_static() || std::ranges::any_of(function.body().subtree(), [&](Node node) {
           const auto place = operand_of_address(node);
           if (!place || place->symbol() != variable) return false;
           const auto user = node.parent();
           return !user || user->kind() != NodeKind::call || !callee_of(*user).ends_with("scanf") ||
                  !written_by(*user);
         });
}

}  // namespace aprkit::invariants
