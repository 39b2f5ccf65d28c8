#include <algorithm>

#include <aprkit/nodes.hpp>
#include "templates.hpp"

namespace aprkit::templates {
namespace {

/// The `if` that would be left with nothing to do without the statement; else the statement.
Node with_its_if(Node statement) {
  auto owner = statement.parent();
  if (owner && owner->kind() == NodeKind::block && owner->children().size() == 1)
    owner = owner->parent();
  if (!owner || owner->kind() != NodeKind::if_statement || !owner->is_site() ||
      child_with(*owner, Role::else_branch))
    return statement;
  const auto condition = child_with(*owner, Role::condition);
  return condition && !has_side_effects(*condition) ? *owner : statement;
}

class StatementTemplates {
public:
  StatementTemplates(const Place& place, CandidateQueue& queue)
      : place_(place), site_(place.statement), style_(place.source.style), queue_(queue) {}

  void propose() {
    remove_or_guard();
    const Choices exits = jumps();
    insert(kinds::jump, exits);
    insert(kinds::assignment, assignments());
    insert(kinds::guarded_assignment, clamps());
    insert_copies();
    for (const Choice& exit : *exits) {
      add_conditions(
          place_, queue_, kinds::guarded_jump, place_.weight * exit.weight,
          [site = site_, &style = style_, jump = exit.text](const Phrase& condition) {
            return Candidate{Edit::insert_before(site, style.guarded(condition.text, jump))};
          });
    }
    insert_computed();
  }

private:
  /// Before the statement; and after it too, unless the next statement offers that gap.
  void insert(const Kind& kind, const Choices& statements) {
    const Node site = site_;
    if (&kind != &kinds::jump) {
      queue_.add_family(kind, place_.weight, statements, [site](const std::string& text) {
        return Candidate{Edit::insert_before(site, text)};
      });
    }
    const auto next = sibling(site, 1);
    if (is_jump(site) || (next && next->is_site() && next->kind() != NodeKind::declaration)) return;
    queue_.add_family(kind, place_.weight, statements, [site](const std::string& text) {
      return Candidate{Edit::insert_after(site, text)};
    });
  }

  /// `n = a + b;` and `if (a < b) n++;`, for the variables nearest at hand.
  void insert_computed() {
    constexpr std::size_t most_targets = 3;
    std::size_t targets = 0;
    for (const Value& target : place_.values) {
      if (!is_number(target.type) || !target.variable || target.type.name().starts_with("const ") ||
          ++targets > most_targets)
        continue;
      const std::string start = target.text + style_.spaced("=");
      const double weight = place_.weight * target.weight;
      add_arithmetic(place_, queue_, kinds::computed_assignment, weight, target.type,
                     [site = site_, start](const Phrase& value) {
                       return Candidate{Edit::insert_before(site, start + value.text + ";")};
                     });
      for (const std::string& action :
           {target.text + "++;", target.text + "--;", start + "0;", start + "1;"}) {
        add_conditions(
            place_, queue_, kinds::guarded_step, weight,
            [site = site_, &style = style_, action](const Phrase& condition) {
              return Candidate{Edit::insert_before(site, style.guarded(condition.text, action))};
            });
      }
    }
  }

  void remove_or_guard() {
    const Node site = site_;
    const bool is_simple = site.kind() == NodeKind::expression_statement || is_jump(site);
    queue_.add(kinds::removal, place_.weight * (is_simple ? 1 : 0.4),
               {Edit::remove(with_its_if(site))});
    add_conditions(place_, queue_, kinds::guard, place_.weight * (is_simple ? 1 : 0.3),
                   [site, &style = style_](const Phrase& condition) {
                     return Candidate{Edit::replace(
                         site, style.guarded(condition.text, site.unindented_text()))};
                   });
    const auto condition = child_with(site, Role::condition);
    if (site.kind() != NodeKind::if_statement || !condition || has_side_effects(*condition)) return;
    for (const Role role : {Role::body, Role::else_branch}) {
      const auto branch = child_with(site, role);
      if (!branch || !branch->is_site()) continue;
      std::string statements;
      for (const Node kept :
           branch->kind() == NodeKind::block ? branch->children() : std::vector{*branch}) {
        statements += kept.unindented_text() + "\n";
      }
      if (!statements.empty())
        queue_.add(kinds::removal, place_.weight * 0.3, {Edit::replace(site, statements)});
    }
  }

  [[nodiscard]] Choices jumps() const {
    std::vector<Choice> choices;
    for (auto outer = site_.parent(); outer; outer = outer->parent()) {
      if (is_loop(*outer)) choices.insert(choices.end(), {{"break;", 1}, {"continue;", 0.6}});
      if (outer->kind() == NodeKind::switch_statement) choices.push_back({"break;", 2});
    }
    const TypeKind result = site_.function().result_type().kind();
    if (result == TypeKind::none) choices.push_back({"return;", 0.8});
    bool has_own_zero = false;
    for (const Fragment& other : place_.source.statements) {
      if (other.node().function() != site_.function() || !is_jump(other.node()) ||
          !can_copy(other, site_))
        continue;
      const std::vector<Node> value = other.node().children();
      const bool is_zero = !value.empty() && constant_value(value.front()) == 0;
      choices.push_back({other.text(), is_zero ? 0.6 : 0.4});
      has_own_zero = has_own_zero || is_zero;
    }
    if (result == TypeKind::integer && !has_own_zero) choices.push_back({"return 0;", 0.6});
    return make_choices(std::move(choices));
  }

