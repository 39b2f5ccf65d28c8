#include <algorithm>

#include <aprkit/nodes.hpp>
#include "templates.hpp"

namespace aprkit::templates {
namespace {

/// The parts of a chain of `name`.
void add_clauses(const Vocabulary& vocabulary, Node condition, std::string_view name,
                 std::vector<Truth>& clauses) {
  condition = without_parentheses(condition);
  if (!is_logical(condition) || condition.name() != name) {
    clauses.push_back(vocabulary.truth_of(condition));
    return;
  }
  for (const Node side : condition.children()) add_clauses(vocabulary, side, name, clauses);
}

/// Turns down a condition about what `node` already tests, unless joining the two says more than a
/// changed operator or constant would: `n == 1` can gain `|| n == 4`, but not `|| n > 1`.
auto adds_to(const Vocabulary& vocabulary, Node node, std::optional<bool> is_conjunction) {
  std::vector<Truth> clauses;
  add_clauses(vocabulary, node, is_conjunction.value_or(true) ? "&&" : "||", clauses);
  // Nor may it repeat another clause of the chain that `node` is in.
  Node whole = node;
  for (auto outer = node.parent();
       outer && (is_logical(*outer) || outer->kind() == NodeKind::parentheses);
       outer = outer->parent())
    whole = *outer;
  whole = without_parentheses(whole);
  std::vector<Truth> beside;
  add_clauses(vocabulary, whole, whole.name(), beside);
  return [&vocabulary, clauses, beside, is_conjunction](const TermList::Entry& entry) {
    const Truth& first = vocabulary.truth(entry.parts[0]);
    const Truth& second = vocabulary.truth(entry.parts[1]);
    if (&first == &second && std::ranges::count(beside, first.hash(), &Truth::hash) > 0)
      return false;
    return std::ranges::all_of(clauses, [&](const Truth& clause) {
      if (clause.subject() != first.subject() && clause.subject() != second.subject()) return true;
      if (&first != &second) return !is_conjunction && first.subject() == second.subject();
      if (!is_conjunction)
        return !Truth::joined(clause, true, first).is_simple() ||
               !Truth::joined(clause, false, first).is_simple();
      return !Truth::joined(clause, *is_conjunction, first).is_simple();
    });
  };
}

/// `c` becomes `c && p`, `c || p`, `p` or `!c`.
void change_condition(const Place& place, Node node, CandidateQueue& queue) {
  const Style& style = place.source.style;
  const Phrase own = phrase_of(node);
  const auto parent = node.parent();
  const bool is_whole = node.role() == Role::condition || !is_tested(node);
  const double weight =
      place.weight * (is_whole ? 1 : 0.3) * (is_whole && is_loop(place.statement) ? 0.4 : 1);
  const Vocabulary& vocabulary = *place.vocabulary;
  for (const std::string_view name : {"&&", "||"}) {
    // A clause added to one of a chain is one added to the chain.
    if (parent && parent->name() == name) continue;
    add_conditions(
        place, queue, kinds::add_clause, weight,
        [&style, node, own, name](const Phrase& clause) {
          return Candidate{replace_expression(node, style.binary(own, name, clause))};
        },
        adds_to(vocabulary, node, name == "&&"));
  }
  // A check that keeps the condition from a bad access has to come first.
  if (is_whole && std::ranges::any_of(node.subtree(), is_element)) {
    add_conditions(
        place, queue, kinds::add_clause, 0.2 * weight,
        [&style, node, own](const Phrase& clause) {
          return Candidate{replace_expression(node, style.binary(clause, "&&", own))};
        },
        adds_to(vocabulary, node, true));
  }
  if (!has_side_effects(node)) {
    add_conditions(
        place, queue, kinds::new_condition, weight,
        [node](const Phrase& condition) { return Candidate{replace_expression(node, condition)}; },
        adds_to(vocabulary, node, std::nullopt));
  }
  if (!is_comparison(node) && node.name() != "!") {
    queue.add(kinds::negate, weight,
              {replace_expression(node, {"!" + own.at_least(Phrase::unary), Phrase::unary})});
  }
  if (const auto bytes = node.operator_range(); bytes && node.name() == "=") {
    queue.add(kinds::other_operator, 5 * place.weight, {Edit::splice(node.file(), *bytes, "==")});
  }
}

/// A condition whose value is stored or returned.
bool is_truth_value(Node node) {
  const Node inner = without_parentheses(node);
  auto user = node.parent();
  while (user && user->kind() == NodeKind::parentheses) user = user->parent();
  return (is_logical(inner) || is_comparison(inner)) && user &&
         (user->kind() == NodeKind::return_statement || user->kind() == NodeKind::declaration ||
          user->name() == "=");
}

/// The last `if` of a chain that has no final `else`.
bool is_open_if(Node statement) {
  if (statement.kind() != NodeKind::if_statement) return false;
  const auto rest = child_with(statement, Role::else_branch);
  return !rest || is_open_if(*rest);
}

/// `if` becomes `while` and back; `else` comes or goes.
void change_keywords(const Place& place, CandidateQueue& queue) {
  const Node statement = place.statement;
  const SourceFile file = statement.file();
  const std::size_t begin = statement.range().begin;
  const auto offer = [&](double weight, ByteRange range, const char* text) {
    queue.add(kinds::keyword, place.weight * weight, {Edit::splice(file, range, text)});
  };
  const bool is_if =
      statement.kind() == NodeKind::if_statement && statement.text().starts_with("if");
  const auto rest = is_if ? child_with(statement, Role::else_branch) : std::nullopt;
  if (is_if && !rest) offer(0.7, {begin, begin + 2}, "while");
  if (statement.kind() == NodeKind::while_loop && statement.text().starts_with("while"))
    offer(0.4, {begin, begin + 5}, "if");
  if (const auto previous = sibling(statement, -1);
      previous && is_open_if(*previous) && statement.kind() != NodeKind::declaration) {
    const Words own = words_in(statement.text());
    const bool is_related =
        std::ranges::find_first_of(own, words_in(previous->text())) != own.end();
    offer((is_if ? 1 : 0.6) * (is_related ? 1 : 0.1), {begin, begin}, "else ");
  }
  if (!rest || !rest->is_site()) return;
  const std::string_view before = file.text().substr(0, rest->range().begin);
  const std::size_t end = before.find_last_not_of(" \t\r\n") + 1;
  if (before.substr(0, end).ends_with("else")) offer(0.8, {end - 4, rest->range().begin}, "");
}

}  // namespace

void propose_conditions(const Place& place, CandidateQueue& queue) {
  for (const Node node : place.expressions) {
    const bool is_bracketed = node.kind() == NodeKind::parentheses && node.text().starts_with('(');
    if ((is_tested(node) || is_truth_value(node)) && !is_bracketed && !must_be_constant(node))
      change_condition(place, node, queue);
  }
  change_keywords(place, queue);
}

}  // namespace aprkit::templates
