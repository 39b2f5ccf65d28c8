#include "removal.hpp"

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
    const std::size_t old = end;
    end = divert(component, last, word.back());
    // Where the last edge is a loop, the copy has it too.
    if (last == old) component.states[end].edges.at(word.back()).to = end;
  }
  component.states[end].accepts = false;
  return trimmed(component);
}

}  // namespace aprkit::agr
