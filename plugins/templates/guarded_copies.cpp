// A missing check seldom needs new code to act on it: its function already has an `if` that
// reports the error, cleans up or leaves.

#include <algorithm>
#include <cctype>
#include <cmath>
#include <map>

#include <aprkit/nodes.hpp>
#include "templates.hpp"

namespace aprkit::templates {
namespace {

constexpr std::size_t most_models = 6;

struct Model {
  double weight = 0;
  /// The `if`, in its own layout, on both sides of its condition.
  std::string opening;
  std::string rest;
};

bool is_visible(char character) { return std::isspace(static_cast<unsigned char>(character)) == 0; }

Model model_of(Node statement, Node condition, double weight) {
  const std::string text = statement.unindented_text();
  // Only white space is lost by unindenting.
  const auto position_of = [&](std::size_t offset) {
    auto left = std::ranges::count_if(statement.text().substr(0, offset - statement.range().begin),
                                      is_visible);
    std::size_t position = 0;
    for (; left > 0; ++position) left -= is_visible(text[position]) ? 1 : 0;
    return position;
  };
  return {weight, text.substr(0, position_of(condition.range().begin + 1) - 1),
          text.substr(position_of(condition.range().end))};
}

/// Whether the statements call something or leave, beyond the lone jump that another template has.
bool reacts(const std::vector<Node>& statements) {
  if (statements.empty() || (statements.size() == 1 && is_jump(statements.front()))) return false;
  return is_jump(statements.back()) || std::ranges::all_of(statements, [](Node statement) {
           return statement.kind() != NodeKind::if_statement && makes_call(statement);
         });
}

}  // namespace

void propose_guarded_copies(const Place& place, CandidateQueue& queue) {
  const Node site = place.statement;
  std::map<std::string, Model> models;
  for (const Fragment& other : place.source.statements_near(site)) {
    const Node node = other.node();
    if (node.function() != site.function() || node.kind() != NodeKind::if_statement) continue;
    const auto condition = child_with(node, Role::condition);
    const auto body = child_with(node, Role::body);
    if (!condition || !body || condition->spelling() != Spelling::direct ||
        child_with(node, Role::else_branch))
      continue;
    const auto statements = body->kind() == NodeKind::block ? body->children() : std::vector{*body};
    if (!reacts(statements) || !std::ranges::all_of(statements, [&](Node statement) {
          const auto fragment = Fragment::from(statement);
          return fragment && can_copy(*fragment, site);
        })) {
      continue;
    }
    const double lines =
        std::abs(static_cast<double>(node.line()) - static_cast<double>(site.line()));
    Model model = model_of(node, *condition,
                           (0.3 + (0.7 / (1 + lines / 10))) * place.source.interest_of(*body));
    Model& best = models[model.rest];
    if (model.weight > best.weight) best = std::move(model);
  }
  std::vector<Model> chosen;
  chosen.reserve(models.size());
  for (auto& [rest, model] : models) chosen.push_back(std::move(model));
  std::ranges::stable_sort(chosen, std::greater(), &Model::weight);
  chosen.resize(std::min(chosen.size(), most_models));
  for (const Model& model : chosen) {
    add_conditions(
        place, queue, kinds::guarded_copy, place.weight * model.weight,
        [site, model](const Phrase& condition) {
          return Candidate{Edit::insert_before(site, model.opening + condition.text + model.rest)};
        });
  }
}

}  // namespace aprkit::templates
