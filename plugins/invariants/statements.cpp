#include <algorithm>

#include <aprkit/nodes.hpp>

#include "effects.hpp"
#include "walker.hpp"

namespace aprkit::invariants {
namespace {

/// Those of this `switch`, and of none within it.
void collect_cases(Node node, std::vector<Node>& cases) {
  for (const Node child : node.children()) {
    if (child.kind() == NodeKind::case_label) cases.push_back(child);
    if (child.kind() != NodeKind::switch_statement) collect_cases(child, cases);
  }
}

bool is_same_claim(const Claim& left, const Claim& right) {
  return std::ranges::equal(left, right, [](const Atom& one, const Atom& other) {
    return one.relation == other.relation && one.value == other.value;
  });
}

}  // namespace

Walker::Walker(Function function, Program program) : function_(function), program_(program) {}

void Walker::append(States& to, States more) { std::ranges::move(more, std::back_inserter(to)); }

Walker::States Walker::states_of(Outcomes outcomes) {
  States states;
  states.reserve(outcomes.size());
  for (Outcome& outcome : outcomes) states.push_back(std::move(outcome.state));
  return states;
}

Walker::Outcomes Walker::outcomes_of(States states, const Value& value) {
  Outcomes outcomes;
  outcomes.reserve(states.size());
  for (State& state : states) outcomes.push_back({std::move(state), value});
  return outcomes;
}

void Walker::add_slots() {
  std::vector<Symbol> symbols = function_.parameters();
  const std::vector<Node> nodes = function_.body().subtree();
  for (const Node node : nodes)
    std::ranges::copy(node.declared_symbols(), std::back_inserter(symbols));
  for (const Node node : nodes) {
    if (const auto symbol = node.symbol()) symbols.push_back(*symbol);
  }
  for (const Symbol symbol : symbols) {
    const auto type = integer_type(symbol.type());
    if (!type || symbol.type().is_volatile() || slot_of(symbol)) continue;
    slots_.push_back({symbol, *type});
    is_exposed_.push_back(is_exposed(symbol, function_));
  }
  const std::vector<Transitions::Slot> own = slots_;
  if (const auto type = integer_type(function_.result_type())) slots_.push_back({{}, *type});
  for (const Transitions::Slot& slot : own) {
    if (slot.symbol && slot.symbol->kind() != SymbolKind::local)
      slots_.push_back({slot.symbol, slot.type, true});
  }
  is_exposed_.resize(slots_.size());
  result_.slots = slots_;
}

Transitions Walker::walk() {
  add_slots();
  State start;
  for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
    const auto now = slot_of(slots_[slot].symbol);
    if (slots_[slot].is_original && now) start.values[slot] = start.value_of(*now);
  }
  frames_.push_back({function_});
  try {
    Outcomes ends = outcomes_of(run(function_.body(), {start}));
    if (!frames_.back().waiting.empty()) throw Obstacle{"a `goto` that jumps back"};
    std::ranges::move(frames_.back().returned, std::back_inserter(ends));
    for (auto& [state, value] : ends) {
      for (std::size_t slot = 0; slot < result_.slots.size(); ++slot) {
        if (!slots_[slot].symbol)
          state.values[slot] = value ? *value : integers_.any(slots_[slot].type, state);
      }
    }
    end_paths(states_of(std::move(ends)), Transitions::exit);
  } catch (const Obstacle& obstacle) {
    result_.paths.clear();
    result_.obstacle = obstacle.what;
  }
  result_.arising = integers_.arising();
  return std::move(result_);
}

void Walker::end_paths(States states, std::size_t cut) {
  for (State& state : merged(std::move(states))) {
    std::erase_if(state.values,
                  [&](const auto& each) { return each.first >= result_.slots.size(); });
    for (const auto& [slot, value] : state.values) {
      if (value.degree() > 0)
        std::ranges::move(within(value, slots_[slot].type), std::back_inserter(state.guards));
    }
    state.to = cut;
    result_.paths.push_back(static_cast<Path&&>(state));
  }
}

/// Where there are too many, those from one cut become one that keeps what they share.
Walker::States Walker::merged(States states) {
  constexpr std::size_t most_states = 32;
  if (states.size() <= most_states) return states;
  std::map<std::size_t, States> by_origin;
  for (State& state : states) by_origin[state.from].push_back(std::move(state));
  States joined;
  for (const auto& [origin, group] : by_origin) {
    State& common = joined.emplace_back(group.front());
    std::vector<bool> differs(slots_.size());
    for (const State& other : group) {
      common.guards.erase(std::ranges::mismatch(common.guards, other.guards, is_same_claim).in1,
                          common.guards.end());
      for (std::size_t slot = 0; slot < slots_.size(); ++slot)
        differs[slot] = differs[slot] || common.value_of(slot) != other.value_of(slot);
    }
    common.divisions.clear();
    common.residues.clear();
    for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
      if (differs[slot]) common.values[slot] = integers_.any(slots_[slot].type, common);
    }
  }
  return joined;
}

