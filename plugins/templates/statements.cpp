#include <algorithm>
#include <cmath>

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
    insert(kinds::borrowed_statement, place_.borrowed.statements);
    insert(kinds::missing_call, new_calls());
    print_missing_answer();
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

  /// `if (n == 0) { puts("none"); return 0; }`, or the same text in a new `else`.
  void print_missing_answer() {
    const std::string& answer = place_.source.missing_answer;
    if (answer.empty()) return;
    const std::string print = place_.source.names.contains("puts")
                                  ? "puts(\"" + answer + "\");"
                                  : "printf(\"" + answer + "\\n\");";
    queue_.add(kinds::missing_answer, 0.3 * place_.weight, {Edit::insert_after(site_, print)});
    if (site_.kind() == NodeKind::if_statement && !child_with(site_, Role::else_branch))
      queue_.add(kinds::missing_answer, 3 * place_.weight,
                 {Edit::replace(site_, site_.unindented_text() + "\nelse " + print)});
    const Node site = site_;
    if (site.kind() == NodeKind::expression_statement && makes_call(site) &&
        site.text().find("scanf") == std::string_view::npos) {
      add_conditions(
          place_, queue_, kinds::guarded_answer, place_.weight,
          [site, &style = style_, print](const Phrase& condition) {
            return Candidate{Edit::replace(
                site, style.guarded(condition.text, print) + "\nelse " + site.unindented_text())};
          });
    }
    if (site.function().name() != "main") return;
    add_conditions(place_, queue_, kinds::guarded_answer, place_.weight,
                   [site, &style = style_, print](const Phrase& condition) {
                     return Candidate{Edit::insert_before(
                         site, style.guarded(condition.text, "{ " + print + " return 0; }"))};
                   });
  }

  /// A call of a function that returns nothing, such as one that resets or releases, on the nearest
  /// values that it can take.
  [[nodiscard]] Choices new_calls() const {
    const Ingredients& ingredients = place_.source.ingredients;
    const Words words = own_words(site_);
    std::vector<Choice> calls;
    for (const Symbol symbol : site_.visible_symbols()) {
      const auto callee = symbol.kind() == SymbolKind::function
                              ? ingredients.function(symbol.name())
                              : std::nullopt;
      if (!callee || callee == site_.function() || callee->result_type().kind() != TypeKind::none ||
          callee->parameters().size() > 2)
        continue;
      std::vector<Choice> lists{{"", 0.1 + (0.5 * ingredients.association(symbol.name(), words))}};
      for (const Symbol parameter : callee->parameters())
        lists = with_argument(lists, parameter.type());
      for (const Choice& list : lists)
        calls.push_back({symbol.name() + "(" + list.text + ");", list.weight});
    }
    return make_choices(std::move(calls));
  }

  [[nodiscard]] std::vector<Choice> with_argument(std::span<const Choice> lists, Type type) const {
    std::vector<Choice> longer;
    std::size_t taken = 0;
    for (const Value& value : place_.values) {
      const bool is_address = type.name() == value.type.name() + " *" && !value.is_new;
      if ((!can_pass(value.type, type) && !is_address) || ++taken > 3) continue;
      for (const Choice& list : lists)
        longer.push_back(
            {list.text + (list.text.empty() ? "" : ", ") + (is_address ? "&" : "") + value.text,
             list.weight * value.weight * (is_number(type) ? 0.3 : 1)});
    }
    return longer;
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
    for (const Fragment& other : place_.source.statements_near(site_)) {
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
    for (const Symbol symbol : variables_at(site_)) {
      if (is_number(symbol.type()) && !is_set_before(symbol, site_)) {
        choices.insert(choices.end(),
                       {{assign(symbol.name(), "0"), 0.3}, {assign(symbol.name(), "1"), 0.1}});
      }
    }
    for (const Value& target : place_.values) {
      if (!target.type.name().starts_with("const ") || target.type.kind() == TypeKind::pointer)
        add_assignments(target, choices);
    }
    return make_choices(std::move(choices));
  }

  /// The factor, by so much as the program is a project.
  [[nodiscard]] double in_projects(double factor) const {
    return std::pow(factor, place_.source.ingredients.project_share());
  }

  /// What a fix in a project forgets to set is mostly state that outlives the call, and that the
  /// program sets elsewhere.
  [[nodiscard]] double weight_as_target(const Value& target) const {
    const bool is_state = !target.variable || target.variable->is_static();
    const bool is_parameter = target.variable && target.variable->kind() == SymbolKind::parameter;
    const bool is_set = place_.source.ingredients.is_ever_written(last_name_in(target.text));
    return target.weight *
           in_projects((is_state ? 1.5 : 0.5) * (is_set && !is_parameter ? 1 : 0.15));
  }

  void add_assignments(const Value& target, std::vector<Choice>& choices) const {
    const double weight = weight_as_target(target);
    const auto add = [&](const std::string& value, double share) {
      choices.push_back({assign(target.text, value), share * weight});
    };
    if (is_number(target.type)) {
      add("0", 1);
      add("1", 0.5);
      if (target.is_new) add("-1", 0.3);
      for (const Choice& constant :
           place_.source.ingredients.constants_for(last_name_in(target.text))) {
        if (is_identifier(constant.text)) add(constant.text, in_projects(2) * constant.weight);
      }
    }
    if (is_number(target.type) && !target.text.starts_with('*')) {
      choices.insert(choices.end(), {{target.text + "++;", in_projects(0.5) * 0.6 * weight},
                                     {target.text + "--;", in_projects(0.5) * 0.5 * weight}});
    }
    if (target.type.kind() == TypeKind::pointer)
      add(place_.source.names.contains("NULL") ? "NULL" : "0", 0.7);
    for (const Value& value : place_.values) {
      if (value.text == target.text || (value.is_new && target.is_new) ||
          target.type.kind() == TypeKind::array || !is_like(target.type, value.type))
        continue;
      add(value.text,
          (is_assigned_here(value) ? 0.8 * in_projects(3) : 0.2 * in_projects(0.4)) * value.weight);
    }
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
        const double usual =
            in_projects(0.1 + (10 * place_.source.ingredients.relations().between(
                                        last_name_in(target.text), last_name_in(other.text))));
        for (const char* relation : {"<", ">"})
          add(relation, other.text, other.text, 0.5 * other.weight * usual);
        add("==", "0", other.text, 0.15 * other.weight * usual);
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
    for (const Fragment& other : place_.source.statements_near(site_)) {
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
