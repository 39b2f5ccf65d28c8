#include "symbolic/verify/effect_difference.hpp"

#include <algorithm>

#include "symbolic/verify/effects.hpp"

namespace aprkit::detail::symbolic {
namespace {

const Slot* slot_in(const FinalState& state, ObjectId object) {
  const auto slot = std::ranges::find(state.store, object, &Slot::object);
  return slot != state.store.end() ? &*slot : nullptr;
}

/// The harness lists them as pairs of an address and a size.
std::vector<ObjectId> roots_of(const FinalState& state, InputHeap& heap, smt::TermGraph& graph) {
  const auto object_of = [&](Term pointer) {
    return static_cast<ObjectId>(graph.usual(pointer) >> offset_bits);
  };
  const Contents list = slot_in(state, object_of(state.roots))->planes[value_plane];
  std::vector<ObjectId> roots;
  while (const ObjectId root = object_of(heap.read(list, 128 * roots.size(), 64)))
    roots.push_back(root);
  return roots;
}

/// By the places' names. Two NaNs are alike.
std::map<std::string, Term> differences(const std::map<std::string, Effect>& left,
                                        const std::map<std::string, Effect>& right,
                                        smt::TermGraph& graph) {
  const auto value_in = [&](const std::map<std::string, Effect>& effects, const std::string& name) {
    const auto found = effects.find(name);
    return found != effects.end() ? found->second.value : graph.constant(0, 64 + object_bits);
  };
  std::map<std::string, Term> all;
  for (const auto* effects : {&left, &right}) {
    for (const auto& [name, effect] : *effects) {
      const Term one = value_in(left, name);
      const Term other = value_in(right, name);
      if (one == other) continue;
      all[name] = graph.differ(one, other);
      if (effect.kind != DataType::Kind::real) continue;
      const auto is_number = [&, width = effect.width](Term value) {
        return graph.apply(Op::float_equal, graph.resize(value, width), graph.resize(value, width));
      };
      all[name] = graph.both(all[name], graph.either(is_number(one), is_number(other)));
    }
  }
  return all;
}

}  // namespace

EffectDifference compare_effects(const Runs& left, const Runs& right, bool compares_globals,
                                 InputHeap& heap, smt::TermGraph& graph, Symbols& symbols) {
  const auto returns = [&](const Runs& runs) {
    const FinalState& state = runs.execution().final_state;
    return graph.both(state.guard, runs.is_running(state.events));
  };
  EffectDifference difference{{graph.differ(returns(left), returns(right))}};
  const Term both_return = graph.both(returns(left), returns(right));
  if (both_return == smt::never) return difference;

  std::set<ObjectId> inputs;
  for (const Runs* runs : {&left, &right}) {
    const FinalState& state = runs->execution().final_state;
    for (const Slot& slot : state.store) {
      if (heap.has(slot.object) && (slot.is_freed != smt::never ||
                                    slot.planes[value_plane] != heap.block(slot.object).contents))
        inputs.insert(slot.object);
    }
    for (const auto& [name, object] : variables_of(runs->code())) {
      if (compares_globals && slot_in(state, object) != nullptr) difference.globals.insert(name);
    }
  }
  PointerNames names;
  const auto read = [&](const Runs& runs) {
    const FinalState& state = runs.execution().final_state;
    return effects_of(
        {state, roots_of(state, heap, graph), inputs, difference.globals, &runs.code()}, heap,
        names, graph, symbols);
  };
  const Effects one = read(left);
  const Effects other = read(right);
  for (const auto& [name, differs] : differences(one.shown, other.shown, graph))
    difference.shown.push_back(graph.both(both_return, differs));
  for (const auto& [name, differs] : differences(one.hidden, other.hidden, graph))
    difference.hidden[name] = graph.both(both_return, differs);
  difference.hidden["a pointer whose target the engine cannot name"] =
      graph.both(both_return, graph.either(one.is_unclear, other.is_unclear));
  difference.has_unset = graph.either(one.has_unset, other.has_unset);
  difference.has_new_blocks = one.has_new_blocks || other.has_new_blocks;
  return difference;
}

}  // namespace aprkit::detail::symbolic
