#include "checker.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/reverse_graph.hpp>

namespace aprkit::agr {
namespace {

using Edge = Product::edge_descriptor;

std::vector<std::size_t> goals_of(const Product& product) {
  std::vector<std::size_t> goals;
  for (std::size_t vertex = 0; vertex < num_vertices(product); ++vertex) {
    if (product[vertex]) goals.push_back(vertex);
  }
  return goals;
}

/// Those from which an edge or more lead to a goal, and the goals.
std::vector<bool> useful_vertices(const Product& product, const std::vector<std::size_t>& goals) {
  std::vector<boost::default_color_type> colours(num_vertices(product), boost::white_color);
  boost::queue<std::size_t> queue;
  boost::breadth_first_visit(boost::make_reverse_graph(product), goals.begin(), goals.end(), queue,
                             boost::default_bfs_visitor(), colours.data());
  std::vector<bool> is_useful;
  is_useful.reserve(colours.size());
  for (const auto colour : colours) is_useful.push_back(colour != boost::white_color);
  return is_useful;
}

/// Vertices are numbered breadth first, so each one's first incoming edge lies on a shortest path.
Run shortest_run(const Product& product, std::size_t goal) {
  Run run;
  while (goal != 0) {
    const Edge edge = *in_edges(goal, product).first;
    run.push_back(product[edge]);
    goal = source(edge, product);
  }
  std::ranges::reverse(run);
  return run;
}

std::vector<std::string> variables_of(const Product& product) {
  std::set<std::string> names;
  for (const Edge edge : boost::make_iterator_range(edges(product))) {
    const Step& step = product[edge];
    if (step.condition) step.condition->collect_variables(names);
    if (step.value) step.value->collect_variables(names);
    if (!step.variable.empty()) names.insert(step.variable);
  }
  return {names.begin(), names.end()};
}

std::vector<std::string> at_depth(std::vector<std::string> variables, std::size_t depth) {
  for (std::string& name : variables) name += fmt::format(".{}", depth);
  return variables;
}

/// What the step says of the values at a depth and the next.
std::string relation_of(const Step& step, const std::vector<std::string>& variables,
                        std::size_t depth) {
  const auto before = [&](const std::string& name) { return fmt::format("{}.{}", name, depth); };
  std::string text = step.condition ? to_formula(*step.condition, before) : "true";
  for (const std::string& name : variables) {
    if (name == step.variable && !step.value) continue;
    text += fmt::format(
        " (= {}.{} {})", name, depth + 1,
        name == step.variable && step.value ? to_integer(*step.value, before) : before(name));
  }
  return text;
}

std::vector<std::string> numbers_in(const std::string& reply) {
  std::vector<std::string> numbers;
  std::istringstream lines(reply);
  for (std::string line; std::getline(lines, line);) {
    std::erase_if(line, [](char each) { return each == '(' || each == ')' || each == ' '; });
    numbers.push_back(line);
  }
  return numbers;
}

}  // namespace

void Checker::check_time() const {
  if (context_.should_stop()) throw Undecided{"the budget ran out"};
}

std::string Checker::ask(const std::string& commands) {
  const auto reply = solver_.converse("(push)" + commands + "(pop)", patience_);
  check_time();
  if (!reply) throw Undecided{"the solver ran out of time"};
  if (reply->find("(error") != std::string::npos || reply->starts_with("unknown"))
    throw Undecided{"the solver gave up, as it may on products and quotients of variables"};
  return *reply;
}

bool Checker::is_possible(std::span<const std::string> names, const std::string& formula) {
  return ask(declare_integers(names) + "(assert " + formula + ")(check-sat)") == "sat\n";
}

std::optional<bool> Checker::is_reachable(const Product& product,
                                          const std::vector<bool>& is_useful) {
  const std::vector<std::string> variables = variables_of(product);
  const std::array values{at_depth(variables, 0), at_depth(variables, 1)};
  std::vector<std::string> all = values[0];
  all.insert(all.end(), values[1].begin(), values[1].end());
  const auto at = [&](std::size_t vertex, std::size_t depth) {
    return variables.empty() ? fmt::format("v{}", vertex)
                             : fmt::format("(v{} {})", vertex, fmt::join(values.at(depth), " "));
  };
  std::string script = "(push)";
  std::string rules;
  const auto add_rule = [&](const std::string& premise, const std::string& conclusion) {
    rules += "(assert " +
             quantified("forall", all, fmt::format("(=> {} {})", premise, conclusion)) + ")";
  };
  add_rule("true", at(0, 0));
  for (std::size_t vertex = 0; vertex < is_useful.size(); ++vertex) {
    if (!is_useful[vertex]) continue;
    script += fmt::format("(declare-fun v{} ({}) Bool)", vertex,
                          fmt::join(std::vector<std::string>(variables.size(), "Int"), " "));
    if (product[vertex]) add_rule(at(vertex, 0), "false");
    for (const Edge edge : boost::make_iterator_range(out_edges(vertex, product))) {
      if (is_useful[target(edge, product)] && !product[vertex])
        add_rule(
            fmt::format("(and {} {})", at(vertex, 0), relation_of(product[edge], variables, 0)),
            at(target(edge, product), 1));
    }
  }
  const std::string reply =
      solver_.converse(script + rules + "(check-sat-using horn)(pop)", patience_).value_or("");
  if (reply != "sat\n" && reply != "unsat\n") return std::nullopt;
  return reply == "unsat\n";
}

std::optional<Run> Checker::unroll(const Product& product, const std::vector<bool>& is_useful,
                                   std::size_t deepest) {
  const std::vector<std::string> variables = variables_of(product);
  std::string script =
      declare_integers(at_depth(variables, 0)) + "(declare-const p0 Int)(assert (= p0 0))";
  std::vector<std::vector<Edge>> choices;
  std::set<std::size_t> frontier{0};
  std::string arrivals = "false";
  for (std::size_t depth = 0; depth < deepest && !frontier.empty(); ++depth) {
    std::vector<Edge>& options = choices.emplace_back();
    std::string moves;
    for (const std::size_t vertex : std::exchange(frontier, {})) {
      for (const Edge edge : boost::make_iterator_range(out_edges(vertex, product))) {
        const std::size_t to = target(edge, product);
        if (!is_useful[to]) continue;
        moves +=
            fmt::format(" (and (= e{0} {1}) (= p{0} {2}) (= p{3} {4}) {5})", depth, options.size(),
                        vertex, depth + 1, to, relation_of(product[edge], variables, depth));
        options.push_back(edge);
        if (frontier.insert(to).second && product[to])
          arrivals += fmt::format(" (and (= length {0}) (= p{0} {1}))", depth + 1, to);
      }
    }
    script += fmt::format(
        "{0}(declare-const e{1} Int)(declare-const p{2} Int)(assert (or (<= length {1}){3}))",
        declare_integers(at_depth(variables, depth + 1)), depth, depth + 1, moves);
  }
  script = "(declare-const length Int)" + script + "(assert (or " + arrivals + "))(check-sat)";
  if (ask(script) != "sat\n") return std::nullopt;
  script += "(eval length)";
  for (std::size_t depth = 0; depth < choices.size(); ++depth)
    script += fmt::format("(eval e{} :completion true)", depth);
  const std::vector<std::string> model = numbers_in(ask(script));
  Run run(std::stoul(model.at(1)));
  for (std::size_t depth = 0; depth < run.size(); ++depth)
    run[depth] = product[choices[depth].at(std::stoul(model.at(2 + depth)))];
  return run;
}

std::optional<Run> Checker::find_run(const Product& product) {
  constexpr std::size_t longest_run = 2048;
  check_time();
  const std::vector<std::size_t> goals = goals_of(product);
  if (goals.empty()) return std::nullopt;
  Run shortest = shortest_run(product, goals.front());
  if (std::ranges::none_of(shortest, [](const Step& step) { return step.condition.has_value(); }))
    return shortest;
  PathFormula path;
  path.add(shortest);
  if (is_possible(path.names(), path.formula())) return shortest;

  const std::vector<bool> is_useful = useful_vertices(product, goals);
  const std::optional<bool> exists = is_reachable(product, is_useful);
  if (exists == false) return std::nullopt;
  for (std::size_t depth = shortest.size() + 2; depth <= (exists ? longest_run : 100);
       depth += depth / 2) {
    if (auto run = unroll(product, is_useful, depth)) return run;
  }
  throw Undecided{exists ? "the run that was sought has more than 2,000 steps"
                         : "no inductive proof was found, and no short run"};
}

std::vector<std::string> Checker::describe(const Run& run) {
  PathFormula path;
  path.add(run);
  std::string script =
      declare_integers(path.names()) + "(assert " + path.formula() + ")(check-sat)";
  for (const std::string& name : path.results())
    script += "(eval " + (name.empty() ? "0" : name) + " :completion true)";
  const std::vector<std::string> values =
      path.names().empty() ? std::vector<std::string>() : numbers_in(ask(script));
  std::vector<std::string> lines;
  for (std::size_t i = 0; i < run.size(); ++i) {
    const auto& [text, condition, variable, value, letter, is_late] = run[i];
    if (text.empty()) continue;
    lines.push_back(variable.empty()
                        ? text
                        : fmt::format("{}  ({} = {})", text,
                                      variable.substr(variable.find('.') + 1), values.at(i + 1)));
  }
  return lines;
}

}  // namespace aprkit::agr