Walker::Outcomes Walker::evaluate_whole(Node expression, States states) {
  const bool was_blind = is_blind_;
  const bool has_unknown_call = makes_unknown_call(expression);
  is_blind_ = was_blind || has_unknown_call;
  Outcomes all;
  for (State& state : states)
    std::ranges::move(evaluate(expression, std::move(state)), std::back_inserter(all));
  is_blind_ = was_blind;
  for (Outcome& outcome : all) {
    if (has_unknown_call) forget_exposed(outcome.state);
  }
  return all;
}

/// A comparison's value is a constant on each of its paths, so nothing is lost by this.
Walker::Fork Walker::test_whole(Node condition, States states) {
  Fork fork;
  for (auto& [state, value] : convert(evaluate_whole(condition, std::move(states)),
                                      integer_type(condition.type()), Scalar::boolean)) {
    if (!value || !value->is_zero()) fork.yes.push_back(state);
    if (!value || value->is_zero()) fork.no.push_back(std::move(state));
  }
  return fork;
}

Walker::States Walker::run_declaration(Node declaration, States states) {
  const std::vector<Symbol> symbols = declaration.declared_symbols();
  for (const Symbol symbol : symbols) {
    for (State& state : states) {
      if (!symbol.is_static() && !symbol.initializer()) write(symbol, std::nullopt, state);
    }
  }
  for (const Node child : declaration.children()) {
    const auto symbol = std::ranges::find(symbols, std::optional(child), &Symbol::initializer);
    if (symbol != symbols.end() && symbol->is_static()) continue;
    Outcomes outcomes = evaluate_whole(child, std::move(states));
    if (symbol != symbols.end()) {
      outcomes =
          convert(std::move(outcomes), integer_type(child.type()), integer_type(symbol->type()));
      for (auto& [state, value] : outcomes) write(*symbol, value, state);
    }
    states = states_of(std::move(outcomes));
  }
  return states;
}

Walker::States Walker::run_loop(Node loop, States states) {
  if (nesting_ > 0) {
    for (State& state : states) forget_written(loop, state);
    return states;
  }
  const auto run_part = [&](Role role, States before) {
    const auto part = child_with(loop, role);
    if (!part) return before;
    return part->is_statement() ? run(*part, std::move(before))
                                : states_of(evaluate_whole(*part, std::move(before)));
  };
  const auto test_condition = [&](States before) {
    const auto condition = child_with(loop, Role::condition);
    return condition ? test_whole(*condition, std::move(before)) : Fork{std::move(before), {}};
  };
  const std::size_t cut = 2 + result_.loops.size();
  result_.loops.push_back(loop);
  end_paths(run_part(Role::initializer, std::move(states)), cut);
  State head;
  head.from = cut;
  const bool tests_first = loop.kind() != NodeKind::do_loop;
  Fork fork = tests_first ? test_condition({head}) : Fork{{head}, {}};

  States outer_broken = std::exchange(frames_.back().broken, {});
  States outer_continued = std::exchange(frames_.back().continued, {});
  States again = run_part(Role::body, std::move(fork.yes));
  append(again, std::exchange(frames_.back().continued, std::move(outer_continued)));
  States after = std::exchange(frames_.back().broken, std::move(outer_broken));
  again = run_part(Role::increment, std::move(again));
  if (!tests_first) {
    fork = test_condition(std::move(again));
    again = std::move(fork.yes);
  }
  end_paths(std::move(again), cut);
  append(after, std::move(fork.no));
  return after;
}

Walker::States Walker::run_switch(Node statement, States states) {
  const std::vector<Node> parts = statement.children();
  std::vector<Node> cases;
  collect_cases(statement, cases);
  const auto from = integer_type(parts.front().type());
  const Scalar type = common_type(from.value_or(Scalar::int32), Scalar::int32);
  States unmatched;
  for (auto& [state, value] : evaluate_whole(parts.front(), std::move(states))) {
    bool can_miss = true;
    State missed = state;
    for (const Node label : cases) {
      const std::vector<Node> own = label.children();
      if (own.size() < 2) continue;
      const Outcomes constants =
          convert(evaluate(own.front(), {}), integer_type(own.front().type()), type);
      const Value constant =
          own.size() == 2 && constants.size() == 1 ? constants[0].value : Value();
      const bool is_known = value && constant && constant->degree() == 0;
      const Polynomial gap = value.value_or(Polynomial()) - constant.value_or(Polynomial());
      State taken = state;
      if (!is_known || taken.assume(is_zero(gap)))
        frames_.back().waiting[{"", &label.record()}].push_back(std::move(taken));
      can_miss = can_miss && (!is_known || missed.assume(not_zero(gap)));
    }
    if (can_miss) unmatched.push_back(std::move(missed));
  }
  for (const Node label : cases) {
    if (label.children().size() == 1)
      frames_.back().waiting[{"", &label.record()}] = std::exchange(unmatched, {});
  }
  States outer_broken = std::exchange(frames_.back().broken, {});
  append(unmatched, run(parts.back(), {}));
  append(unmatched, std::exchange(frames_.back().broken, std::move(outer_broken)));
  return unmatched;
}

