#include <algorithm>
#include <utility>

#include "symbolic/engine/describe.hpp"
#include "symbolic/engine/executor.hpp"

namespace aprkit::detail::symbolic {
namespace {

/// Whether a value that is handed over in one way arrives whole when it is taken in another.
bool arrives(char given, char taken) {
  return given == taken || (given == as_long && (taken == as_int || taken == as_pointer));
}

/// Compilers differ in whether the caller or the callee widens what is narrower than an `int`.
bool is_extended_alike(unsigned given, unsigned taken) {
  return given == taken || std::min(given, taken) >= 32;
}

/// Without a prototype, or through a cast, a call may have other types than its function.
bool suits(const Instruction& call, const Routine& routine) {
  const std::string& own = routine.passing;
  if (call.text.empty()) return true;
  if (call.text.size() < own.size()) return false;
  for (std::size_t i = 1; i < own.size(); ++i) {
    if (!arrives(call.text[i], own[i]) ||
        !is_extended_alike(call.operands[i].width, routine.parameters[i - 1].width))
      return false;
  }
  if (call.detail != 0 && routine.result_width != 0 &&
      !is_extended_alike(routine.result_width, call.width))
    return false;
  return call.detail == 0 || own.front() == as_nothing || arrives(own.front(), call.text.front());
}

}  // namespace

Term Executor::value_of(const Frame& frame, const Operand& operand) {
  switch (operand.kind) {
    case Operand::Kind::temporary:
      return frame.temporaries[static_cast<std::size_t>(operand.value)];
    case Operand::Kind::number: return graph_.constant(operand.value, operand.width);
    case Operand::Kind::undefined: break;
  }
  return symbols_.garbage(operand.width);
}

void Executor::report(Hazard kind, Term when, std::string_view cause) {
  if (when == smt::never) return;
  constexpr std::size_t most_events = 2'000'000;
  if (execution_.events.size() >= most_events)
    throw smt::TooLarge("the runs may go wrong at over 2 million places");
  if (current_->has_ended) return;
  // Otherwise each of the library's loops over a short text would go on to its bound.
  if (when == smt::always && kind == Hazard::bounds && frames_.back().routine->is_library) {
    stop(*current_, kind, cause);
    return;
  }
  const Term guard = graph_.both(current_->path.condition, when);
  if (guard != smt::never) execution_.events.push_back({kind, guard, place_, std::string(cause)});
}

void Executor::stop(State& state, Hazard kind, std::string_view cause) {
  execution_.events.push_back({kind, state.path.condition, place_, std::string(cause)});
  paths_.end(state.path);
  state.has_ended = true;
}

void Executor::note_step(Step step) {
  constexpr std::size_t kept_steps = 1000;
  std::vector<Step>& steps = execution_.steps;
  if (!plan_.keeps_steps || graph_.usual(current_->path.condition) == 0) return;
  // What follows a failure does not explain it.
  const bool has_failed = std::ranges::any_of(
      std::span(execution_.events).subspan(std::exchange(seen_events_, execution_.events.size())),
      [&](const Event& each) {
        return each.kind == plan_.last_hazard && graph_.usual(each.guard) != 0;
      });
  has_shown_failure_ = has_shown_failure_ || has_failed;
  if (has_shown_failure_) return;
  if (std::exchange(is_naming_input_, step.kind == Step::Kind::input) &&
      step.kind == Step::Kind::assignment && execution_.inputs.back().call.place == step.place)
    execution_.inputs.back().taker = step;
  if (is_naming_input_) {
    execution_.inputs.push_back({std::move(step)});
    return;
  }
  steps.push_back(std::move(step));
  if (steps.size() >= 2 * kept_steps) steps.erase(steps.begin(), steps.begin() + kept_steps);
}

void Executor::note_store(Term pointer, Term value) {
  const Bits address = graph_.usual(pointer);
  const ObjectId number = memory_.whole_of(static_cast<ObjectId>(address >> offset_bits));
  if (number >= memory_.next_object()) return;
  const Object& object = memory_.object(number);
  const Write write{static_cast<std::uint64_t>(address & smt::all_ones(offset_bits)),
                    graph_.width(value), graph_.usual(value)};
  if (object.kind == Object::Kind::heap && write.width <= 32)
    note_step({Step::Kind::assignment, place_,
               "(on the heap, at byte " + std::to_string(write.offset) + ")",
               print_number(write.value, write.width, DataType::Kind::signed_integer)});
  for (auto& [name, text] : describe(code_, code_.variables[object.variable], write))
    note_step({Step::Kind::assignment, place_, std::move(name), std::move(text)});
}

Term Executor::call_object(State& state, ObjectId callee, const Instruction& call,
                           Arguments arguments) {
  current_ = &state;
  const Global* global = callee - 1 < code_.globals.size() ? &code_.globals[callee - 1] : nullptr;
  if (global != nullptr && global->kind == Global::Kind::function) {
    if (plan_.keeps_steps && !global->routine.is_library && !global->name.starts_with("__aprkit"))
      note_step({Step::Kind::call, place_, global->name});
    if (!global->name.starts_with("__aprkit") && !suits(call, global->routine))
      report(Hazard::undefined, smt::always,
             "a call of " + global->name + " with other types than it is defined with");
    return call_routine(state, global->routine, call, arguments);
  }
  if (const Barrier* barrier = memory_.barrier_of(callee)) {
    stop(state, barrier->kind, barrier->cause);
  } else if (global == nullptr || global->kind != Global::Kind::undefined) {
    stop(state, callee == 0 ? Hazard::null : Hazard::bounds, "a call of what is no function");
  } else if (const auto result = call_builtin(state, global->name, call, arguments)) {
    return graph_.resize(*result, std::max<unsigned>(call.width, 1));
  } else {
    std::string_view name = global->name;
    if (name.starts_with("__aprkit_")) name.remove_prefix(9);
    stop(state, Hazard::unsupported, "a call of " + std::string(name));
  }
  return smt::never;
}

Term Executor::call(State& state, const Frame& frame, const Instruction& instruction) {
  std::vector<Term> values;
  values.reserve(instruction.operands.size());
  for (const Operand& operand : instruction.operands) values.push_back(value_of(frame, operand));
  const Arguments arguments = Arguments(values).subspan(1);
  const std::vector<Memory::Target> targets = memory_.targets_of(values.front());
  if (targets.size() == 1)
    return call_object(state, targets.front().object, instruction, arguments);

  std::vector<State> returned;
  for (const auto& [callee, condition, member] : targets) {
    auto part = split_off(state, condition);
    if (!part) continue;
    const Term result = call_object(*part, callee, instruction, arguments);
    part->carried = {result};
    if (!part->has_ended) returned.push_back(std::move(*part));
  }
  // Any that are left have no target, which has been reported.
  if (!state.has_ended) paths_.end(state.path);
  state = returned.empty() ? State{.carried = {smt::never}, .has_ended = true} : merge(returned);
  return state.carried.front();
}

bool Executor::is_in_scope(const Object& local) const {
  const Frame& frame = frames_[local.frame];
  std::uint32_t scope = frame.scope;
  while (scope != 0 && scope != local.scope) scope = frame.routine->outer_scopes[scope];
  return scope != 0;
}

Term Executor::allocate_local(State& state, const Instruction& instruction, Term size) {
  const Term pointer = memory_.allocate(state.store, Object::Kind::stack, size, instruction.detail);
  Object& local = memory_.object(memory_.next_object() - 1);
  local.frame = static_cast<std::uint32_t>(frames_.size() - 1);
  local.scope = instruction.scope;
  Frame& frame = frames_.back();
  if (frame.routine->is_library) return pointer;
  grow_stack(frame, size);
  if (instruction.operands.front().kind == Operand::Kind::number) frame.fixed_stack = frame.stack;
  return pointer;
}

void Executor::grow_stack(Frame& frame, Term size) {
  frame.stack = graph_.apply(Op::add, frame.stack, size);
  // The compiler's frames are somewhat larger than their variables.
  constexpr unsigned usable_stack = 7U << 20U;
  report(Hazard::bounds, graph_.negation(graph_.apply_to(Op::less, frame.stack, usable_stack)),
         "locals that overflow a stack of 8 MiB");
}

Term Executor::perform(State& state, const Frame& frame, const Instruction& instruction) {
  if (instruction.action == Action::call) return call(state, frame, instruction);
  std::array<Term, 3> operands{};
  for (std::size_t i = 0; i < instruction.operands.size(); ++i)
    operands.at(i) = value_of(frame, instruction.operands[i]);
  const Term first = operands[0];
  switch (instruction.action) {
    case Action::compute:
      return graph_.make({0, operands, instruction.op, instruction.width,
                          static_cast<std::uint8_t>(instruction.detail)});
    case Action::allocate: return allocate_local(state, instruction, first);
    case Action::forget: memory_.forget(state.store, first); break;
    case Action::expose: memory_.check_exposure(first); break;
    case Action::relate:
      if (instruction.op == Op::equal) {
        memory_.check_equality(state.store, first, operands[1]);
      } else {
        memory_.check_order(first, operands[1]);
      }
      break;
    case Action::advance: return memory_.advance(first, operands[1]);
    case Action::confine: memory_.check_confinement(first); break;
    case Action::narrow: return memory_.narrow(first, operands[1]);
    case Action::widen: return memory_.widen(first);
    case Action::load: {
      const Term value = memory_.load(state.store, first, instruction.width / 8, instruction.text);
      memory_.check_alignment(first, instruction.alignment);
      if (instruction.detail != 0)
        report(Hazard::uninitialised, memory_.is_unset(value), "a read of uninitialised memory");
      return value;
    }
    case Action::store:
      memory_.store(state.store, first, operands[1], instruction.text);
      memory_.check_alignment(first, instruction.alignment);
      if (plan_.keeps_steps) note_store(first, operands[1]);
      break;
    default:
      if (const auto kind = static_cast<Hazard>(instruction.detail); kind == Hazard::unsupported) {
        stop(state, kind, instruction.text);
      } else {
        report(kind, first, instruction.text);
      }
  }
  return smt::never;
}

}  // namespace aprkit::detail::symbolic