  [[nodiscard]] std::string assign(const std::string& target, const std::string& value) const {
    return target + style_.spaced("=") + value + ";";
  }

  /// A value that the statement stores in one place is often wanted in a second.
  [[nodiscard]] bool is_assigned_here(const Value& value) const {
    return std::ranges::any_of(place_.expressions, [&](Node node) {
      return node.kind() == NodeKind::assignment && node.children().back().text() == value.text;
    });
  }

  [[nodiscard]] Choices assignments() const {
    std::vector<Choice> choices;
    for (const Symbol symbol : site_.visible_symbols()) {
      if (is_number(symbol.type()) && !is_set_before(symbol, site_)) {
        choices.insert(choices.end(),
                       {{assign(symbol.name(), "0"), 0.3}, {assign(symbol.name(), "1"), 0.1}});
      }
    }
    for (const Value& target : place_.values) {
      if (is_number(target.type)) {
        choices.insert(choices.end(), {{assign(target.text, "0"), target.weight},
                                       {assign(target.text, "1"), 0.5 * target.weight}});
      }
      if (is_number(target.type) && !target.text.starts_with('*')) {
        choices.insert(choices.end(), {{target.text + "++;", 0.6 * target.weight},
                                       {target.text + "--;", 0.5 * target.weight}});
      }
      if (target.type.kind() == TypeKind::pointer)
        choices.push_back({assign(target.text, place_.source.names.contains("NULL") ? "NULL" : "0"),
                           0.7 * target.weight});
      for (const Value& value : place_.values) {
        if (value.text != target.text && target.type.kind() != TypeKind::array &&
            is_like(target.type, value.type)) {
          choices.push_back({assign(target.text, value.text),
                             (is_assigned_here(value) ? 0.8 : 0.2) * target.weight * value.weight});
        }
      }
    }
    return make_choices(std::move(choices));
  }

  /// `if (n < 0) n = -n;`, `if (n > best) best = n;` and the like.
  [[nodiscard]] Choices clamps() const {
    std::vector<Choice> choices;
    for (const Value& target : place_.values) {
      if (!is_number(target.type)) continue;
      const auto add = [&](const char* relation, const std::string& bound, const std::string& value,
                           double weight) {
        choices.push_back({style_.guarded(target.text + style_.spaced(relation) + bound,
                                          assign(target.text, value)),
                           weight * target.weight});
      };

      add("<", "0", "-" + target.text, 0.6);

      for (const Value& other : place_.values) {
        if (other.text == target.text || !is_number(other.type)) continue;
        for (const char* relation : {"<", ">"})
          add(relation, other.text, other.text, 0.5 * other.weight);
        add("==", "0", other.text, 0.15 * other.weight);
      }
    }
    return make_choices(std::move(choices));
  }

  /// Whether the statement is just a call of a function that the file defines.
  [[nodiscard]] bool calls_own_function(Node statement) const {
    if (statement.kind() != NodeKind::expression_statement || statement.children().empty())
      return false;
    const Node call = statement.children().front();
    return call.kind() == NodeKind::call && !call.children().empty() &&
           std::ranges::count(place_.source.functions, call.children().front().text(),
                              &Function::name) > 0;
  }

  /// A statement from elsewhere in the file, as it is or with one variable replaced.
  void insert_copies() {
    std::vector<Choice> copies;
    std::vector<Choice> calls;
    std::vector<Choice> altered;
    std::vector<Fragment> nearby;
    for (const auto& node : {std::optional(site_), sibling(site_, -1)}) {
      if (auto fragment = node ? Fragment::from(*node) : std::nullopt)
        nearby.push_back(std::move(*fragment));
    }
    for (const Fragment& other : place_.source.statements) {
      if (is_jump(other.node()) || !can_copy(other, site_)) continue;
      const double weight = (other.node().function() == site_.function() ? 1 : 0.3) /
                            (1 + static_cast<double>(other.text().size()) / 40);
      const bool has_variable = std::ranges::any_of(other.outer_symbols(), [](Symbol symbol) {
        return symbol.kind() != SymbolKind::function;
      });
      const bool is_related = std::ranges::any_of(
          nearby, [&](const Fragment& each) { return each.shares_variable_with(other); });
      (calls_own_function(other.node()) ? calls : copies)
          .push_back({other.text(), weight * (is_related || !has_variable ? 1 : 0.3) *
                                        place_.source.interest_of(other.node())});
      if (weight > 0.3 && other.node().kind() == NodeKind::expression_statement)
        alter(other.node(), weight, altered);
    }
    insert(kinds::copy, make_choices(std::move(copies)));
    insert(kinds::missing_call, make_choices(std::move(calls)));
    insert(kinds::altered_copy, make_choices(std::move(altered)));
  }

  void alter(Node statement, double weight, std::vector<Choice>& altered) const {
    for (const Node node : own_expressions(statement)) {
      if (node.kind() != NodeKind::reference && node.kind() != NodeKind::literal) continue;
      for (const Value& value : place_.values) {
        if (!value.variable || value.text == node.text() || !is_like(node.type(), value.type))
          continue;
        std::string text(statement.text());
        text.replace(node.range().begin - statement.range().begin, node.range().size(), value.text);
        altered.push_back({std::move(text), weight * value.weight});
      }
    }
  }

  const Place& place_;
  Node site_;
  const Style& style_;
  CandidateQueue& queue_;
};

}  // namespace

void propose_statements(const Place& place, CandidateQueue& queue) {
  if (Fragment::from(place.statement)) StatementTemplates(place, queue).propose();
}

}  // namespace aprkit::templates