Walker::States Walker::run_return(Node statement, States states) {
  const std::vector<Node> parts = statement.children();
  Outcomes outcomes = parts.empty() ? outcomes_of(std::move(states))
                                    : convert(evaluate_whole(parts.front(), std::move(states)),
                                              integer_type(parts.front().type()),
                                              integer_type(frames_.back().function.result_type()));
  std::ranges::move(outcomes, std::back_inserter(frames_.back().returned));
  return {};
}

Walker::States Walker::run(Node statement, States states) {
  const std::vector<Node> parts = statement.children();
  states = merged(std::move(states));
  if (is_loop(statement)) return run_loop(statement, std::move(states));
  switch (statement.kind()) {
    case NodeKind::case_label:
    case NodeKind::label: {
      const void* label = statement.kind() == NodeKind::label ? nullptr : &statement.record();
      if (auto waiting = frames_.back().waiting.extract({statement.name(), label}))
        append(states, std::move(waiting.mapped()));
      return run(parts.back(), std::move(states));
    }
    case NodeKind::block:
      for (const Node part : parts) states = run(part, std::move(states));
      return states;
    case NodeKind::empty_statement: return states;
    case NodeKind::declaration: return run_declaration(statement, std::move(states));
    case NodeKind::expression_statement:
      return states_of(evaluate_whole(parts.front(), std::move(states)));
    case NodeKind::switch_statement: return run_switch(statement, std::move(states));
    case NodeKind::return_statement: return run_return(statement, std::move(states));
    case NodeKind::break_statement: append(frames_.back().broken, std::move(states)); return {};
    case NodeKind::continue_statement:
      append(frames_.back().continued, std::move(states));
      return {};
    case NodeKind::goto_statement:
      append(frames_.back().waiting[{statement.name(), nullptr}], std::move(states));
      return {};
    case NodeKind::if_statement: break;
    default:
      // Such as `__attribute__((fallthrough));`.
      if (parts.size() == 1 && parts[0].kind() == NodeKind::empty_statement) return states;
      throw Obstacle{"the statement on line " + std::to_string(statement.line())};
  }
  Fork fork = test_whole(parts[0], std::move(states));
  States after = run(parts[1], std::move(fork.yes));
  append(after, parts.size() > 2 ? run(parts[2], std::move(fork.no)) : std::move(fork.no));
  return after;
}

/// The callee's variables get slots for as long as the call lasts.
Walker::Outcomes Walker::run_call(Function callee, const std::vector<Node>& arguments,
                                  State state) {
  const std::size_t first = slots_.size();
  const std::vector<Symbol> parameters = callee.parameters();
  std::vector<std::pair<State, std::vector<Value>>> calls;
  calls.emplace_back(std::move(state), std::vector<Value>());
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    for (auto& [before, values] : std::exchange(calls, {})) {
      for (auto& [after, value] :
           evaluate_as(arguments[i], parameters[i].type(), std::move(before)))
        calls.emplace_back(std::move(after), values).second.push_back(value);
    }
  }
  std::vector<Symbol> symbols = parameters;
  for (const Node node : callee.body().subtree())
    std::ranges::copy(node.declared_symbols(), std::back_inserter(symbols));
  for (const Symbol symbol : symbols) {
    const auto type = integer_type(symbol.type());
    if (type && !symbol.type().is_volatile() && !is_exposed(symbol, callee))
      slots_.push_back({symbol, *type});
  }
  is_exposed_.resize(slots_.size());
  States states;
  for (auto& [start, values] : calls) {
    for (std::size_t i = 0; i < symbols.size(); ++i)
      write(symbols[i], i < values.size() ? values[i] : std::nullopt, start);
    states.push_back(std::move(start));
  }

  frames_.push_back({callee});
  Outcomes ends;
  ++nesting_;
  // The arguments' paths may hold different values that wait for this one, so they are not merged.
  for (State& start : states)
    std::ranges::move(outcomes_of(run(callee.body(), {std::move(start)})),
                      std::back_inserter(ends));
  --nesting_;
  std::ranges::move(frames_.back().returned, std::back_inserter(ends));
  frames_.pop_back();
  slots_.erase(slots_.begin() + static_cast<std::ptrdiff_t>(first), slots_.end());
  is_exposed_.resize(first);
  for (Outcome& end : ends)
    std::erase_if(end.state.values, [&](const auto& each) { return each.first >= first; });
  return ends;
}

Transitions transitions_of(Function function, Program program) {
  // The front end leaves out what lies deeper than 1,000.
  constexpr int deepest = 200;
  for (const Node node : function.body().subtree()) {
    int depth = 0;
    for (auto outer = node.parent(); outer && node.children().empty(); outer = outer->parent())
      ++depth;
    if (depth > deepest) return {.obstacle = "code that is nested too deeply"};
    if (hides_effect(node))
      return {.obstacle = "the " + std::string(node.is_statement() ? "declaration" : "expression") +
                          " on line " + std::to_string(node.line())};
  }
  return Walker(function, program).walk();
}

}  // namespace aprkit::invariants
