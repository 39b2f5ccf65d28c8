#include <algorithm>

#include "nodes.hpp"
#include "templates.hpp"

namespace aprkit::templates {
namespace {

Phrase predicate(const std::string& text) { return {text, precedence_of("==")}; }

/// `c` becomes `c && p`, `c || p`, `p` or `!c`.
void change_condition(const Place& place, Node node, Agenda& agenda) {
  const Style& style = place.source.style;
  const Phrase own = phrase_of(node);
  const auto parent = node.parent();
  const bool is_whole = node.role() == Role::condition;
  const double weight =
      place.weight * (is_whole ? 1 : 0.3) * (is_whole && is_loop(place.statement) ? 0.4 : 1);
  for (const char* join : {"&&", "||"}) {
    // A clause added to one of a chain is one added to the chain.
    if (parent && parent->name() == join) continue;
    agenda.add_family(
        kinds::add_clause, weight, place.predicates,
        [&style, node, own, join](const std::string& text) {
          return Candidate{replace_expression(node, style.binary(own, join, predicate(text)))};
        });
  }
  // A check that keeps the condition from a bad access has to come first.
  if (is_whole && std::ranges::any_of(node.subtree(), is_element)) {
    agenda.add_family(
        kinds::add_clause, 0.2 * weight, place.predicates,
        [&style, node, own](const std::string& text) {
          return Candidate{replace_expression(node, style.binary(predicate(text), "&&", own))};
        });
  }
  if (!has_side_effects(node)) {
    agenda.add_family(kinds::new_condition, weight, place.predicates,
                      [node](const std::string& text) {
                        return Candidate{replace_expression(node, predicate(text))};
                      });
  }
  if (!is_comparison(node) && node.name() != "!") {
    agenda.add(
        kinds::negate, weight,
        {replace_expression(node, {"!" + at_least(own, unary_precedence), unary_precedence})});
  }
  if (const auto bytes = node.operator_range(); bytes && node.name() == "=") {
    agenda.add(kinds::other_operator, 5 * place.weight, {Edit::splice(node.file(), *bytes, "==")});
  }
}

/// The last `if` of a chain that has no final `else`.
bool is_open_if(Node statement) {
  if (statement.kind() != NodeKind::if_statement) return false;
  const auto rest = child_with(statement, Role::else_branch);
  return !rest || is_open_if(*rest);
}

/// `if` becomes `while` and back; `else` comes or goes.
void change_keywords(const Place& place, Agenda& agenda) {
  const Node statement = place.statement;
  const SourceFile file = statement.file();
  const std::size_t begin = statement.range().begin;
  const auto offer = [&](double weight, ByteRange range, const char* text) {
    agenda.add(kinds::keyword, place.weight * weight, {Edit::splice(file, range, text)});
  };
  const bool is_if =
      statement.kind() == NodeKind::if_statement && statement.text().starts_with("if");
  const auto rest = is_if ? child_with(statement, Role::else_branch) : std::nullopt;
  if (is_if && !rest) offer(0.7, {begin, begin + 2}, "while");
  if (statement.kind() == NodeKind::while_loop && statement.text().starts_with("while"))
    offer(0.4, {begin, begin + 5}, "if");
  if (const auto previous = sibling(statement, -1);
      previous && is_open_if(*previous) && statement.kind() != NodeKind::declaration) {
    offer(is_if ? 1 : 0.6, {begin, begin}, "else ");
  }
  if (!rest || !rest->is_site()) return;
  const std::string_view before = file.text().substr(0, rest->range().begin);
  const std::size_t end = before.find_last_not_of(" \t\r\n") + 1;
  if (before.substr(0, end).ends_with("else")) offer(0.8, {end - 4, rest->range().begin}, "");
}

}  // namespace

void propose_conditions(const Place& place, Agenda& agenda) {
  for (const Node node : place.expressions) {
    if (is_tested(node) && node.kind() != NodeKind::parentheses)
      change_condition(place, node, agenda);
  }
  change_keywords(place, agenda);
}

}  // namespace aprkit::templates
