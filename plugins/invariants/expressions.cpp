#include <algorithm>
#include <array>

#include <aprkit/nodes.hpp>

#include "effects.hpp"
#include "walker.hpp"

namespace aprkit::invariants {
namespace {

constexpr std::array ends_the_run{"abort", "exit", "_exit", "_Exit", "__assert_fail"};

Value truth(bool holds) { return Polynomial::constant(holds ? 1 : 0); }

bool is_named(Node node, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, node.name()) > 0;
}

bool is_small_and_straight(Function function) {
  constexpr std::size_t most_nodes = 200;
  const std::vector<Node> nodes = function.body().subtree();
  return nodes.size() <= most_nodes && std::ranges::none_of(nodes, [](Node node) {
           return is_loop(node) || node.kind() == NodeKind::goto_statement ||
                  node.kind() == NodeKind::other_statement || hides_effect(node);
         });
}

}  // namespace

std::optional<std::size_t> Walker::slot_of(std::optional<Symbol> symbol) const {
  for (std::size_t slot = 0; symbol && slot < slots_.size(); ++slot) {
    if (slots_[slot].symbol == symbol && !slots_[slot].is_original) return slot;
  }
  return std::nullopt;
}

Value Walker::read(Node reference, const State& state) const {
  const auto slot = slot_of(reference.symbol());
  if (!slot || (is_blind_ && is_exposed_[*slot])) return std::nullopt;
  return state.value_of(*slot);
}

void Walker::write(std::optional<Symbol> symbol, const Value& value, State& state) {
  if (const auto slot = slot_of(symbol))
    state.values[*slot] = value ? *value : integers_.any(slots_[*slot].type, state);
}

void Walker::forget_exposed(State& state) {
  for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
    if (is_exposed_[slot]) state.values[slot] = integers_.any(slots_[slot].type, state);
  }
}

void Walker::store(Node place, const Value& value, State& state) {
  const auto symbol = without_parentheses(place).symbol();
  write(symbol, value, state);
  if (!symbol && !is_within_aggregate(place)) forget_exposed(state);
}

void Walker::forget_written(Node code, State& state) {
  for (const Node node : code.subtree()) {
    const bool may_leave =
        node.kind() == NodeKind::return_statement || node.kind() == NodeKind::goto_statement ||
        node.kind() == NodeKind::label || node.kind() == NodeKind::other_statement ||
        (node.is_statement() && !is_loop(code));
    if (may_leave) throw Obstacle{"the expression on line " + std::to_string(code.line())};
    if (is_written(node)) write(node.symbol(), std::nullopt, state);
  }
  forget_exposed(state);
}

bool Walker::is_library_call(Node call) const {
  const std::vector<Function> own = program_.functions();
  return std::ranges::count(own, callee_of(call), &Function::name) == 0;
}

bool Walker::makes_unknown_call(Node expression) const {
  return std::ranges::any_of(expression.subtree(), [&](Node node) {
    if (node.kind() != NodeKind::call) return false;
    const std::string name = callee_of(node);
    return !is_library_call(node) || (!written_by(node) && !name.ends_with("_assume") &&
                                      std::ranges::count(ends_the_run, name) == 0);
  });
}

Walker::Outcomes Walker::convert(Outcomes outcomes, std::optional<Scalar> from,
                                 std::optional<Scalar> to) {
  Outcomes converted;
  for (auto& [state, value] : outcomes) {
    if (!value || !from || !to) {
      converted.push_back({std::move(state), std::nullopt});
    } else if (*to != Scalar::boolean) {
      Value result = integers_.convert(value, *from, *to, state);
      converted.push_back({std::move(state), std::move(result)});
    } else {
      State other = state;
      if (other.assume(not_zero(*value))) converted.push_back({std::move(other), truth(true)});
      if (state.assume(is_zero(*value))) converted.push_back({std::move(state), truth(false)});
    }
  }
  return converted;
}

Walker::Outcomes Walker::evaluate_as(Node expression, Type type, State state) {
  return convert(evaluate(expression, std::move(state)), integer_type(expression.type()),
                 integer_type(type));
}

Walker::States Walker::evaluate_each(std::span<const Node> expressions, State state) {
  States states{std::move(state)};
  for (const Node expression : expressions) {
    for (State& each : std::exchange(states, {}))
      append(states, states_of(evaluate(expression, std::move(each))));
  }
  return states;
}

Walker::Fork Walker::test(Node condition, State state) {
  return test_whole(condition, {std::move(state)});
}

