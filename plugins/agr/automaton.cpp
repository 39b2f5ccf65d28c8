#include "automaton.hpp"

#include <algorithm>
#include <deque>
#include <stdexcept>

#include <aprkit/error.hpp>

namespace aprkit::agr {
namespace {

std::string name_in(std::string_view text, const char* what) {
  const Term term = parse_term(text);
  if (!term.is_variable())
    throw std::invalid_argument("`" + std::string(text) + "` is no name of a " + what);
  return term.head;
}

using Subset = std::set<std::size_t>;

Subset closure_of(Subset subset, const std::vector<std::vector<const Draft::Edge*>>& leaving) {
  for (std::vector pending(subset.begin(), subset.end()); !pending.empty();) {
    const std::size_t state = pending.back();
    pending.pop_back();
    for (const Draft::Edge* edge : leaving[state]) {
      if (!edge->letter && subset.insert(edge->to).second) pending.push_back(edge->to);
    }
  }
  return subset;
}

}  // namespace

std::string Letter::text() const {
  switch (kind) {
    case Kind::signal: return channel;
    case Kind::send: return channel + "!" + to_c(value);
    case Kind::receive: return channel + "?" + variable;
    case Kind::assignment: return variable + " := " + to_c(value);
    case Kind::constraint: break;
  }
  return "[" + to_c(value) + "]";
}

Letter parse_letter(std::string_view label) {
  using Kind = Letter::Kind;
  label.remove_prefix(std::min(label.find_first_not_of(" \t"), label.size()));
  label = label.substr(0, label.find_last_not_of(" \t") + 1);
  if (label.starts_with('[') && label.ends_with(']'))
    return {Kind::constraint, "", "", parse_term(label.substr(1, label.size() - 2))};
  if (const std::size_t mark = label.find(":="); mark != std::string_view::npos)
    return {Kind::assignment, "", name_in(label.substr(0, mark), "variable"),
            parse_term(label.substr(mark + 2))};
  const std::size_t mark = label.find_first_of("?!");
  std::string channel = name_in(label.substr(0, mark), "channel");
  if (mark == std::string_view::npos) return {Kind::signal, std::move(channel)};
  if (label[mark] == '!')
    return {Kind::send, std::move(channel), "", parse_term(label.substr(mark + 1))};
  return {Kind::receive, std::move(channel), name_in(label.substr(mark + 1), "variable")};
}

std::size_t Automaton::letter_for(const Letter& letter) {
  const auto known = std::ranges::find(letters, letter.text(), &Letter::text);
  if (known != letters.end()) return known - letters.begin();
  letters.push_back(letter);
  return letters.size() - 1;
}

std::optional<std::size_t> Automaton::after(const Word& word, std::size_t from) const {
  for (const std::size_t letter : word) {
    const auto edge = states[from].edges.find(letter);
    if (edge == states[from].edges.end()) return std::nullopt;
    from = edge->second.to;
  }
  return from;
}

bool Automaton::accepts(const Word& word, std::size_t from) const {
  const auto end = after(word, from);
  return end && states[*end].accepts;
}

std::set<std::string> Automaton::variables() const {
  std::set<std::string> names;
  for (const Letter& letter : letters) names.insert(letter.variable);
  names.erase("");
  return names;
}

bool Automaton::uses(const std::string& channel) const {
  return std::ranges::count(letters, channel, &Letter::channel) > 0;
}

Automaton trimmed(const Automaton& automaton) {
  std::vector<std::vector<std::size_t>> sources(automaton.states.size());
  std::vector<std::size_t> pending;
  for (std::size_t i = 0; i < sources.size(); ++i) {
    for (const auto& [letter, edge] : automaton.states[i].edges) sources[edge.to].push_back(i);
    if (automaton.states[i].accepts) pending.push_back(i);
  }
  std::set<std::size_t> live(pending.begin(), pending.end());
  for (std::size_t next = 0; next < pending.size(); ++next) {
    for (const std::size_t source : sources[pending[next]]) {
      if (live.insert(source).second) pending.push_back(source);
    }
  }
  Automaton result{automaton.letters, {automaton.states[0]}};
  std::map<std::size_t, std::size_t> numbers{{0, 0}};
  for (std::size_t next = 0; next < result.states.size(); ++next) {
    auto edges = std::move(result.states[next].edges);
    std::erase_if(edges, [&](const auto& each) { return !live.contains(each.second.to); });
    for (auto& [letter, edge] : edges) {
      const auto [number, is_new] = numbers.try_emplace(edge.to, numbers.size());
      if (is_new) result.states.push_back(automaton.states[edge.to]);
      edge.to = number->second;
    }
    result.states[next].edges = std::move(edges);
  }
  return result;
}

std::optional<Word> word_beyond(const Automaton& inner, const Automaton& outer) {
  struct Visit {
    std::size_t own;
    std::optional<std::size_t> other;
    std::size_t before = 0;
    std::size_t letter = 0;
  };
  std::vector<Visit> visits{{0, 0}};
  std::set<std::pair<std::size_t, std::optional<std::size_t>>> seen{{0, 0}};
  for (std::size_t next = 0; next < visits.size(); ++next) {
    const Visit visit = visits[next];
    if (inner.states[visit.own].accepts && !(visit.other && outer.states[*visit.other].accepts)) {
      std::deque<std::size_t> word;
      for (std::size_t at = next; at != 0; at = visits[at].before)
        word.push_front(visits[at].letter);
      return Word(word.begin(), word.end());
    }
    for (const auto& [letter, edge] : inner.states[visit.own].edges) {
      const auto other = visit.other ? outer.after({letter}, *visit.other) : std::nullopt;
      if (seen.emplace(edge.to, other).second) visits.push_back({edge.to, other, next, letter});
    }
  }
  return std::nullopt;
}

namespace {

/// Adds each distinct letter of `draft` to `result`, and returns the number of each edge's letter.
std::map<const Draft::Edge*, std::size_t> number_letters(const Draft& draft, Automaton& result) {
  std::map<const Draft::Edge*, std::size_t> letters;
  std::map<std::string, std::size_t> by_text;
  for (const Draft::Edge& edge : draft.edges) {
    if (!edge.letter) continue;
    const auto [known, is_new] = by_text.try_emplace(edge.letter->text(), by_text.size());
    if (is_new) result.letters.push_back(*edge.letter);
    letters[&edge] = known->second;
  }
  return letters;
}

}  // namespace

Automaton determinize(const Draft& draft, const std::string& file) {
  constexpr std::size_t most_states = 50'000;
  Automaton result;
  std::vector<std::vector<const Draft::Edge*>> leaving(draft.states.size());
  for (const Draft::Edge& edge : draft.edges) leaving[edge.from].push_back(&edge);
  auto letters = number_letters(draft, result);
  std::vector subsets{closure_of({draft.initial}, leaving)};
  std::map<Subset, std::size_t> numbers{{subsets[0], 0}};
  while (result.states.size() < subsets.size()) {
    if (subsets.size() > most_states)
      throw Error(file +
                  " has more than 50,000 states once it is deterministic.\nMake it smaller.");
    Automaton::State state{draft.states[*subsets[result.states.size()].begin()].name};
    std::map<std::size_t, Subset> targets;
    for (const std::size_t member : subsets[result.states.size()]) {
      state.accepts = state.accepts || draft.states[member].accepts;
      for (const Draft::Edge* edge : leaving[member]) {
        if (!edge->letter) continue;
        targets[letters[edge]].insert(edge->to);
        if (edge->origin) state.edges[letters[edge]].origins.insert(*edge->origin);
      }
    }
    for (auto& [letter, members] : targets) {
      const auto [number, is_new] =
          numbers.try_emplace(closure_of(std::move(members), leaving), numbers.size());
      if (is_new) subsets.push_back(number->first);
      state.edges[letter].to = number->second;
    }
    result.states.push_back(std::move(state));
  }
  return result;
}

}  // namespace aprkit::agr
