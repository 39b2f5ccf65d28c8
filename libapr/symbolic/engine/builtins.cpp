#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>
#include <utility>

#include "symbolic/engine/executor.hpp"
#include "symbolic/engine/names.hpp"

namespace aprkit::detail::symbolic {
namespace {

struct RealFunction {
  explicit RealFunction(auto function) : usual(function), finer(function) {}

  double (*usual)(double, double);
  long double (*finer)(long double, long double);
};

/// No solver has these, so they are only computed for known numbers.
const RealFunction* host_function(std::string_view name) {
  static const std::map<std::string_view, RealFunction> functions{
      {"pow", RealFunction([](auto x, auto y) { return std::pow(x, y); })},
      {"fmod", RealFunction([](auto x, auto y) { return std::fmod(x, y); })},
      {"hypot", RealFunction([](auto x, auto y) { return std::hypot(x, y); })},
      {"atan2", RealFunction([](auto x, auto y) { return std::atan2(x, y); })},
      {"exp", RealFunction([](auto x, auto) { return std::exp(x); })},
      {"log", RealFunction([](auto x, auto) { return std::log(x); })},
      {"log2", RealFunction([](auto x, auto) { return std::log2(x); })},
      {"log10", RealFunction([](auto x, auto) { return std::log10(x); })},
      {"sin", RealFunction([](auto x, auto) { return std::sin(x); })},
      {"cos", RealFunction([](auto x, auto) { return std::cos(x); })},
      {"tan", RealFunction([](auto x, auto) { return std::tan(x); })},
      {"asin", RealFunction([](auto x, auto) { return std::asin(x); })},
      {"acos", RealFunction([](auto x, auto) { return std::acos(x); })},
      {"atan", RealFunction([](auto x, auto) { return std::atan(x); })}};
  const auto found = functions.find(name);
  return found != functions.end() ? &found->second : nullptr;
}

}  // namespace

std::optional<Term> Executor::call_mathematics(std::string_view name, Arguments arguments) {
  const Term first = arguments.front();
  const unsigned width = graph_.width(first);
  if (width != 32 && width != 64) return std::nullopt;
  if (code_.uses_errno && (name.starts_with("sqrt") || host_function(name) != nullptr))
    report(Hazard::unsupported, smt::always, "what " + std::string(name) + " does to errno");
  // Two versions are also compared by what they leave there.
  if (plan_.inputs != nullptr && name.starts_with("sqrt"))
    report(Hazard::unsupported, graph_.apply_to(Op::float_less, first, 0),
           "what sqrt does to errno");
  if (name == "sqrt" || name == "sqrtf") return graph_.unary(Op::float_root, first, width);
  if (name == "fabs") return graph_.apply_to(Op::bit_and, first, smt::all_ones(width - 1));
  // In the order of `smt::Rounding`.
  constexpr std::array roundings{"floor", "ceil", "trunc", "round", "rint"};
  if (const auto* found = std::ranges::find(roundings, name); found != roundings.end())
    return graph_.unary(Op::float_round, first, width, found - roundings.begin());

  const RealFunction* function = host_function(name);
  if (function == nullptr || width != 64) return std::nullopt;
  const Term second = arguments.back();
  if (name == "pow" && second == graph_.constant(smt::from_real(2, 64), 64) &&
      !graph_.is_constant(first)) {
    // With up to 26 bits the square is exact. Otherwise glibc may round it the other way.
    report(Hazard::unsupported, graph_.negation(graph_.equals(graph_.extract(first, 0, 27), 0)),
           "pow of a number with many digits that depends on the input");
    return graph_.apply(Op::float_multiply, first, first);
  }
  const Bits left = graph_.usual(first);
  const Bits right = graph_.usual(second);
  const Term is_known = graph_.both(graph_.equals(first, left), graph_.equals(second, right));
  report(Hazard::unsupported, graph_.negation(is_known),
         std::string(name) + " of a number that depends on the input");
  const double x = smt::as_real(left, 64);
  const double y = smt::as_real(right, 64);
  const double result = function->usual(x, y);
  // gcc works out a call on constants by itself, and always to the nearest number.
  if (std::isfinite(result) && result != static_cast<double>(function->finer(x, y)))
    report(Hazard::undefined, smt::always, "the last digit of " + std::string(name));
  if (plan_.inputs != nullptr && !std::isfinite(result))
    report(Hazard::unsupported, smt::always, "what " + std::string(name) + " does to errno");
  return graph_.constant(smt::from_real(result, 64), 64);
}

Term Executor::read_input(Symbols::Role row, Term position, unsigned width) {
  execution_.draws.push_back(
      {row, current_->path.condition, position, width, execution_.events.size()});
  return symbols_.read(row, position);
}

Term Executor::take_value(State& state, std::string_view name, unsigned width) {
  const Term value = read_input(Symbols::Role::value, state.values_taken, width);
  state.values_taken = graph_.apply_to(Op::add, state.values_taken, 1);
  if (plan_.keeps_steps) note_step({Step::Kind::input, place_, std::string(name)});
  return value;
}

std::string Executor::text_at(State& state, Term pointer) {
  constexpr std::size_t longest = 200;
  std::string text;
  while (graph_.is_constant(pointer) && graph_.usual(pointer) != 0 && text.size() < longest) {
    const auto letter = static_cast<char>(graph_.usual(memory_.load(state.store, pointer, 1)));
    if (letter == '\0') break;
    text += letter;
    pointer = memory_.advance(pointer, graph_.constant(1, 64));
  }
  return text;
}

/// Clang spells `va_arg` out for the target. The arguments are laid out as the real ones are, so
/// that one that is asked for with the wrong type is unset memory.
void Executor::start_arguments(State& state, Term list) {
#if defined(__x86_64__)
  constexpr std::size_t end_of_integers = 48;
  constexpr std::size_t end_of_reals = 176;
  const Frame& frame = frames_.back();
  const auto at = [&](Term object, std::size_t offset) {
    return memory_.advance(object, graph_.constant(offset, 64));
  };
  const Term area =
      memory_.allocate(state.store, Object::Kind::stack,
                       graph_.constant(end_of_reals + (8 * frame.extra_arguments.size()), 64));
  std::size_t integers = 0;
  std::size_t reals = end_of_integers;
  std::size_t others = end_of_reals;
  const auto next_slot = [&](char passing) {
    const bool is_real = passing == as_double || passing == as_float;
    if (is_real && reals < end_of_reals) return std::exchange(reals, reals + 16);
    if (!is_real && integers < end_of_integers) return std::exchange(integers, integers + 8);
    return std::exchange(others, others + 8);
  };
  const std::string& passing = frame.call->text;
  if (passing.find(as_other, 1) != std::string::npos)
    report(Hazard::unsupported, smt::always,
           "an argument of an unusual type for a variadic function");
  for (std::size_t i = 0; i < frame.routine->parameters.size(); ++i) {
    if (frame.routine->parameters[i].copied_bytes == 0) next_slot(frame.routine->passing[i + 1]);
  }
  others = end_of_reals;
  const std::string address(8, as_pointer);
  memory_.store(state.store, list, graph_.constant(integers, 32));
  memory_.store(state.store, at(list, 4), graph_.constant(reals, 32));
  memory_.store(state.store, at(list, 8), at(area, end_of_reals), address);
  memory_.store(state.store, at(list, 16), area, address);
  for (std::size_t i = 0; i < frame.extra_arguments.size(); ++i) {
    const char own = passing[passing.size() - frame.extra_arguments.size() + i];
    memory_.store(state.store, at(area, next_slot(own)), frame.extra_arguments[i],
                  own == as_pointer ? address : "");
  }
#else
  static_cast<void>(list);
  stop(state, Hazard::unsupported, "a variadic function of the program's own");
#endif
}

std::optional<Term> Executor::call_on_memory(State& state, std::string_view name,
                                             Arguments arguments) {
  const Term first = arguments.front();
  execution_.allocates = execution_.allocates || name == "allocate";
  if (name == "allocate") return memory_.allocate(state.store, Object::Kind::heap, first);
  if (name == "size") return memory_.size_of(first);
  if (name == "release") {
    memory_.release(state.store, first);
  } else if (name == "memset" && arguments.size() >= 3) {
    memory_.fill(state.store, first, graph_.resize(arguments[1], 8),
                 graph_.resize(arguments[2], 64));
  } else if ((name == "memcpy" || name == "memmove") && arguments.size() >= 3) {
    const Term length = graph_.resize(arguments[2], 64);
    memory_.copy(state.store, first, arguments[1], length);
    // A struct may be assigned to itself.
    if (name == "memcpy")
      report(Hazard::bounds,
             graph_.both(memory_.overlap(first, length, arguments[1], length),
                         graph_.differ(first, arguments[1])),
             "a copy between bytes that overlap");
  } else if (name == "overlap") {
    return memory_.overlap(first, arguments[1], arguments[2], arguments[3]);
  } else if (name == "stackrestore") {
    frames_.back().stack = frames_.back().fixed_stack;
  } else if (name == "va_start") {
    start_arguments(state, first);
  } else if (name == "va_copy") {
    memory_.copy(state.store, first, arguments[1], graph_.constant(24, 64));
  } else if (name == "need_room") {
    memory_.check_room(state.store, first, arguments[1]);
  } else if (name != "stacksave" && name != "va_end" && name != "threadlocal.address") {
    return call_for_harness(state, name, arguments);
  }
  return first;
}

std::optional<Term> Executor::call_for_harness(State& state, std::string_view name,
                                               Arguments arguments) {
  const Term first = arguments.front();
  const auto object = [&]() -> Object& {
    return memory_.object(memory_.targets_of(first).front().object);
  };
  if (name == "inputs" && plan_.inputs != nullptr)
    return graph_.constant(Bits{plan_.inputs->first()} << offset_bits, 64);
  if (name == "finish") {
    execution_.final_state = {state.path.condition, execution_.events.size(), state.store,
                              memory_.objects(), first};
  } else if (name == "open_ended") {
    object().is_open_ended = true;
  } else if (name == "read_only") {
    object().is_read_only = true;
  } else if (name == "shorten") {
    object().size = graph_.resize(arguments[1], offset_bits);
  } else {
    return std::nullopt;
  }
  return first;
}

/// Of the nearest variadic function, after its named ones. Empty if the call has no such argument.
std::optional<Term> Executor::variable_argument(std::size_t number, bool wants_passing) {
  const auto caller = std::ranges::find_if(frames_.rbegin(), frames_.rend(), [](const Frame& each) {
    return each.routine->is_variadic;
  });
  if (number >= caller->extra_arguments.size()) return std::nullopt;
  if (!wants_passing) return caller->extra_arguments[number];
  return graph_.constant(caller->call->text[caller->routine->passing.size() + number], 32);
}

/// These are declared in model/intrinsics.h.
std::optional<Term> Executor::call_for_model(State& state, std::string_view name,
                                             Arguments arguments) {
  const Term first = arguments.front();
  const auto number = static_cast<std::size_t>(graph_.usual(first));
  if (name == "choice") return symbols_.choice(number);
  if (name == "value") return take_value(state, "", number);
  if (name == "cell") return read_input(Symbols::Role::cell, first, 0);
  if (name == "number") return symbols_.read(Symbols::Role::number, first);
  if (name == "is_constant") return graph_.is_constant(first) ? smt::always : smt::never;
  if (name == "argument" || name == "passing") {
    const auto argument =
        graph_.is_constant(first) ? variable_argument(number, name == "passing") : std::nullopt;
    if (!argument)
      report(Hazard::unsupported, smt::always,
             "a format that asks for more arguments than it gets");
    return argument.value_or(smt::never);
  }
  if (name == "any") return symbols_.garbage(number);
  if (name == "print") {
    execution_.output.push_back(
        {state.path.condition, number, arguments[1], execution_.events.size()});
  } else if (name == "exit") {
    stop(state, Hazard::exit, "");
    execution_.events.back().status = graph_.resize(first, 8);
  } else if (name == "hazard") {
    const auto kind = static_cast<Hazard>(number);
    const Term when = graph_.negation(graph_.equals(arguments[1], 0));
    if (kind == Hazard::assertion)
      execution_.assertions.push_back(
          {state.path.condition, place_, execution_.events.size(), text_at(state, arguments[2])});
    if (when == smt::always && kind != Hazard::assertion && kind != Hazard::odd_input &&
        kind < Hazard::undefined && kind != Hazard::overflow) {
      stop(state, kind, text_at(state, arguments[2]));
    } else if (when != smt::never) {
      report(kind, when, text_at(state, arguments[2]));
    }
  } else {
    return call_on_memory(state, name, arguments);
  }
  return smt::never;
}

std::optional<Term> Executor::call_builtin(State& state, std::string_view name,
                                           const Instruction& call, Arguments arguments) {
  if (is_input_function(name) && call.width <= 64) return take_value(state, name, call.width);
  constexpr std::string_view prefix = "__aprkit_";
  if (!name.starts_with(prefix))
    return arguments.empty() ? std::nullopt : call_mathematics(name, arguments);
  name.remove_prefix(prefix.size());
  if (name == "longest_word") return graph_.constant(plan_.longest_word, 32);
  if (name == "input_is_given") return symbols_.has_given_input() ? smt::always : smt::never;
  if (name == "result_is_used") {
    auto frame = frames_.rbegin();
    while (std::next(frame)->routine->is_library) ++frame;
    return frame->call->detail != 0 ? smt::always : smt::never;
  }
  if (arguments.empty()) return std::nullopt;
  const auto result = call_for_model(state, name, arguments);
  return result ? result : call_mathematics(name, arguments);
}

}  // namespace aprkit::detail::symbolic
