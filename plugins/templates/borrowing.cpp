// Statements and conditions from anywhere in the program whose context is like that of the place,
// with the place's own variables put for theirs.

#include <algorithm>
#include <cmath>
#include <map>

#include <aprkit/nodes.hpp>
#include "templates.hpp"

namespace aprkit::templates {
namespace {

constexpr std::size_t longest_borrowed = 200;
constexpr std::size_t most_stand_ins = 3;
constexpr std::size_t most_clauses = 200;

/// Writes a donor's code for one place.
class Adapter {
public:
  Adapter(const Place& place, Node code) : place_(place), code_(code) {}

  /// Its texts, with weights up to 1. There are none if it cannot stand at the place.
  std::vector<Choice> versions() {
    if (code_.text().size() > longest_borrowed || code_.spelling() == Spelling::macro_body ||
        !std::ranges::all_of(code_.subtree(), [&](Node node) { return admit(node); }) ||
        !are_names_known())
      return {};
    std::vector<const Variable*> unfit;
    for (const Variable& each : variables_) {
      if (!each.fits) unfit.push_back(&each);
    }
    if (unfit.empty()) {
      add({}, 1);
      for (const Variable& variable : variables_) add_renamings(variable, 0.3);
    } else if (unfit.size() == 1) {
      add_renamings(*unfit.front(), 0.8);
    } else if (unfit.size() == 2) {
      add_renamings(*unfit.front(), *unfit.back(), 0.5);
    }
    return std::move(versions_);
  }

private:
  struct Variable {
    Symbol symbol;
    bool fits;
    /// Where it is spelled. Empty if a macro's body names it.
    std::vector<ByteRange> uses = {};
  };

  void add_renamings(const Variable& variable, double weight) {
    for (const Choice& stand_in : stand_ins(variable))
      add({{&variable, stand_in.text}}, weight * stand_in.weight);
  }

  void add_renamings(const Variable& one, const Variable& other, double weight) {
    for (const Choice& first : stand_ins(one)) {
      for (const Choice& second : stand_ins(other)) {
        if (second.text != first.text)
          add({{&one, first.text}, {&other, second.text}}, weight * first.weight * second.weight);
      }
    }
  }

  void note_use(Symbol symbol, ByteRange use, bool fits) {
    auto known = std::ranges::find(variables_, symbol, &Variable::symbol);
    if (known == variables_.end()) known = variables_.insert(known, {symbol, fits});
    known->fits = known->fits && fits;
    if (std::ranges::count(known->uses, use) == 0) known->uses.push_back(use);
  }

  /// Notes the variable that `node` names. False if the place cannot have that node.
  bool admit(Node node) {
    if (node.kind() == NodeKind::label || node.kind() == NodeKind::case_label ||
        (node.kind() == NodeKind::declaration && node.spelling() != Spelling::macro_body))
      return false;
    if (is_jump(node) && !can_jump(node)) return false;
    const auto symbol = node.symbol();
    const auto declaration = symbol ? symbol->declaration() : std::nullopt;
    if (!symbol || (declaration && code_.contains(*declaration))) return true;
    const auto here = place_.statement.lookup(symbol->name());
    const bool fits = here && is_same(here->type(), symbol->type()) &&
                      (is_written(node) || is_set_before(*here, place_.statement));
    const bool is_spelled =
        node.spelling() != Spelling::macro_body && node.text() == symbol->name();
    if (symbol->kind() == SymbolKind::function || !is_spelled) return fits;
    note_use(*symbol, node.range(), fits);
    return true;
  }

  [[nodiscard]] bool can_jump(Node jump) const {
    const Function here = place_.statement.function();
    if (jump.kind() == NodeKind::return_statement)
      return jump.function().result_type().name() == here.result_type().name();
    if (jump.kind() == NodeKind::goto_statement)
      return std::ranges::any_of(here.body().subtree(), [&](Node node) {
        return node.kind() == NodeKind::label && node.name() == jump.name();
      });
    return jump.function() == here;
  }

  /// A macro or enumerator that another source defines for itself is of no use.
  [[nodiscard]] bool are_names_known() const {
    return std::ranges::all_of(words_in(code_.text()), [&](std::string_view word) {
      return place_.source.names.contains(word) || place_.source.ingredients.is_in_header(word) ||
             place_.statement.lookup(std::string(word)) ||
             std::ranges::any_of(variables_,
                                 [&](const Variable& each) { return each.symbol.name() == word; });
    });
  }

