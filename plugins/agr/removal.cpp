#include "removal.hpp"

#include <algorithm>

namespace aprkit::agr {
namespace {

/// The copy takes all that came to the state, which is left with the same edges and no way in.
void bypass(Automaton& component, std::size_t state) {
  component.states.push_back(component.states[state]);
  for (Automaton::State& each : component.states) {
    for (auto& [letter, edge] : each.edges) {
      if (edge.to == state) edge.to = component.states.size() - 1;
    }
  }
}

bool is_copy(const Automaton::State& one, const Automaton::State& other) {
  const auto arrow = [](const auto& edge) { return std::pair(edge.first, edge.second.to); };
  return one.name == other.name && std::ranges::equal(one.edges, other.edges, {}, arrow, arrow);
}

/// Makes the edge lead to a copy of its target, which it returns.
std::size_t divert(Automaton& component, std::size_t from, std::size_t letter) {
  component.states.push_back(component.states[component.states[from].edges.at(letter).to]);
  return component.states[from].edges.at(letter).to = component.states.size() - 1;
}

}  // namespace

Automaton without_word(Automaton component, const Word& word, Method method) {
  std::size_t end = component.after(word).value_or(0);
  if (method == Method::exact || (method == Method::approximate && word.empty())) {
    // The word gets states of its own.
    bypass(component, 0);
    end = 0;
    for (const std::size_t letter : word) end = divert(component, end, letter);
  } else if (method == Method::approximate) {
    const std::size_t last = component.after({word.begin(), word.end() - 1}).value_or(0);
    const Automaton::State before = component.states[last];
    end = divert(component, last, word.back());
    // Its copies have the same edge, or each repair would leave another to be made.
    for (Automaton::State& state : component.states) {
      if (is_copy(state, before)) state.edges.at(word.back()).to = end;
    }
  }
  component.states[end].accepts = false;
  return trimmed(component);
}

}  // namespace aprkit::agr
