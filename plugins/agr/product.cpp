#include "product.hpp"

#include <algorithm>
#include <tuple>

namespace aprkit::agr {
namespace {

using Kind = Letter::Kind;

Term with_owner(Term term, const Renamer& rename) {
  if (term.is_variable()) term.head = rename(term.head);
  for (Term& part : term.parts) part = with_owner(std::move(part), rename);
  return term;
}

Term with_owner(const Term& term, int component) {
  return with_owner(term, [&](const std::string& name) { return owned(component, name); });
}

Step step_of(const Letter& letter, int component) {
  Step step{"M" + std::to_string(component) + " " + letter.text()};
  if (letter.kind == Kind::constraint) step.condition = with_owner(letter.value, component);
  if (!letter.variable.empty()) step.variable = owned(component, letter.variable);
  if (letter.kind == Kind::assignment) step.value = with_owner(letter.value, component);
  return step;
}

/// Two sends, or two receives, do not meet.
std::optional<Step> meeting_of(const Letter& first, const Letter& second) {
  if (first.channel != second.channel || (first.kind == second.kind && first.kind != Kind::signal))
    return std::nullopt;
  Step step = first.kind == Kind::receive ? step_of(first, 1) : step_of(second, 2);
  step.text = "M1 " + first.text() + ", M2 " + second.text();
  if (first.kind == Kind::send && second.kind == Kind::receive)
    step.value = with_owner(first.value, 1);
  if (second.kind == Kind::send && first.kind == Kind::receive)
    step.value = with_owner(second.value, 2);
  return step;
}

struct Move {
  Step step;
  std::string channel;
  std::size_t first;
  std::size_t second;
};

class Composer {
public:
  Composer(const Automaton& first, const Automaton& second) : first_(first), second_(second) {
    for (const Letter& letter : first.letters) {
      if (!letter.channel.empty() && second.uses(letter.channel)) shared_.insert(letter.channel);
    }
  }

  /// Of the two components, of whatever watches them, and whether that has just arrived.
  using Place = std::tuple<std::size_t, std::size_t, std::size_t, bool>;

  /// Calls `expand` with each place that is linked to, and makes it a goal if that returns true.
  template <class Expand>
  Product explore(Place start, Expand expand) {
    vertex_for(start);
    for (from_ = 0; from_ < places_.size(); ++from_) {
      const bool is_goal = std::apply(expand, Place(places_[from_]));
      product_[from_] = is_goal;
    }
    return product_;
  }

  void link(const Step& step, const Place& to) {
    boost::add_edge(from_, vertex_for(to), step, product_);
  }

  [[nodiscard]] bool both_accept(std::size_t one, std::size_t other) const {
    return first_.states[one].accepts && second_.states[other].accepts;
  }

  [[nodiscard]] std::vector<Move> moves_from(std::size_t one, std::size_t other) const {
    std::vector<Move> moves;
    for (const auto& [index, edge] : second_.states[other].edges) {
      const Letter& letter = second_.letters[index];
      const std::size_t earlier = moves.size();
      if (!shared_.contains(letter.channel))
        moves.push_back({step_of(letter, 2), letter.channel, one, edge.to});
      for (const auto& [partner, own] : first_.states[one].edges) {
        auto step = shared_.contains(letter.channel) ? meeting_of(first_.letters[partner], letter)
                                                     : std::nullopt;
        if (step) moves.push_back({std::move(*step), letter.channel, own.to, edge.to});
      }
      for (std::size_t i = earlier; i < moves.size(); ++i) moves[i].step.letter = index;
    }
    for (const auto& [index, edge] : first_.states[one].edges) {
      const Letter& letter = first_.letters[index];
      if (!shared_.contains(letter.channel))
        moves.push_back({step_of(letter, 1), letter.channel, edge.to, other});
    }
    return moves;
  }

private:
  std::size_t vertex_for(const Place& place) {
    constexpr std::size_t most_states = 500'000;
    const auto [number, is_new] = numbers_.try_emplace(place, places_.size());
    if (!is_new) return number->second;
    if (places_.size() == most_states) throw TooManyStates();
    places_.push_back(place);
    return boost::add_vertex(false, product_);
  }