  [[nodiscard]] std::vector<Choice> stand_ins(const Variable& variable) const {
    std::vector<Choice> choices;
    for (const Value& value : place_.values) {
      if (choices.size() < most_stand_ins && value.text != variable.symbol.name() &&
          !value.is_new && !value.text.starts_with('*') &&
          can_pass(value.type, variable.symbol.type()))
        choices.push_back({value.text, value.weight});
    }
    return choices;
  }

  void add(const std::vector<std::pair<const Variable*, std::string>>& renamed, double weight) {
    std::map<std::size_t, std::pair<std::size_t, std::string>, std::greater<>> splices;
    for (const auto& [variable, text] : renamed) {
      for (const ByteRange use : variable->uses)
        splices[use.begin - code_.range().begin] = {use.size(), text};
    }
    std::string text(code_.text());
    for (const auto& [offset, splice] : splices) {
      if (offset > text.size()) return;
      text.replace(offset, splice.first, splice.second);
    }
    versions_.push_back({unindented(std::move(text)), weight});
  }

  [[nodiscard]] std::string unindented(std::string text) const {
    const std::string_view before = code_.file().text().substr(0, code_.range().begin);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const std::string margin = "\n" + std::string(line.substr(0, line.find_first_not_of(" \t")));
    std::erase(text, '\r');
    for (std::size_t at = text.find(margin); at != std::string::npos;
         at = text.find(margin, at + 1))
      text.replace(at, margin.size(), "\n");
    return text;
  }

