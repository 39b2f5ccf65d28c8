#include "place.hpp"

#include <algorithm>
#include <map>
#include <span>

#include <aprkit/nodes.hpp>

namespace aprkit::templates {
namespace {

constexpr std::size_t most_values = 24;

bool is_scalar(Type type) { return is_number(type) || type.kind() == TypeKind::pointer; }

/// By text: 1 for what the statement itself uses, falling with the distance in lines.
std::map<std::string_view, double> nearness(Node statement) {
  std::map<std::string_view, double> result;
  for (const Node node : statement.function().body().subtree()) {
    if (node.kind() != NodeKind::reference && !is_element(node)) continue;
    const double lines =
        std::abs(static_cast<double>(node.line()) - static_cast<double>(statement.line()));
    double& best = result[node.text()];
    best = std::max(best, 0.25 + (0.75 / (1 + lines / 2)));
  }
  return result;
}

std::vector<Value> values_at(Node statement, const Source& source) {
  const auto is_set = [&](Symbol symbol) {
    // A for loop's own counter is set by the time that the rest of its header runs.
    const auto start = statement.kind() == NodeKind::for_loop
                           ? child_with(statement, Role::initializer)
                           : std::nullopt;
    return is_set_before(symbol, statement) || (start && surely_uses(*start, symbol));
  };
  std::map<std::string_view, double> weights = nearness(statement);
  std::vector<Value> values;
  for (const Symbol symbol : statement.visible_symbols()) {
    const bool is_array = symbol.type().kind() == TypeKind::array;
    if (symbol.kind() == SymbolKind::function || (!is_array && !is_set(symbol))) continue;
    // A header may declare what is defined nowhere.
    if (!source.names.contains(symbol.name())) continue;
    values.push_back(
        {symbol.name(), symbol.type(), std::max(weights[symbol.name()], 0.1), symbol, {}});
  }
  for (const Node node : statement.function().body().subtree()) {
    if (!is_element(node) || !is_scalar(node.type()) || !weights.contains(node.text())) continue;
    const auto fragment = Fragment::from(node);
    if (!fragment || has_side_effects(node) || !fragment->fits(statement)) continue;
    if (std::ranges::all_of(fragment->outer_symbols(), [&](Symbol symbol) {
          const auto here = statement.lookup(symbol.name());
          return here && (!is_scalar(here->type()) || is_set(*here));
        })) {
      values.push_back({fragment->text(), node.type(), 0.7 * weights[node.text()], {}, node});
      weights.erase(node.text());
    }
  }
  std::ranges::stable_sort(values, std::greater(), &Value::weight);
  if (values.size() > most_values) values.erase(values.begin() + most_values, values.end());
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
      observe(std::move(observer)) {}

bool can_copy(const Fragment& fragment, Node statement) {
  return fragment.fits(statement) && std::ranges::all_of(fragment.node().subtree(), [&](Node node) {
           const auto symbol = node.symbol();
           const auto here = symbol ? statement.lookup(symbol->name()) : std::nullopt;
           return !here || !is_number(here->type()) || is_written(node) ||
                  is_set_before(*here, statement) || surely_uses(statement, *here);
         });
}

bool is_like(Type left, Type right) {
  if (is_number(left)) return is_number(right);
  const auto element = [](Type type) { return type.name().substr(0, type.name().find('[')); };
  return left.kind() == right.kind() && element(left) == element(right);
}

}  // namespace aprkit::templates