namespace {

/// What holds if the comparison is true, and what holds if it is false.
auto sides_of(Node comparison, const Polynomial& left, const Polynomial& right) {
  // Each is `excess < 0` or `excess == 0`, or the opposite.
  const Polynomial excess = is_named(comparison, {">", "<="}) ? right - left : left - right;
  std::pair atoms = is_named(comparison, {"==", "!="})
                        ? std::pair(is_zero(excess), not_zero(excess))
                        : std::pair(negative(excess), not_positive(-excess));
  if (is_named(comparison, {"!=", "<=", ">="})) std::swap(atoms.first, atoms.second);
  return atoms;
}

/// The type that an update computes in. `name` is its operator without the `=`.
std::optional<Scalar> working_type(const std::string& name, std::optional<Scalar> place,
                                   std::optional<Scalar> operand) {
  if (name.empty()) return operand;
  if (!place || !operand) return std::nullopt;
  return common_type(*place, name == "<<" || name == ">>" ? Scalar::int32 : *operand);
}

/// The value of an update itself: `x++` has the old one. In a macro, its side cannot be told.
Value value_of_update(Node update, Node place, const Value& before, const Value& after) {
  if (place.kind() != NodeKind::reference) return std::nullopt;
  if (update.kind() != NodeKind::unary) return after;
  const auto spelled = update.operator_range();
  if (!spelled || update.spelling() != Spelling::direct) return std::nullopt;
  return spelled->begin == update.range().begin ? after : before;
}

}  // namespace

Walker::Fork Walker::compare(Node comparison, State state) {
  const std::vector<Node> operands = comparison.children();
  const auto left_type = integer_type(operands[0].type());
  const auto right_type = integer_type(operands[1].type());
  const auto type =
      left_type && right_type ? std::optional(common_type(*left_type, *right_type)) : std::nullopt;
  Fork fork;
  for (auto& [before, left] : convert(evaluate(operands[0], std::move(state)), left_type, type)) {
    for (auto& [no, right] : convert(evaluate(operands[1], std::move(before)), right_type, type)) {
      State yes = no;
      bool can_hold = true;
      bool can_fail = true;
      if (left && right) {
        const auto atoms = sides_of(comparison, *left, *right);
        can_hold = yes.assume(atoms.first);
        can_fail = no.assume(atoms.second);
      }
      if (can_hold) fork.yes.push_back(std::move(yes));
      if (can_fail) fork.no.push_back(std::move(no));
    }
  }
  return fork;
}

/// An assignment of any kind, `++` or `--`.
Walker::Outcomes Walker::evaluate_update(Node node, State state) {
  const std::vector<Node> operands = node.children();
  const Node place = without_parentheses(operands.front());
  const auto type = integer_type(place.type());
  const bool is_step = node.kind() == NodeKind::unary;
  const std::string name = node.name().substr(0, node.name().size() - 1);
  const auto operand_type = is_step ? Scalar::int32 : integer_type(operands.back().type());
  const bool is_shift = name == "<<" || name == ">>";
  const std::optional<Scalar> working = working_type(name, type, operand_type);

  Outcomes results;
  for (auto& [start, old] : evaluate(place, std::move(state))) {
    Outcomes changes = is_step ? Outcomes{{std::move(start), truth(true)}}
                               : evaluate(operands.back(), std::move(start));
    if (!is_shift) changes = convert(std::move(changes), operand_type, working);
    for (auto& [each, value] : changes) {
      if (name.empty()) continue;
      // The right side may have changed the variable before it is read.
      const Value now = place.kind() == NodeKind::reference ? read(place, each) : Value();
      value = type && working ? integers_.apply(name, integers_.convert(now, *type, *working, each),
                                                value, *working, each)
                              : Value();
    }
    for (auto& [each, value] : convert(std::move(changes), working, type)) {
      store(place, value, each);
      results.push_back({std::move(each), value_of_update(node, place, old, value)});
    }
  }
  return results;
}

Walker::Outcomes Walker::evaluate_unary(Node node, State state) {
  const Node operand = node.children().front();
  if (is_named(node, {"++", "--"})) return evaluate_update(node, std::move(state));
  if (node.name() == "!") {
    Fork fork = test(operand, std::move(state));
    Outcomes outcomes = outcomes_of(std::move(fork.no), truth(true));
    std::ranges::move(outcomes_of(std::move(fork.yes), truth(false)), std::back_inserter(outcomes));
    return outcomes;
  }
  Outcomes outcomes = evaluate(operand, std::move(state));
  const auto type = integer_type(node.type());
  for (auto& [each, value] : outcomes) {
    if (node.name() == "-" && type) {
      value = integers_.apply("-", Polynomial(), value, *type, each);
    } else if (!is_named(node, {"+", "__extension__"})) {
      value.reset();
    }
  }
  return outcomes;
}

