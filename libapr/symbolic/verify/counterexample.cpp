#include "symbolic/verify/counterexample.hpp"

#include <algorithm>
#include <deque>
#include <map>

#include <fmt/format.h>

#include "symbolic/engine/describe.hpp"

namespace aprkit::detail::symbolic {
namespace {

using Role = Symbols::Role;

std::string text_of(const Symbols& symbols, const smt::Model& model, std::uint64_t cells) {
  std::string text;
  for (std::uint64_t position = 0; position < cells; ++position) {
    const std::uint64_t cell = symbols.read(Role::cell, position, model);
    const std::uint64_t number = symbols.read(Role::number, position, model);
    if (cell >= end_of_input) return text;
    if (cell == whole_number) text += print_number(number, 64, DataType::Kind::signed_integer);
    if (cell == real_number) text += print_number(number, 64, DataType::Kind::real);
    if (cell < whole_number) text += static_cast<char>(cell);
  }
  return text.empty() || text.ends_with('\n') ? text : text + '\n';
}

std::vector<VerifyReport::Value> named_inputs(const HarnessedProgram& program,
                                              const Execution& execution, const GivenInput& given) {
  std::vector<VerifyReport::Value> inputs;
  std::map<std::string, int> uses;
  const auto add = [&](const std::string& name, const Leaf& type) {
    if (inputs.size() >= given.values.size()) return;
    const int use = ++uses[name];
    inputs.push_back({use == 1 ? name : fmt::format("{}#{}", name, use),
                      print_number(given.values[inputs.size()], type.width, type.kind)});
  };
  for (const Argument& argument : program.signature().arguments) {
    for (const Leaf& leaf : argument.leaves) add(argument.name + leaf.path, leaf);
  }
  for (const auto& [call, taker] : execution.inputs) {
    if (call.name.empty()) continue;
    const Leaf type = program.result_of(call.name);
    const std::uint64_t value =
        inputs.size() < given.values.size() ? given.values[inputs.size()] : 0;
    const bool is_kept = taker && taker->value == print_number(value, type.width, type.kind) &&
                         !taker->name.starts_with('(');
    add(is_kept ? taker->name : fmt::format("{}@{}", call.name, call.place.line), type);
  }
  return inputs;
}

}  // namespace

GivenInput input_of(const VerificationCondition& condition, const smt::Model& model,
                    const std::vector<Bits>& values) {
  std::uint64_t cells = 0;
  std::vector<unsigned> widths;
  for (const auto* runs : {&condition.subject, &condition.reference, &condition.original}) {
    if (!*runs) continue;
    for (const Draw& draw : (*runs)->execution().draws) {
      if (values[draw.guard] == 0 || values[(*runs)->is_running(draw.events)] == 0) continue;
      const auto position = static_cast<std::size_t>(values[draw.position]);
      if (draw.row == Role::cell) cells = std::max(cells, position + 1);
      if (draw.row != Role::value) continue;
      widths.resize(std::max(widths.size(), position + 1), 1);
      widths[position] = std::max(widths[position], draw.width);
    }
  }
  GivenInput given{{}, text_of(condition.symbols, model, cells)};
  for (std::size_t i = 0; i < widths.size(); ++i)
    given.values.push_back(
        smt::as_signed(condition.symbols.read(Role::value, i, model), widths[i]));
  return given;
}

Input native_input(const GivenInput& given) {
  Input input{given.text};
  for (const std::uint64_t value : given.values)
    input.arguments.push_back(std::to_string(static_cast<std::int64_t>(value)));
  return input;
}

CounterexampleTrace trace_of(const HarnessedProgram& program, const Code& code,
                             const GivenInput& given, Hazard last, const RunControl& run_control,
                             const InputHeap* heap, const HeapValues& heap_values) {
  smt::TermGraph graph;
  Symbols symbols(graph, 0, given);
  std::optional<InputHeap> own_heap;
  if (heap != nullptr) own_heap.emplace(heap->shape(), graph, symbols, heap_values);
  const Execution execution = execute(
      code, {.keeps_steps = true, .last_hazard = last, .inputs = own_heap ? &*own_heap : nullptr},
      graph, symbols, run_control);
  CounterexampleTrace counterexample{named_inputs(program, execution, given), {}, given};
  for (const Step& step : execution.steps) {
    if (step.place.line == 0) continue;
    counterexample.trace.push_back(
        {code.files[step.place.file], step.place.line,
         step.kind == Step::Kind::call ? "calls " + step.name : step.name + " = " + step.value});
  }
  std::vector<std::uint64_t>& values = counterexample.mirrored.values;
  const std::size_t count = std::min(values.size(), execution.inputs.size());
  for (std::size_t begin = 0, end = 0; begin < count; begin = end) {
    const Place place = execution.inputs[begin].call.place;
    for (++end; end < count && place.line != 0 && !execution.inputs[end - 1].taker &&
                execution.inputs[end].call.place == place;)
      ++end;
    std::ranges::reverse(std::span(values).subspan(begin, end - begin));
  }
  return counterexample;
}

smt::Model with_small_heap(const VerificationCondition& condition, Term goal, smt::Model model) {
  constexpr std::size_t most_work = 60'000'000;
  const smt::Formula formula = condition.graph.formula(goal);
  std::vector<std::size_t> symbols;
  model.resize(condition.symbols.count());
  for (const auto& [name, term] : condition.heap->unknowns()) {
    if (const std::size_t symbol = condition.graph.node(term).symbol(); model[symbol] != 0)
      symbols.push_back(symbol);
  }
  std::vector<Bits> values;
  std::deque<std::span<const std::size_t>> pending{symbols};
  for (std::size_t work = 0; !pending.empty() && work < most_work; work += formula.size()) {
    const std::span<const std::size_t> part = pending.front();
    pending.pop_front();
    smt::Model smaller = model;
    for (const std::size_t symbol : part) smaller[symbol] = 0;
    smt::evaluate(formula, smaller, values);
    if (values.back() != 0) {
      model = std::move(smaller);
    } else if (part.size() > 1) {
      pending.insert(pending.end(), {part.first(part.size() / 2), part.subspan(part.size() / 2)});
    }
  }
  return model;
}

}  // namespace aprkit::detail::symbolic