  const Automaton& first_;
  const Automaton& second_;
  std::set<std::string> shared_;
  std::map<Place, std::size_t> numbers_;
  std::vector<Place> places_;
  std::size_t from_ = 0;
  Product product_;
};

std::optional<Term> none_of(std::optional<Term> others, const Term& condition) {
  return others ? Term{"&&", {std::move(*others), negation_of(condition)}} : negation_of(condition);
}

/// When none of them is possible; empty if one always is.
std::optional<Term> blockade_of(const std::vector<Move>& moves) {
  std::optional<Term> blocked = Term{"1"};
  for (const Move& move : moves) {
    if (!move.step.condition) return std::nullopt;
    blocked = none_of(std::move(blocked), *move.step.condition);
  }
  return blocked;
}

/// An error stays one.
std::optional<std::size_t> after_channel(const Automaton& property, std::size_t state,
                                         const std::string& channel) {
  for (const auto& [letter, edge] : property.states[state].edges) {
    if (!channel.empty() && !property.states[state].accepts &&
        property.letters[letter].channel == channel)
      return edge.to;
  }
  return std::nullopt;
}

}  // namespace

std::string owned(int component, const std::string& variable) {
  return "M" + std::to_string(component) + "." + variable;
}

Product compose(const Automaton& first, const Automaton& second, const Automaton& property) {
  const std::set<std::string> firsts = first.variables();
  const auto rename = [&](const std::string& name) {
    return owned(firsts.contains(name) ? 1 : 2, name);
  };
  const auto has_checks = [&](std::size_t state) {
    return !property.states[state].accepts &&
           std::ranges::any_of(property.states[state].edges, [&](const auto& each) {
             return property.letters[each.first].kind == Kind::constraint;
           });
  };
  Composer composer(first, second);
  const auto check = [&](std::size_t one, std::size_t other, std::size_t own) {
    std::optional<Term> otherwise;
    for (const auto& [index, edge] : property.states[own].edges) {
      const Letter& letter = property.letters[index];
      if (letter.kind != Kind::constraint) continue;
      const Term condition = with_owner(letter.value, rename);
      composer.link({"P " + letter.text(), condition}, {one, other, edge.to, has_checks(edge.to)});
      otherwise = none_of(std::move(otherwise), condition);
    }
    composer.link({"", std::move(otherwise)}, {one, other, own, false});
  };
  return composer.explore({0, 0, 0, has_checks(0)}, [&](std::size_t one, std::size_t other,
                                                        std::size_t own, bool is_checking) {
    if (is_checking) {
      check(one, other, own);
      return false;
    }
    for (Move& move : composer.moves_from(one, other)) {
      const auto next = after_channel(property, own, move.channel);
      move.step.is_late = property.states[own].accepts;
      composer.link(move.step,
                    {move.first, move.second, next.value_or(own), next && has_checks(*next)});
    }
    return property.states[own].accepts && composer.both_accept(one, other);
  });
}

Product compose_for_progress(const Automaton& first, const Automaton& second) {
  Composer composer(first, second);
  return composer.explore(
      {0, 0, 0, false}, [&](std::size_t one, std::size_t other, std::size_t, bool has_moved) {
        for (const Move& move : composer.moves_from(one, other))
          composer.link(move.step, {move.first, move.second, 0, has_moved || move.step.letter});
        return has_moved && composer.both_accept(one, other);
      });
}

Product compose_for_deadlock(const Automaton& first, const Automaton& repaired,
                             const Automaton& original) {
  Composer composer(first, repaired);
  const Composer before(first, original);
  return composer.explore(
      {0, 0, 0, false}, [&](std::size_t one, std::size_t other, std::size_t old, bool is_stuck) {
        if (is_stuck) return true;
        const std::vector<Move> moves = composer.moves_from(one, other);
        for (const Move& move : moves) {
          // The original has no edge for a new guard, and stays.
          const auto next = move.step.letter ? original.after({*move.step.letter}, old) : old;
          composer.link(move.step, {move.first, move.second, next.value_or(old), false});
        }
        const std::vector<Move> old_moves = before.moves_from(one, old);
        const bool is_unfinished = !composer.both_accept(one, other);
        const auto blocked = blockade_of(moves);
        if (!blocked || (moves.empty() && !is_unfinished)) return false;
        const Term was_blocked = is_unfinished && before.both_accept(one, old)
                                     ? Term{"0"}
                                     : blockade_of(old_moves).value_or(Term{"0"});
        composer.link({"nothing can move", Term{"&&", {*blocked, negation_of(was_blocked)}}},
                      {0, 0, 0, true});
        return false;
      });
}

}  // namespace aprkit::agr