Walker::Outcomes Walker::evaluate_binary(Node node, State state) {
  const std::vector<Node> operands = node.children();
  Outcomes outcomes;
  const auto add = [&](Outcomes more) { std::ranges::move(more, std::back_inserter(outcomes)); };
  const auto add_fork = [&](Fork fork) {
    add(outcomes_of(std::move(fork.yes), truth(true)));
    add(outcomes_of(std::move(fork.no), truth(false)));
  };
  if (is_named(node, {"<", "<=", ">", ">=", "==", "!="})) {
    add_fork(compare(node, std::move(state)));
  } else if (is_named(node, {"&&", "||"})) {
    Fork first = test(operands[0], std::move(state));
    add_fork(
        test_whole(operands[1], std::exchange(node.name() == "&&" ? first.yes : first.no, {})));
    add_fork(std::move(first));
  } else if (node.name() == ",") {
    for (State& each : evaluate_each({operands.data(), 1}, std::move(state)))
      add(evaluate(operands[1], std::move(each)));
  } else {
    const auto type = integer_type(node.type());
    const Type right_type = is_named(node, {"<<", ">>"}) ? operands[1].type() : node.type();
    for (auto& [before, left] : evaluate_as(operands[0], node.type(), std::move(state))) {
      for (auto& [each, right] : evaluate_as(operands[1], right_type, std::move(before))) {
        Value value = type ? integers_.apply(node.name(), left, right, *type, each) : Value();
        outcomes.push_back({std::move(each), std::move(value)});
      }
    }
  }
  return outcomes;
}

Walker::Outcomes Walker::evaluate_call(Node call, State state) {
  constexpr std::size_t deepest_call = 3;
  const std::vector<Node> parts = call.children();
  const std::vector<Node> arguments(parts.begin() + 1, parts.end());
  const std::string name = callee_of(call);
  if (name.find("setjmp") != std::string::npos || name.ends_with("vfork") || name == "getcontext")
    throw Obstacle{"a call of " + name};
  if (is_library_call(call)) {
    if (std::ranges::count(ends_the_run, name) > 0) return {};
    if ((name == "__VERIFIER_assume" || name == "__CPROVER_assume") && arguments.size() == 1)
      return outcomes_of(test(arguments[0], std::move(state)).yes);
  }
  for (const Function callee : program_.functions()) {
    if (callee.name() == name && callee.body().file() == call.file() &&
        callee.parameters().size() == arguments.size() && frames_.size() <= deepest_call &&
        std::ranges::count(frames_, callee, &Frame::function) == 0 && is_small_and_straight(callee))
      return run_call(callee, arguments, std::move(state));
  }
  States states = evaluate_each(parts, std::move(state));
  for (const Symbol symbol : written_by(call).value_or(std::vector<Symbol>())) {
    for (State& each : states) write(symbol, std::nullopt, each);
  }
  return outcomes_of(std::move(states));
}

/// It may evaluate its parts in any order, or not at all.
Walker::Outcomes Walker::evaluate_other(Node node, State state) {
  const std::vector<Node> parts = node.children();
  if (parts.size() == 1 && parts[0].kind() == NodeKind::block) {
    ++nesting_;
    States states = run(parts[0], {std::move(state)});
    --nesting_;
    return outcomes_of(std::move(states));
  }
  if (std::ranges::any_of(node.subtree(), [](Node each) {
        return each.is_statement() || each.kind() == NodeKind::call || is_written(each);
      }))
    forget_written(node, state);
  return {{std::move(state), std::nullopt}};
}

Walker::Outcomes Walker::evaluate(Node expression, State state) {
  if (work_left_-- == 0) throw Obstacle{"too many paths"};
  const std::vector<Node> parts = expression.children();
  if (const auto constant = expression.constant()) {
    return {{std::move(state), integer_type(expression.type())
                                   ? Value(Polynomial::constant(exact(*constant)))
                                   : Value()}};
  }
  switch (expression.kind()) {
    case NodeKind::reference: {
      Value value = read(expression, state);
      return {{std::move(state), std::move(value)}};
    }
    case NodeKind::parentheses: return evaluate(parts.front(), std::move(state));
    case NodeKind::cast: return evaluate_as(parts.back(), expression.type(), std::move(state));
    case NodeKind::unary: return evaluate_unary(expression, std::move(state));
    case NodeKind::binary: return evaluate_binary(expression, std::move(state));
    case NodeKind::assignment: return evaluate_update(expression, std::move(state));
    case NodeKind::call: return evaluate_call(expression, std::move(state));
    case NodeKind::member:
    case NodeKind::subscript: return outcomes_of(evaluate_each(parts, std::move(state)));
    case NodeKind::conditional: break;
    default: return evaluate_other(expression, std::move(state));
  }
  Fork fork = test(parts[0], std::move(state));
  Outcomes outcomes;
  for (const bool holds : {true, false}) {
    for (State& each : holds ? fork.yes : fork.no) {
      std::ranges::move(evaluate_as(parts[holds ? 1 : 2], expression.type(), std::move(each)),
                        std::back_inserter(outcomes));
    }
  }
  return outcomes;
}

}  // namespace aprkit::invariants