  const Place& place_;
  Node code_;
  std::vector<Variable> variables_;
  std::vector<Choice> versions_;
};

/// An assignment or a call, perhaps by a macro, or an `if` with no `else`.
bool is_borrowable(Node statement) {
  if (statement.kind() == NodeKind::if_statement) return !child_with(statement, Role::else_branch);
  return statement.kind() == NodeKind::expression_statement ||
         (statement.kind() == NodeKind::do_loop && !statement.text().starts_with("do"));
}

bool is_borrowable_clause(Node node) {
  const bool has_parts = (is_logical(node) && node.operator_range()) ||
                         (node.kind() == NodeKind::parentheses && node.text().starts_with('('));
  return is_tested(node) && !has_parts && node.name() != "!" && !node.symbol() &&
         node.text().find('\n') == std::string_view::npos && !constant_value(node);
}

/// The text of the statement and of the headers around it, and perhaps of the statement before.
/// What that has already is not missing.
std::string code_around(Node statement, bool with_previous) {
  std::string text;
  const auto add_header = [&](Node node) {
    const auto body = node.kind() == NodeKind::block ? std::nullopt : child_with(node, Role::body);
    const bool has_header = body && body->range().begin > node.range().begin;
    text.append(node.text().substr(
        0, has_header ? body->range().begin - node.range().begin : longest_borrowed));
  };
  if (const auto previous = sibling(statement, -1); previous && with_previous)
    add_header(*previous);
  add_header(statement);
  for (auto outer = statement.parent(); outer; outer = outer->parent()) {
    if (outer->kind() != NodeKind::block && outer->kind() != NodeKind::case_label)
      add_header(*outer);
  }
  return text;
}

/// The opposite of a clause, as its author would write it.
Phrase negated(const Phrase& clause, std::string_view top_operator) {
  for (const auto& [one, other] : {std::pair("==", "!="), std::pair("!=", "==")}) {
    const std::size_t at = clause.text.find(one);
    if (top_operator == one && at == clause.text.rfind(one))
      return {std::string(clause.text).replace(at, 2, other), clause.precedence};
  }
  return {"!" + clause.at_least(Phrase::unary), Phrase::unary};
}

/// Adds the clauses that `donor` tests and their opposites, but none that `around` has already.
void add_clauses_of(Node donor, double weight, const Place& place, const std::string& around,
                    std::map<std::string, Clause>& clauses) {
  const auto add_clause = [&](Phrase phrase, double own) {
    Clause& known = clauses[phrase.text];
    if (own > known.weight) known = {std::move(phrase), own};
  };
  for (const Node node : own_expressions(donor)) {
    if (!is_borrowable_clause(node) || !place.source.ingredients.is_pure(node)) continue;
    for (const Choice& version : Adapter(place, node).versions()) {
      if (around.find(version.text) != std::string::npos) continue;
      const Phrase phrase{version.text, phrase_of(node).precedence};
      const double own = weight * version.weight * (makes_call(node) ? 0.5 : 1);
      add_clause(phrase, own);
      add_clause(negated(phrase, node.operator_range() ? node.name() : ""), 0.6 * own);
    }
  }
}

void add_unless_around(Clause clause, const std::string& around,
                       std::map<std::string, Clause>& clauses) {
  if (around.find(clause.phrase.text) != std::string::npos) return;
  Clause& known = clauses[clause.phrase.text];
  if (clause.weight > known.weight) known = std::move(clause);
}

/// Comparisons of an integer that the place's vocabulary lacks: with a constant that the program
/// has for it elsewhere, and with the last position of what it counts in.
void add_usual_comparisons(const Place& place, const Value& value, const std::string& around,
                           std::map<std::string, Clause>& clauses) {
  const Ingredients& ingredients = place.source.ingredients;
  const Style& style = place.source.style;
  const std::string_view function = place.statement.function().body().text();
  const std::string_view name = last_name_in(value.text);
  const double weight = ingredients.project_share() * value.weight;
  for (const Choice& constant : ingredients.constants_for(name)) {
    if (is_identifier(constant.text) && !place.source.names.contains(constant.text) &&
        !ingredients.is_in_header(constant.text))
      continue;
    const double nearness = function.find(constant.text) != std::string_view::npos ? 1 : 0.25;
    for (const char* relation : {"==", "!="})
      add_unless_around({style.binary(atom(value.text), relation, atom(constant.text)),
                         nearness * weight * constant.weight},
                        around, clauses);
  }
  for (const Value& limit : place.values) {
    if (limit.type.kind() != TypeKind::integer || limit.text == value.text) continue;
    const double usual = ingredients.relations().between(name, last_name_in(limit.text));
    if (usual > 0)
      add_unless_around(
          {style.binary(style.binary(atom(value.text), "+", atom("1")), "<", atom(limit.text)),
           0.4 * weight * limit.weight * usual},
          around, clauses);
  }
}

void add_unused_limits(const Place& place, std::map<std::string, Clause>& clauses) {
  const std::vector<std::string_view>& limits = place.source.unused_limits;
  // A file with more has a table of them.
  constexpr std::size_t few_limits = 6;
  for (const Value& value : place.values) {
    if (!is_number(value.type) || limits.size() > few_limits) continue;
    for (const std::string_view limit : limits) {
      for (const char* relation : {"<", "<=", ">", ">="}) {
        const Phrase phrase =
            place.source.style.binary(atom(value.text), relation, atom(std::string(limit)));
        clauses.try_emplace(phrase.text, phrase, value.weight / static_cast<double>(limits.size()));
      }
    }
  }
}

}  // namespace

Borrowed borrow_for(const Place& place) {
  Borrowed borrowed;
  std::vector<Choice> statements;
  std::map<std::string, Clause> clauses;
  const std::string around = code_around(place.statement, true);
  const std::string headers = code_around(place.statement, false);
  for (const auto& [donor, likeness] : place.source.ingredients.donors_for(place.statement)) {
    const double weight = likeness * std::sqrt(likeness);
    for (Choice& version :
         is_borrowable(donor) ? Adapter(place, donor).versions() : std::vector<Choice>()) {
      if (around.find(version.text) == std::string::npos)
        statements.push_back({std::move(version.text), weight * version.weight});
    }
    add_clauses_of(donor, weight, place, headers, clauses);
  }
  for (const Value& value : place.values) {
    if (place.source.ingredients.project_share() > 0 && value.type.kind() == TypeKind::integer)
      add_usual_comparisons(place, value, headers, clauses);
  }
  add_unused_limits(place, clauses);
  borrowed.statements = make_choices(std::move(statements));
  for (auto& [text, clause] : clauses) borrowed.clauses.push_back(std::move(clause));
  std::ranges::stable_sort(borrowed.clauses, std::greater(), &Clause::weight);
  borrowed.clauses.resize(std::min(borrowed.clauses.size(), most_clauses));
  std::vector<Choice> texts;
  texts.reserve(borrowed.clauses.size());
  for (const Clause& clause : borrowed.clauses)
    texts.push_back({clause.phrase.text, clause.weight});
  borrowed.clause_texts = make_choices(std::move(texts));
  return borrowed;
}

void add_borrowed_conditions(const Place& place, CandidateQueue& queue, const Kind& kind,
                             double weight, const std::function<Candidate(const Phrase&)>& fill) {
  const std::vector<Clause>& clauses = place.borrowed.clauses;
  queue.add_family(kind, weight, place.borrowed.clause_texts,
                   [&clauses, fill](const std::string& text) {
                     return fill(std::ranges::find(clauses, text, [](const Clause& each) {
                                   return each.phrase.text;
                                 })->phrase);
                   });
}

}  // namespace aprkit::templates
