#include "dot.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/graphviz.hpp>

#include <aprkit/error.hpp>
#include <aprkit/input.hpp>

namespace aprkit::agr {
namespace {

struct DotNode {
  std::string name;
  std::string initial;
  std::string accepting;
  std::string error;
};

struct DotEdge {
  std::string label;
};

/// Its edges keep the order of the text.
using DotGraph =
    boost::adjacency_list<boost::vecS, boost::vecS, boost::bidirectionalS, DotNode, DotEdge>;

/// Empty if it is well formed.
std::string parse_graph(const std::string& text, DotGraph& graph) {
  boost::dynamic_properties properties(boost::ignore_other_properties);
  properties.property("node_id", get(&DotNode::name, graph))
      .property("initial", get(&DotNode::initial, graph))
      .property("accepting", get(&DotNode::accepting, graph))
      .property("error", get(&DotNode::error, graph))
      .property("label", get(&DotEdge::label, graph));
  try {
    boost::read_graphviz(text, graph, properties);
    return "";
  } catch (const boost::undirected_graph_error&) {
    return "it is a graph, and no digraph";
  } catch (const std::exception& error) {
    return error.what();
  }
}

std::size_t line_at(const std::string& text, std::size_t offset) {
  return 1 + std::ranges::count(std::string_view(text).substr(0, offset), '\n');
}

/// The parser tells no place, so this finds the shortest start of the text that fails alike.
std::size_t line_of_error(const std::string& text, const std::string& error) {
  std::size_t low = 0;
  std::size_t high = text.size();
  while (low < high) {
    const std::size_t middle = (low + high) / 2;
    DotGraph ignored;
    if (parse_graph(text.substr(0, text.find('\n', middle)), ignored) == error) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  return line_at(text, low);
}

[[noreturn]] void refuse_graph(const std::string& place, const std::string& cause,
                               std::string_view step) {
  throw Error(fmt::format("{}: {}.\n{}", place, cause, step));
}

/// In any of the ways in which Graphviz writes a truth value.
bool is_set(const std::string& mark, const std::string& file) {
  const std::string word = boost::algorithm::to_lower_copy(mark);
  if (word == "true" || word == "yes") return true;
  if (word == "false" || word == "no") return false;
  if (word.find_first_not_of("0123456789") != std::string::npos)
    refuse_graph(file, excerpt(mark) + " is no truth value", "Write true or false.");
  return word.find_first_not_of('0') != std::string::npos;
}

void read_states(const DotGraph& graph, const std::string& file, bool is_property, Draft& draft) {
  std::size_t initial = 0;
  for (std::size_t vertex = 0; vertex < num_vertices(graph); ++vertex) {
    const auto& [name, is_initial, accepting, error] = graph[vertex];
    if (is_set(is_initial, file) && ++initial > 1)
      refuse_graph(file, "the state " + excerpt(name) + " is a second initial one",
                   "Mark one with initial=true.");
    if (is_set(is_initial, file)) draft.initial = draft.states.size();
    draft.states.push_back({name, is_set(is_property ? error : accepting, file)});
  }
  if (initial == 0)
    refuse_graph(file, "no state is the initial one", "Mark one with initial=true.");
  if (std::ranges::any_of(draft.states, &Automaton::State::accepts)) return;
  if (is_property)
    refuse_graph(file, "the property has no error state", "Mark one with error=true.");
  for (Automaton::State& state : draft.states) state.accepts = true;
}

std::string quoted(std::string text) {
  std::ranges::replace_if(
      text, [](char each) { return each == '"' || each == '\\' || each == '\n'; }, '_');
  return '"' + text + '"';
}

}  // namespace

Draft read_dot(const std::string& text, const std::string& file, bool is_property) {
  // The parser recurses into subgraphs.
  constexpr std::ptrdiff_t most_braces = 200;
  if (std::ranges::count(text, '{') > most_braces)
    refuse_graph(file, "it has more than 200 subgraphs",
                 "Write the states and edges without them.");
  DotGraph graph;
  if (const std::string error = parse_graph(text, graph); !error.empty()) {
    refuse_graph(fmt::format("{}:{}", file, line_of_error(text, error)), error.substr(0, 200),
                 "Give a digraph in Graphviz's DOT.");
  }
  Draft draft;
  read_states(graph, file, is_property, draft);

  std::size_t offset = 0;
  std::size_t line = 1;
  for (const auto edge : boost::make_iterator_range(edges(graph))) {
    const std::size_t from = source(edge, graph);
    const std::size_t to = target(edge, graph);
    const std::string& label = graph[edge].label;
    // Edges come in the order of the text, each with its arrow.
    const std::size_t arrow = std::min(text.find("->", offset), text.size());
    line += std::ranges::count(std::string_view(text).substr(offset, arrow - offset), '\n');
    offset = std::min(arrow + 1, text.size());
    const std::string place =
        fmt::format("{}:{}, {} -> {}", file, line, graph[from].name, graph[to].name);
    constexpr std::string_view step =
        "A label is ch?x, ch!x, a channel's name, x := 2*y, or [x > 999].";
    if (label.empty()) refuse_graph(place, "the edge has no label", step);
    try {
      draft.edges.push_back({from, to, parse_letter(label), place});
    } catch (const std::invalid_argument& error) {
      refuse_graph(place, fmt::format("in {}, {}", excerpt(label), error.what()), step);
    }
  }
  return draft;
}

std::string write_dot(const Automaton& automaton, const std::string& name) {
  std::vector<std::string> names;
  std::set<std::string> taken;
  std::string text = "digraph " + name + " {\n";
  for (const Automaton::State& state : automaton.states) {
    std::string own = quoted(state.name);
    if (!taken.insert(own).second) own = quoted(fmt::format("{}#{}", state.name, names.size()));
    std::vector<std::string> marks;
    if (names.empty()) marks.emplace_back("initial=true");
    if (state.accepts) marks.emplace_back("accepting=true, peripheries=2");
    if (!marks.empty()) text += fmt::format("  {} [{}];\n", own, fmt::join(marks, ", "));
    names.push_back(std::move(own));
  }
  for (std::size_t i = 0; i < names.size(); ++i) {
    for (const auto& [letter, edge] : automaton.states[i].edges)
      text += fmt::format("  {} -> {} [label={}];\n", names[i], names[edge.to],
                          quoted(automaton.letters[letter].text()));
  }
  // Without any accepting state, all would be.
  if (std::ranges::none_of(automaton.states, &Automaton::State::accepts))
    text += "  unreachable [accepting=true];\n";
  return text + "}\n";
}

}  // namespace aprkit::agr
