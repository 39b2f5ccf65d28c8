#include <algorithm>
#include <ranges>
#include <utility>

#include "support/parallel.hpp"
#include "symbolic/engine/executor.hpp"
#include "symbolic/engine/names.hpp"

namespace aprkit::detail::symbolic {
namespace {

constexpr std::size_t most_steps = 100'000'000;
/// Past one of these, the rounds of a loop count against the bound even if no input decides them.
constexpr std::size_t most_free_steps = 20'000'000;
constexpr std::size_t most_free_terms = 400'000;
/// The same for a loop that only variants of the program reach.
constexpr unsigned most_counterfactual_rounds = 64;
constexpr std::size_t deepest_stack = 20'000;

}  // namespace

Executor::Executor(const Code& code, const ExecutionPlan& plan, smt::TermGraph& graph,
                   Symbols& symbols, const RunControl& run_control)
    : code_(code),
      plan_(plan),
      graph_(graph),
      symbols_(symbols),
      run_control_(run_control),
      paths_(graph),
      memory_(
          code, graph, symbols,
          [this](Hazard kind, Term when, std::string_view cause) { report(kind, when, cause); },
          [this](const Object& local) { return is_in_scope(local); }, plan.inputs) {}

State Executor::merge(std::vector<State>& states) {
  std::vector<std::uint32_t> sides;
  for (const State& each : states) std::ranges::copy(each.path.sides, std::back_inserter(sides));
  Path joined = paths_.join(std::move(sides));
  State merged = std::move(states.back());
  states.pop_back();
  for (const State& each : states | std::views::reverse) {
    const Term condition = paths_.within(each.path, joined);
    memory_.merge(condition, each.store, merged.store);
    merged.values_taken = graph_.ite(condition, each.values_taken, merged.values_taken);
    for (std::size_t i = 0; i < merged.carried.size(); ++i)
      merged.carried[i] = graph_.ite(condition, each.carried[i], merged.carried[i]);
  }
  states.clear();
  merged.path = std::move(joined);
  return merged;
}

std::optional<State> Executor::split_off(State& state, Term condition) {
  if (state.has_ended || graph_.both(state.path.condition, condition) == smt::never)
    return std::nullopt;
  if (graph_.unless(state.path.condition, condition) == smt::never)
    return std::exchange(state, {.path = {{}}, .has_ended = true});
  State part{paths_.split(state.path, condition), state.store, state.values_taken};
  if (!frames_.back().routine->is_library)
    execution_.branches.insert(execution_.branches.end(),
                               {part.path.condition, state.path.condition});
  return part;
}

bool Executor::is_counterfactual(const Path& path) const {
  return graph_.is_settled(path.condition) && graph_.usual(path.condition) == 0;
}

/// Whether the program as written always goes from `since` to `path`.
bool Executor::is_forced(const Path& path, const Path& since) {
  const Term condition = paths_.within(path, since);
  return graph_.is_settled(condition) && graph_.usual(condition) == 1;
}

bool Executor::can_afford(Effort since) const {
  // A run on given input is known to end.
  const std::size_t part = plan_.is_brief ? 200 : 1;
  return symbols_.has_given_input() || (steps_ - since.steps < most_free_steps / part &&
                                        graph_.open_terms() - since.terms < most_free_terms / part);
}

/// The library's loops go over text, which is longer than the program's own loops are.
unsigned Executor::bound_of(const Routine& routine) const {
  return routine.is_library && !symbols_.has_given_input() ? std::max(24U, 4 * plan_.longest_word)
                                                           : plan_.bound;
}

void Executor::run_stops(Frame& frame, std::size_t begin, std::size_t end, const Path* last_round) {
  for (std::size_t position = begin; position < end;) {
    const auto [number, loop_end] = frame.routine->order[position];
    if (loop_end != 0) {
      run_loop(frame, std::exchange(position, loop_end));
      continue;
    }
    ++position;
    if (frame.waiting[number].empty()) continue;
    const Block& block = frame.routine->blocks[number];
    State state = merge(frame.waiting[number]);
    if (last_round != nullptr && block.is_loop_body && !is_forced(state.path, *last_round)) {
      stop(state, Hazard::bound, "a loop that goes on");
    } else {
      run_block(frame, block, std::move(state));
    }
  }
}

void Executor::run_loop(Frame& frame, std::size_t head) {
  const auto [number, loop_end] = frame.routine->order[head];
  const Block& block = frame.routine->blocks[number];
  std::vector<State>& waiting = frame.waiting[number];
  const unsigned bound = bound_of(*frame.routine);
  const Effort start{steps_, graph_.open_terms()};
  // Runs may also enter in the middle, and then no round has begun.
  Path round{{0}};
  unsigned counted = 0;
  unsigned counterfactual = symbols_.has_given_input() ? most_counterfactual_rounds : 0;
  for (bool is_first = true; is_first || !waiting.empty(); is_first = false) {
    if (!waiting.empty()) {
      State state = merge(waiting);
      const bool is_free =
          is_first ||
          (is_forced(state.path, round) && can_afford(start) &&
           (!is_counterfactual(state.path) || ++counterfactual < most_counterfactual_rounds));
      if (!is_free && is_counterfactual(state.path)) counterfactual = most_counterfactual_rounds;
      if (!is_free && ++counted > bound) {
        if (block.place.line != 0) place_ = block.place;
        stop(state, Hazard::bound, "a loop that goes on");
        return;
      }
      round = state.path;
      run_block(frame, block, std::move(state));
    }
    run_stops(frame, head + 1, loop_end, counted == bound ? &round : nullptr);
  }
}

void Executor::run_block(Frame& frame, const Block& block, State state) {
  constexpr std::size_t steps_between_looks = 1U << 10U;
  const std::size_t before = std::exchange(steps_, steps_ + 1 + block.instructions.size());
  if (before / steps_between_looks != steps_ / steps_between_looks) run_control_.check();
  if (steps_ > most_steps) throw smt::TooLarge("the runs take over 100 million steps");
  if (has_shown_failure_) {
    paths_.end(state.path);
    return;
  }
  for (std::size_t i = 0; i < block.parameters.size(); ++i)
    frame.temporaries[block.parameters[i]] = state.carried[i];
  for (const Instruction& instruction : block.instructions) {
    current_ = &state;
    if (instruction.place.line != 0) place_ = instruction.place;
    if (plan_.watched.contains(instruction.place))
      execution_.visits.push_back({state.path.condition, place_});
    if (instruction.action != Action::allocate) frame.scope = instruction.scope;
    const Term result = perform(state, frame, instruction);
    if (state.has_ended) return;
    if (instruction.width != 0) frame.temporaries[instruction.result] = result;
  }
  if (block.place.line != 0) place_ = block.place;
  leave_block(frame, block, std::move(state));
}

void Executor::leave_block(Frame& frame, const Block& block, State state) {
  const Term value = block.operand ? value_of(frame, *block.operand) : smt::never;
  if (block.edges.empty()) {
    state.carried.assign(block.operand ? 1 : 0, value);
    frame.returned.push_back(std::move(state));
    return;
  }
  for (const Edge& edge : block.edges) {
    auto part = split_off(state, edge.when ? graph_.equals(value, *edge.when) : smt::always);
    if (!part) continue;
    part->carried.clear();
    for (const Operand& operand : edge.carried) part->carried.push_back(value_of(frame, operand));
    frame.waiting[edge.target].push_back(std::move(*part));
  }
}

/// Old C may call with other types than the routine has, or with fewer arguments.
void Executor::enter(State& state, Frame& frame, Arguments arguments) {
  const Routine& routine = *frame.routine;
  frame.temporaries.resize(routine.temporaries);
  frame.waiting.resize(routine.blocks.size());
  for (std::size_t i = 0; i < routine.parameters.size(); ++i) {
    const Parameter& parameter = routine.parameters[i];
    Term& value = frame.temporaries[i];
    value = i < arguments.size() ? graph_.resize(arguments[i], parameter.width)
                                 : symbols_.garbage(parameter.width);
    if (parameter.copied_bytes == 0) continue;
    const Term size = graph_.constant(parameter.copied_bytes, 64);
    const Term copy = memory_.allocate(state.store, Object::Kind::stack, size, parameter.variable);
    memory_.copy(state.store, copy, value, size);
    value = copy;
    grow_stack(frame, size);
    frame.fixed_stack = frame.stack;
  }
  const Arguments extra = arguments.subspan(std::min(arguments.size(), routine.parameters.size()));
  frame.extra_arguments.assign(extra.begin(), extra.end());
}

Term Executor::call_routine(State& state, const Routine& routine, const Instruction& call,
                            Arguments arguments) {
  const auto outer = std::ranges::find(frames_.rbegin(), frames_.rend(), &routine, &Frame::routine);
  unsigned depth = 0;
  if (outer != frames_.rend()) {
    const bool is_free = is_forced(state.path, outer->entered) && !is_counterfactual(state.path) &&
                         can_afford({0, 0});
    depth = outer->depth + (is_free ? 0 : 1);
  }
  if (depth > plan_.bound || frames_.size() >= deepest_stack) {
    stop(state, Hazard::bound, "a recursion that goes deeper");
    return smt::never;
  }
  if (plan_.deepest_call != 0 && !routine.is_library && frames_.size() > plan_.deepest_call + 1) {
    stop(state, Hazard::bound, "a call that goes deeper");
    return smt::never;
  }
  const Place caller = place_;
  const ObjectId first_object = memory_.next_object();
  constexpr unsigned bytes_of_call = 48;
  const Term stack = frames_.empty()
                         ? graph_.constant(0, 64)
                         : graph_.apply_to(Op::add, frames_.back().stack, bytes_of_call);
  Frame& frame = frames_.emplace_back(Frame{&routine, &call, state.path, depth});
  frame.stack = frame.fixed_stack = stack;
  enter(state, frame, arguments);
  frame.waiting.front().push_back(std::move(state));
  run_stops(frame, 0, routine.order.size(), nullptr);
  state = frame.returned.empty() ? State{.has_ended = true} : merge(frame.returned);
  frames_.pop_back();
  memory_.pop(state.store, first_object);
  current_ = &state;
  place_ = caller;
  if (call.width == 0) return smt::never;
  if (call.returns_new_memory && !routine.is_library && !state.carried.empty()) {
    for (const auto& [object, condition, member] : memory_.targets_of(state.carried.front())) {
      if (object != 0 && object < first_object)
        report(Hazard::undefined, condition, "a malloc function that returns older memory");
    }
  }
  return state.carried.empty() ? symbols_.garbage(call.width)
                               : graph_.resize(state.carried.front(), call.width);
}

Execution Executor::run() {
  State state{.values_taken = graph_.constant(0, 32)};
  const auto start = std::ranges::find(code_.globals, start_function, &Global::name);
  if (!code_.obstacle.empty()) stop(state, Hazard::unsupported, code_.obstacle);
  std::vector<std::uint32_t> calls = code_.constructors;
  calls.push_back(start - code_.globals.begin());
  for (const std::uint32_t global : calls) {
    if (!state.has_ended) call_object(state, global + 1, {}, {});
  }
  return std::move(execution_);
}

Execution execute(const Code& code, const ExecutionPlan& plan, smt::TermGraph& graph,
                  Symbols& symbols, const RunControl& run_control) {
  Execution execution;
  run_on_large_stack([&] { execution = Executor(code, plan, graph, symbols, run_control).run(); });
  return execution;
}

}  // namespace aprkit::detail::symbolic
