#include "place.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <span>

#include <aprkit/nodes.hpp>

#include "dereferences.hpp"

namespace aprkit::templates {
namespace {

constexpr std::size_t most_values = 24;
constexpr std::size_t most_new_values = 12;
constexpr std::size_t most_locals = 64;

bool is_scalar(Type type) { return is_number(type) || type.kind() == TypeKind::pointer; }

/// By text: 1 for what the statement itself uses, falling with the distance in lines.
/// In a project's long functions that fall is steeper.
std::map<std::string_view, double> nearness(Node statement, double project_share) {
  const double far = 0.25 - (0.15 * project_share);
  std::map<std::string_view, double> result;
  // A project's conditions often take several lines.
  for (const Node node : own_expressions(statement)) result[node.text()] = project_share;
  for (const Node node : statement.function().body().subtree()) {
    if (node.kind() != NodeKind::reference && !is_element(node)) continue;
    const double lines =
        std::abs(static_cast<double>(node.line()) - static_cast<double>(statement.line()));
    double& best = result[node.text()];
    best = std::max(best, far + ((1 - far) / (1 + lines / 2)));
  }
  return result;
}

/// Up to 1. Each member of a structure, or of one that is pointed to, counts the less the more
/// there are: a context with dozens of them is used beside everything.
double share_of_member(Type whole) {
  constexpr double few_members = 8;
  const auto members = static_cast<double>(whole.element().value_or(whole).members().size());
  return std::sqrt(few_members / std::max(few_members, members));
}

/// However far away the function mentions a member, it is at hand where its structure is.
double nearness_as_member(Node node, const std::map<std::string_view, double>& nearness) {
  if (node.kind() != NodeKind::member || node.children().empty()) return 0;
  const Node whole = node.children().front();
  const auto found = nearness.find(whole.text());
  return found != nearness.end() ? 0.4 * share_of_member(whole.type()) * found->second : 0;
}

/// The members of `values` that the function does not mention, and the characters that they point
/// to. One counts the more, the more often the program uses it beside what the statement does.
std::vector<Value> new_values(Node statement, std::span<const Value> values, const Source& source) {
  const std::vector<Node> nodes = statement.function().body().subtree();
  Words words = own_words(statement);
  std::erase_if(words, [&](std::string_view word) {
    return statement.lookup(std::string(word)).has_value();
  });
  std::vector<Value> found;
  const auto add = [&](Value value) {
    if (is_scalar(value.type) && std::ranges::count(values, value.text, &Value::text) == 0)
      found.push_back(std::move(value));
  };
  for (const Value& whole : values) {
    const auto use = std::ranges::find_if(nodes, [&](Node node) {
      return whole.variable ? node.symbol() == whole.variable && node.text() == whole.text
                            : node == whole.element;
    });
    if (use == nodes.end() || whole.type.kind() == TypeKind::array) continue;
    const Type holder = whole.type.element().value_or(whole.type);
    const std::string own = phrase_of(*use).at_least(Phrase::primary);
    if (whole.type.element() &&
        (holder.scalar() == Scalar::int8 || holder.scalar() == Scalar::uint8))
      add({"*" + own, holder, 0.4 * whole.weight, {}, *use, true});
    for (const auto& [name, type] : holder.members()) {
      // The members of a system's structure, such as FILE, are not the program's to use.
      if (!source.names.contains(name) && !source.ingredients.is_in_header(name)) continue;
      add({(own + (whole.type.element() ? "->" : ".")).append(name),
           type,
           share_of_member(whole.type) * whole.weight *
               (0.12 + (0.5 * source.ingredients.association(name, words))),
           {},
           *use,
           true,
           name});
    }
  }
  std::ranges::stable_sort(found, std::greater(), &Value::weight);
  if (found.size() > most_new_values) found.erase(found.begin() + most_new_values, found.end());
  return found;
}

/// For a variable that is not surely set. A project's long functions often set one in one branch
/// and use it in a later one.
double chance_of_being_set(Symbol variable, Node statement, const Source& source) {
  const auto sets_it = [&](Node node) {
    return node.range().end <= statement.range().begin && node.symbol() == variable &&
           is_written(node);
  };
  return source.ingredients.project_share() == 1 &&
                 std::ranges::any_of(statement.function().body().subtree(), sets_it)
             ? 0.5
             : 0;
}

void weigh_null_tests(Node statement, const Ingredients& ingredients, std::span<Value> values) {
  const std::set<std::string_view> dereferenced = dereferenced_before(statement);
  for (Value& value : values) {
    if (value.type.kind() != TypeKind::pointer) continue;
    if (dereferenced.contains(value.text)) {
      value.chance_of_null = 0.002;
    } else if (!ingredients.relations().may_be_null(last_name_in(value.text))) {
      value.chance_of_null = std::pow(0.1, ingredients.project_share());
    }
  }
}

/// A global of a project is one among many.
double least_weight_of(Symbol variable, const Source& source) {
  return variable.kind() == SymbolKind::global ? 0.1 - (0.06 * source.ingredients.project_share())
                                               : 0.1;
}

std::vector<Value> values_at(Node statement, const Source& source) {
  const auto is_set = [&](Symbol symbol) {
    // A for loop's own counter is set by the time that the rest of its header runs.
    const auto start = statement.kind() == NodeKind::for_loop
                           ? child_with(statement, Role::initializer)
                           : std::nullopt;
    return is_set_before(symbol, statement) || (start && surely_uses(*start, symbol));
  };
  std::map<std::string_view, double> weights =
      nearness(statement, source.ingredients.project_share());
  std::vector<Value> values;
  for (const Symbol symbol : variables_at(statement)) {
    const bool is_array = symbol.type().kind() == TypeKind::array;
    const double certainty =
        is_array || is_set(symbol) ? 1 : chance_of_being_set(symbol, statement, source);
    if (certainty == 0) continue;
    // A header may declare what is defined nowhere.
    if (!source.names.contains(symbol.name())) continue;
    values.push_back({symbol.name(),
                      symbol.type(),
                      std::max(weights[symbol.name()], least_weight_of(symbol, source)) * certainty,
                      symbol,
                      {}});
  }
  for (const Node node : statement.function().body().subtree()) {
    if (!is_element(node) || !is_scalar(node.type()) || !weights.contains(node.text())) continue;
    const auto fragment = Fragment::from(node);
    if (!fragment || has_side_effects(node) || !fragment->fits(statement)) continue;
    if (std::ranges::all_of(fragment->outer_symbols(), [&](Symbol symbol) {
          const auto here = statement.lookup(symbol.name());
          return here && (!is_scalar(here->type()) || is_set(*here));
        })) {
      const double of_whole =
          source.ingredients.project_share() * nearness_as_member(node, weights);
      values.push_back({fragment->text(),
                        node.type(),
                        std::max(0.7 * weights[node.text()], of_whole),
                        {},
                        node});
      weights.erase(node.text());
    }
  }
  std::ranges::stable_sort(values, std::greater(), &Value::weight);
  if (values.size() > most_values) values.erase(values.begin() + most_values, values.end());
  std::ranges::move(new_values(statement, values, source), std::back_inserter(values));
  std::ranges::stable_sort(values, std::greater(), &Value::weight);
  weigh_null_tests(statement, source.ingredients, values);
  return values;
}

}  // namespace

Place::Place(const Source& file_source, Node site, double suspicion, std::function<void()> observer)
    : source(file_source),
      statement(site),
      weight(suspicion),
      expressions(own_expressions(site)),
      values(values_at(site, source)),
      vocabulary(std::make_unique<Vocabulary>(site, values, source)),
      observe(std::move(observer)),
      borrowed(borrow_for(*this)) {}

std::vector<Symbol> variables_at(Node statement) {
  std::vector<Symbol> symbols = statement.visible_symbols();
  std::size_t locals = 0;
  std::erase_if(symbols, [&](Symbol symbol) {
    return symbol.kind() == SymbolKind::function ||
           (symbol.kind() == SymbolKind::local && ++locals > most_locals);
  });
  return symbols;
}

bool can_copy(const Fragment& fragment, Node statement) {
  return fragment.fits(statement) && std::ranges::all_of(fragment.node().subtree(), [&](Node node) {
           const auto symbol = node.symbol();
           const auto here = symbol ? statement.lookup(symbol->name()) : std::nullopt;
           return !here || !is_number(here->type()) || is_written(node) ||
                  is_set_before(*here, statement) || surely_uses(statement, *here);
         });
}

}  // namespace aprkit::templates
