#include "proofs.hpp"

#include <algorithm>

#include "linear.hpp"

namespace aprkit::invariants {
namespace {

std::optional<std::size_t> cut_of(const Point& point, const Transitions& transitions) {
  if (point.kind == TracePoint::Kind::exit) return Transitions::exit;
  const auto loop = std::ranges::find(transitions.loops, point.node);
  if (loop == transitions.loops.end()) return std::nullopt;
  return 2 + (loop - transitions.loops.begin());
}

/// Empty unless all its variables have slots.
std::optional<Claim> over_slots(const Invariant& invariant, const Findings& findings,
                                const Transitions& transitions) {
  std::map<Unknown, std::size_t> slots;
  for (const std::size_t index : invariant.variables) {
    const Variable& variable = findings.variables[index];
    const auto slot = std::ranges::find_if(transitions.slots, [&](const Transitions::Slot& each) {
      return each.symbol == variable.symbol && each.is_original == variable.is_original;
    });
    if (slot == transitions.slots.end() || !(variable.symbol || variable.is_result))
      return std::nullopt;
    slots[static_cast<Unknown>(index)] = slot - transitions.slots.begin();
  }
  if (invariant.claim.empty()) return std::nullopt;
  return substitute(invariant.claim,
                    [&](Unknown index) { return Polynomial::of(first_slot + slots.at(index)); });
}

}  // namespace

std::vector<Arguments> prove_invariants(std::span<const Subject> subjects, Program program,
                                        const Context& context, Solver& solver, double share) {
  constexpr std::size_t most_at_a_point = 120;
  using Clock = std::chrono::steady_clock;
  const auto deadline = Clock::now() + (share * context.time_left());
  const std::optional<Node> node = subjects.empty() ? std::nullopt : subjects.front().point->node;
  if (!node) return {};
  const Transitions transitions = transitions_of(node->function(), program);
  if (!transitions.obstacle.empty()) {
    context.log(LogLevel::detail, "nothing is proved of " + node->function().name() +
                                      ", because of " + transitions.obstacle);
  }

  std::vector<Conjecture> conjectures;
  std::vector<Invariant*> owners;
  for (const auto& [point, findings] : subjects) {
    std::vector<Invariant*> own;
    for (Invariant& invariant : findings->invariants) {
      invariant.is_proved = false;
      own.push_back(&invariant);
    }
    std::ranges::stable_sort(own, {}, [](const Invariant* each) {
      return std::pair(each->variables.size() > 1, each->family);
    });
    const auto cut = cut_of(*point, transitions);
    const std::size_t limit = conjectures.size() + most_at_a_point;
    for (Invariant* invariant : own) {
      auto claim = over_slots(*invariant, *findings, transitions);
      if (!cut || !claim || conjectures.size() == limit) continue;
      conjectures.push_back({*cut, std::move(*claim)});
      owners.push_back(invariant);
    }
  }
  std::vector<Arguments> doubts = prove(
      transitions, conjectures, static_cast<std::size_t>(context.option<std::int64_t>("depth")),
      solver, [&] { return context.should_stop() || Clock::now() > deadline; });
  for (std::size_t i = 0; i < owners.size(); ++i) owners[i]->is_proved = conjectures[i].is_proved;
  return doubts;
}

void mark_implied(Findings& findings, Solver& solver) {
  std::vector<Invariant*> linear;
  for (Invariant& invariant : findings.invariants) {
    if (invariant.is_reported() && !invariant.claim.empty() && !is_nonlinear(invariant.claim))
      linear.push_back(&invariant);
  }
  // The least telling are the first to go.
  std::ranges::reverse(linear);
  std::ranges::stable_sort(linear, std::greater(), [](const Invariant* each) {
    const bool is_exact = each->family == Family::constant || each->family == Family::unchanged ||
                          each->family == Family::remote_equation;
    return std::pair(is_exact ? Family::equation : each->family, each->variables.size());
  });
  Assumptions assumptions(
      solver, [&](Unknown index) { return findings.variables[index].sort == Sort::real; });
  std::vector<std::string> names;
  names.reserve(linear.size());
  for (const Invariant* each : linear)
    names.push_back(assumptions.define(assumptions.term(each->claim)));
  for (std::size_t i = 0; i < linear.size(); ++i) {
    Invariant& own = *linear[i];
    std::string others;
    for (std::size_t j = 0; j < linear.size(); ++j) {
      const Invariant& other = *linear[j];
      // One that is partial says nothing where its variables are missing.
      if (j != i && !other.is_implied && (other.is_proved || !own.is_proved) &&
          (!other.is_partial || own.is_partial))
        others += " " + names[j];
    }
    own.is_implied = assumptions.check("(and (not " + names[i] + ")" + others + ")") ==
                     Assumptions::Answer::impossible;
  }
}

}  // namespace aprkit::invariants
